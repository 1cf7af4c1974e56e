"""Whose level a booklet, a pocket card or a kit is made at."""

from datetime import date
from typing import NamedTuple, Self

from numbersense.core.checks import InputError
from numbersense.language import Language, current, for_setting, msg
from numbersense.paper.worksheets.needs import learner_and_skills
from numbersense.records import children, classes, groups
from numbersense.records.groups import Only
from numbersense.records.store import Db
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.whole_class import WholeClass


class Players(NamedTuple):
    name: str
    learner: Learner
    language: Language

    @classmethod
    def named(cls, db: Db, name: str, only: Only = None) -> Self:
        """The class of that name, at its middle child's level, or else the child."""
        if not (room := classes.named(db, name)):
            child = children.find(db, name)
            return cls(child.given, learner_and_skills(db, child, date.today())[0], for_setting(child.language))
        if not (pupils := [learner_and_skills(db, each, date.today())[0] for each in groups.among(db, room.id, only)]):
            raise InputError(msg("printing.empty-class", name=name))
        return cls(room.name, WholeClass(room.name, pupils), current())
