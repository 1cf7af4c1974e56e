"""One child's progress."""

from dataclasses import dataclass
from typing import Any

from numbersense.checks import InputError, clean_name, nearest
from numbersense.records import children, log
from numbersense.records.children import Child
from numbersense.records.store import Db
from numbersense.tutor.skills import SKILLS

ENOUGH_FOR_A_PERCENTAGE = 10


@dataclass(frozen=True)
class Score:
    asked: int = 0
    right: int = 0

    def __str__(self) -> str:
        if not self.asked:
            return "Not asked yet"
        share = f" ({self.right / self.asked:.0%})" if self.asked >= ENOUGH_FOR_A_PERCENTAGE else ""
        return f"{self.right} of {self.asked}{share}"


@dataclass(frozen=True)
class ChildReport:
    child: Child
    skills: dict[str, Score]

    @property
    def score(self) -> Score:
        return Score(sum(s.asked for s in self.skills.values()), sum(s.right for s in self.skills.values()))

    def as_json(self) -> dict[str, Any]:
        skills = {
            name: {**vars(s), "level": SKILLS[name].start, "mastered": False}
            for name, s in self.skills.items()
            if s.asked
        }
        return {"child": self.child.name, **vars(self.score), "skills": skills}


def child_report(db: Db, child: Child) -> ChildReport:
    histories = {skill: log.history(db, child.id, skill) for skill in SKILLS}
    return ChildReport(child, {skill: Score(len(h), sum(a.right for a in h)) for skill, h in histories.items()})


def find(db: Db, name: str) -> Child:
    if child := children.named(db, clean_name(name)):
        return child
    known = [child.name for child in children.everyone(db)]
    raise InputError(f'There are no records for "{name}".{nearest(name, known) or " Play a game first."}')
