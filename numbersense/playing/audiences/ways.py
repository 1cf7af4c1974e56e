"""The ways in which a class can answer."""

from dataclasses import replace

from numbersense.core.answers import new_id
from numbersense.core.cards import LETTERS
from numbersense.language import msg
from numbersense.playing.activities.base import PendingMove
from numbersense.playing.audiences.base import CARDS, TABLETS
from numbersense.playing.audiences.classroom import Classroom
from numbersense.playing.position import Position
from numbersense.tutor.question import Question

READIED_AT_ONCE = 2


class CalledOn(Classroom):
    """One child answers: whoever has waited longest, so that turns never differ by more than one."""

    title, about = msg("class.way-one"), msg("class.about-one")

    def who_answers(self, position: Position) -> str:
        last = self.last_turns(position)
        return min(self.players.participants.present, key=lambda id: (last.get(id, 0), id))

    def prepare(self, question: Question, move: PendingMove) -> Question:
        return question


class Everyone(Classroom):
    """Every child shows an answer, and the teacher marks the misses later."""

    title, about = msg("class.way-everyone"), msg("class.about-everyone")

    def questions(self, move: PendingMove) -> list[Question]:
        # A game that was paused while the class called out together keeps its open question.
        left_open = [q for q in move.position.questions if not (q.child_id or q.number or q.gathered)]
        return [self.numbered(left_open[0])] if left_open else super().questions(move)

    def prepare(self, question: Question, move: PendingMove) -> Question:
        return self.numbered(question)


class Together(Classroom):
    """The class calls out, and nothing is recorded."""

    title, about = msg("class.way-together"), msg("class.about-together")

    def prepare(self, question: Question, move: PendingMove) -> Question:
        return question

    def suits(self, question: Question) -> bool:
        return not question.number


class Tablets(Classroom):
    """Each child gets a question at their own level, on a tablet."""

    title, about, gathers = msg("class.way-tablets"), msg("class.about-tablets"), TABLETS
    _looked_ahead = 0

    def catch_up(self) -> None:
        """The projector calls this each second of a round, so a few children at a time are made ready for the next."""
        super().catch_up()
        members = self.players.participants.children
        for _ in range(READIED_AT_ONCE if self.session.question and members else 0):
            self._looked_ahead += 1
            _ = self.players.known.read(members[self._looked_ahead % len(members)].id).overall

    def prepare(self, question: Question, move: PendingMove) -> Question:
        # Children who are marked absent get a question too, in case they come late.
        ids = sorted(child.id for child in self.players.participants.children)
        own = {id: replace(self.question_for(id, move) or question, id=new_id(), child_id=id) for id in ids}
        self.round.deal(question, own)
        return replace(question, gathered=TABLETS)


class Cards(Classroom):
    """Every child holds up a card, and the camera reads them."""

    title, about, gathers = msg("class.way-cards"), msg("class.about-cards"), CARDS

    def prepare(self, question: Question, move: PendingMove) -> Question:
        # A card has four edges, so there can be no more choices than that.
        wrong = [choice for choice in question.choices if choice != question.answer]
        drawn = move.rng.sample(wrong, min(len(wrong), len(LETTERS) - 1))
        kept = list(dict.fromkeys([question.answer, *question.offers, *drawn]))[: len(LETTERS)]
        return self.numbered(replace(question, choices=tuple(c for c in question.choices if c in kept), gathered=CARDS))
