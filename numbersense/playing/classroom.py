"""A class at the table: two teams play, and the whole class takes turns to answer."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from random import Random
from statistics import median_low

from numbersense.answers import Answer, Attempt
from numbersense.checks import InputError, one_of
from numbersense.facts import Moment
from numbersense.playing import saving
from numbersense.playing.coach import Coach
from numbersense.playing.progress import Progress
from numbersense.playing.rules import Rules
from numbersense.playing.seats import Seat
from numbersense.playing.table import Table
from numbersense.records import classes, documents
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.outbox import Outbox
from numbersense.tutor import choice
from numbersense.tutor.learner import Learner
from numbersense.tutor.question import Question

# One child at a time; everyone shows an answer, to be marked later; or the class calls out, unrecorded.
WAYS_TO_ANSWER = ("one", "everyone", "together")


@dataclass(frozen=True)
class ClassRules(Rules):
    room: int = 0
    answering: str = "one"

    def __post_init__(self) -> None:
        super().__post_init__()
        one_of("way of answering", self.answering, WAYS_TO_ANSWER)

    @property
    def title(self) -> str:
        return f"{self.game}:class{self.room}"


class WholeClass(Learner):
    """The class as one learner, at the level of its middle child."""

    def __init__(self, name: str, pupils: Sequence[Learner]) -> None:
        super().__init__("", name, lambda skill: [], {})
        self._pupils = pupils

    def level(self, skill: str) -> int:
        return median_low(pupil.level(skill) for pupil in self._pupils)

    def is_new_to(self, skill: str) -> bool:
        return 2 * sum(pupil.is_new_to(skill) for pupil in self._pupils) > len(self._pupils)


def _short_names(members: Sequence[Child]) -> dict[str, str]:
    """What a teacher would call each child: a first name, with as much more as it takes."""
    forms = {c.id: (c.given, f"{c.given} {c.family[:1]}".strip(), c.name) for c in members}
    uses = Counter(form for own in forms.values() for form in set(own))
    return {id: next((form for form in own if uses[form] == 1), own[-1]) for id, own in forms.items()}


class ClassCoach(Coach):
    """Calls whoever has waited longest, across games and days, so turns never differ by more than one."""

    undoes_every_tap = True

    def __init__(self, table: "ClassTable") -> None:
        super().__init__(table.seats, table.rules.focus, table.outbox)
        assert isinstance(table.rules, ClassRules)
        self.room, self.answering, self._everyone = table.room, table.rules.answering, table.words("class.everyone")
        members = table.members
        self.names = {child.id: child.name for child in members}
        self.short_names = _short_names(members)
        self.present = [child.id for child in members if child.id not in table.absent]
        self._called_before = self.outbox.read(partial(classes.last_called, room=self.room)) or {}
        self._called_saved = self._called_before
        waiting = self.outbox.read(partial(classes.unmarked, room=self.room)) or []
        self._sheet_numbers = {question["id"]: question["number"] for question in waiting}

    @property
    def sheet_number(self) -> int:
        """The tick sheet's column for the next question that everyone answers."""
        return int(max(self._sheet_numbers.values(), default=0)) + 1

    @property
    def unmarked(self) -> int:
        return len(self._sheet_numbers)

    def _called(self, progress: Progress) -> dict[str, int]:
        first = max(self._called_before.values(), default=0) + 1
        return self._called_before | {id: turn for turn, id in enumerate(progress.turns, first)}

    def next_child(self, progress: Progress) -> str:
        called = self._called(progress)
        return min(self.present, key=lambda id: (called.get(id, 0), id))

    def learner(self, id: str) -> Learner:
        return super().learner(id) if id else WholeClass(self._everyone, [self.learner(id) for id in self.present])

    def questions(self, moment: Moment, progress: Progress, rng: Random) -> list[Question]:
        if not moment.steps:
            return []
        learner = self.learner(self.next_child(progress) if self.answering == "one" else "")
        asked = [(result.skill, result.right) for result in progress.results]
        return [choice.for_one_turn(learner, moment, self.focus, asked, rng)]

    def record(self, question: Question, answer: Answer, attempt: Attempt) -> None:
        """What the class calls out belongs to no child."""
        if question.child_id:
            super().record(question, answer, attempt)
        elif self.answering != "together":
            details = {
                "number": self.sheet_number,
                "game": answer.game,
                "present": self.present,
                "question": saving.dump_question(question),
            }
            self._sheet_numbers[answer.id] = self.sheet_number
            self.outbox.put(lambda db: classes.add_unmarked(db, self.room, answer.id, answer.at, details))

    def take_back(self, answer_ids: Sequence[str]) -> None:
        super().take_back(answer_ids)
        for id in answer_ids:
            self._sheet_numbers.pop(id, None)
            self.outbox.put(partial(classes.remove_unmarked, id=id))

    def keep(self, progress: Progress) -> None:
        called = self._called(progress)
        if changed := {id: turn for id, turn in called.items() if turn != self._called_saved.get(id)}:
            self.outbox.put(partial(classes.set_last_called, turns=changed))
        self._called_saved = called


class ClassTable(Table):
    def __init__(self, rules: ClassRules, room: Class, outbox: Outbox) -> None:
        super().__init__(rules, [], outbox)
        self.room = room
        marked = (outbox.read(documents.settings) or {}).get(f"absent:{room.id}", {})
        self.absent: Collection[str] = marked.get(date.today().isoformat(), [])

    @property
    def members(self) -> list[Child]:
        with self.outbox.store.reading() as db:
            return classes.members(db, self.room)

    @property
    def has_child(self) -> bool:
        return True

    @property
    def seats(self) -> list[Seat]:
        """In a tournament the teams start in different halves, so that they can meet in the final."""
        teams = {0: "blue", self.state.seats // 2: "red"}
        robot = self.words("setup.robot")
        return [
            Seat("team", self.words(f"class.{teams[place]}"))
            if place in teams
            else Seat("robot", f"{robot} {place // 2 + 1}")
            for place in range(self.state.seats)
        ]

    def mark_absent(self, ids: Collection[str]) -> None:
        """For today only."""
        self.absent = sorted(ids)
        self.outbox.put(
            partial(documents.save_setting, key=f"absent:{self.room.id}", value={date.today().isoformat(): self.absent})
        )
        self.outbox.flush()

    def _coach(self) -> Coach:
        coach = ClassCoach(self)
        if not coach.present:
            raise InputError(f"Nobody in {self.room.name} is here to answer. Add its children, or mark fewer as away.")
        return coach
