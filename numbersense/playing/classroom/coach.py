"""Sharing a game's questions out among a class."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from numbersense.core.answers import Answer, Attempt, new_id
from numbersense.core.facts import Fact, Moment
from numbersense.language import msg
from numbersense.playing import saving
from numbersense.playing.classroom.cards import for_cards
from numbersense.playing.classroom.gathering import Gathering
from numbersense.playing.coach import Coach
from numbersense.playing.position import Position, Turn
from numbersense.playing.rules import GATHERED, Answering, ClassRules
from numbersense.playing.seats import Company, Seat
from numbersense.records import class_questions, classes, rounds
from numbersense.records.children import Child
from numbersense.records.class_questions import ClassQuestion
from numbersense.records.classes import Class
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db
from numbersense.tutor.choosing import choice
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.whole_class import WholeClass, sample
from numbersense.tutor.question import Question, ask


def short_names(members: Collection[Child]) -> dict[str, str]:
    """What a teacher would call each child: a first name, with as much more as it takes, and a namesake's number."""
    forms = {c.full_name: (c.given, f"{c.given} {c.family[:1]}".strip(), c.full_name) for c in members}
    uses = Counter(form for own in forms.values() for form in set(own))
    short = {name: next((form for form in own if uses[form] == 1), name) for name, own in forms.items()}
    return {c.id: f"{short[c.full_name]} ({c.twin})" if c.numbered else short[c.full_name] for c in members}


class ClassCoach(Coach):
    """Calls whoever has waited longest, across games and days, so turns never differ by more than one."""

    undoes_every_tap = True

    def __init__(self, seats: Sequence[Seat], company: Company, rules: ClassRules, room: Class, outbox: Outbox) -> None:
        super().__init__(seats, company, rules.focus, outbox)
        self.room, self.answering, self._everyone = room, rules.answering, str(msg("class.everyone"))
        self.short_names = short_names(company.by_id.values())
        self._rules, self._game_id = rules, ""
        self._turns_kept: tuple[Turn, ...] = ()
        self._called_kept: dict[str, int] = {}
        self._sheet_numbers: dict[str, int] = {}  # those in use, by question

    def begin(self, game_id: str, position: Position) -> None:
        self._game_id, self._turns_kept = game_id, position.turns
        self.gathering = Gathering(self.outbox, self.room.id, game_id, self.company, self._rules)
        self.outbox.read(self.refresh)

    def refresh(self, db: Db) -> None:
        self._called_kept = classes.last_called(db, self.room)
        self._sheet_numbers = class_questions.numbers_in_use(db, self.room.id, self._game_id)

    def name(self, id: str) -> str:
        return super().name(id) if id else self._everyone

    def setting_the_die(self) -> Iterator[Learner]:
        yield WholeClass("", [self.learner(id) for id in sample(self.company.present)])

    def _called(self, position: Position) -> dict[str, int]:
        """The number of each child's last turn, were the game at this position."""
        called, kept, now = dict(self._called_kept), set(self._turns_kept), set(position.turns)
        for turn in reversed(self._turns_kept):
            if turn not in now and called.get(turn.child_id) == turn.number:
                called[turn.child_id] = turn.previous
        return called | {turn.child_id: turn.number for turn in position.turns if turn not in kept}

    def after_turn(self, position: Position, child_id: str) -> Position:
        called = self._called(position)
        turn = Turn(child_id, max(called.values(), default=0) + 1, called.get(child_id, 0))
        return replace(position, turns=(*position.turns, turn)) if child_id else position

    def next_child(self, position: Position) -> str:
        called = self._called(position)
        return min(self.company.present, key=lambda id: (called.get(id, 0), id))

    def learner(self, id: str) -> Learner:
        if id:
            return super().learner(id)
        return WholeClass(self._everyone, [self.learner(id) for id in self.company.present])

    def questions(self, moment: Moment, position: Position, rng: Random) -> list[Question]:
        unnumbered = [q for q in position.questions if not (q.child_id or q.number or q.gathered)]
        if unnumbered and self.answering == Answering.EVERYONE:
            return [self.numbered(unnumbered[0])]  # a game that is carried on keeps its open question
        learner = self.learner(self.next_child(position) if self.answering == Answering.ONE else "")
        if not (question := self._about_the_move(learner, moment, position, rng)):
            return []
        question = replace(question, entry="")  # the teacher taps what is called out, so there are always buttons
        if self.answering == Answering.TABLETS:
            return [self._dealt(question, moment, position, rng)]
        if self.answering == Answering.CARDS:
            return [self.numbered(for_cards(question, rng))]
        return [self.numbered(question) if self.answering == Answering.EVERYONE else question]

    def _dealt(self, shared: Question, moment: Moment, position: Position, rng: Random) -> Question:
        """Those who are away get one too, in case they have come late."""
        own = {}
        for id in sorted({child.id for child in self.company.by_id.values()}):
            question = self._about_the_move(self.learner(id), moment, position, rng) or shared
            own[id] = replace(question, id=new_id(), child_id=id, entry="")
        self.gathering.deal(shared, own)
        return replace(shared, gathered=Answering.TABLETS)

    def _about_the_move(self, learner: Learner, moment: Moment, position: Position, rng: Random) -> Question | None:
        asked = [result.skill for result in position.results]
        return choice.for_one_turn(learner, moment, self.focus, asked, rng) if moment.steps else None

    def shared_instead(self, question: Question, moment: Moment, position: Position, rng: Random) -> Question:
        """In place of one child's question: the same one, unless its numbers were their own."""
        everyone = self.learner("")
        is_on_the_table = moment.raises(question.skill, question.numbers)
        shared = None if is_on_the_table else self._about_the_move(everyone, moment, position, rng)
        same = Fact(question.skill, question.numbers, question.about, question.things, after=question.after)
        return self.numbered(shared or ask(everyone, same, rng))

    def numbered(self, question: Question) -> Question:
        """For everyone to show, with the tick sheet's next number."""
        return replace(question, number=max(self._sheet_numbers.values(), default=0) + 1)

    def may_ask(self, question: Question) -> bool:
        if question.child_id:
            return super().may_ask(question)
        if question.gathered == self.answering == Answering.TABLETS:
            return True
        if question.gathered == Answering.TABLETS:
            return bool(self.gathering.answered(question))  # asked again another way, they would answer it twice
        if question.gathered and self.gathering.cards(question).sides:
            return True  # what has been read is still to be collected
        if question.gathered != (self.answering if self.answering in GATHERED else ""):
            return False
        if self.answering == Answering.TOGETHER:
            return not question.number
        return question.number not in (0, *self._sheet_numbers.values())

    def record(self, question: Question, answer: Answer, attempt: Attempt) -> None:
        """What the class calls out belongs to no child."""
        if question.child_id:
            return super().record(question, answer, attempt)
        to_mark = list(self.company.present)
        if question.gathered:
            to_mark = self.gathering.close(question, answer.game, answer.at)
            self._learners.clear()  # each may have an answer that the coach has not seen
        if question.number and to_mark:
            details = saving.dump_question(question)
            asked = ClassQuestion(question.id, answer.at, question.number, answer.game, to_mark, details, {})
            self._sheet_numbers[question.id] = question.number
            self.outbox.put(partial(class_questions.add, class_id=self.room.id, game_id=self._game_id, asked=asked))

    def take_back(self, question_ids: Sequence[str]) -> None:
        super().take_back(question_ids)
        for id in question_ids:
            self._sheet_numbers.pop(id, None)
            self.outbox.put(partial(class_questions.remove, id=id))
            self.outbox.put(partial(rounds.take_back, round_id=id))

    def keep(self, position: Position) -> None:
        called = self._called(position)
        if changed := {id: turn for id, turn in called.items() if turn != self._called_kept.get(id)}:
            self.outbox.put(partial(classes.set_last_called, turns=changed))
        self._called_kept, self._turns_kept = called, position.turns
        self.gathering.show(position, self.game_of)
