"""The dialog for picking a topic: a skill, a standard or particular facts."""

from abc import abstractmethod
from enum import StrEnum

from numbersense.core.checks import one_of
from numbersense.core.years import Year
from numbersense.language import msg
from numbersense.records.classes import Class
from numbersense.records.store import Store
from numbersense.screens.adult.plan.fact_form import FactForm
from numbersense.screens.child.asking import emblem
from numbersense.tutor.choosing.topics import Topic
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.standards import every_standard
from numbersense.ui.controls import toggle, tool
from numbersense.ui.outcomes import QUIET, Back, Quiet
from numbersense.ui.screen import Dialog, Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el


class Kind(StrEnum):
    SKILL = "skill"
    STANDARD = "standard"
    FACTS = "facts"


class TopicPicker(Dialog):
    def __init__(self, store: Store, room: Class, chosen: Topic | None = None) -> None:
        self.store, self.room, self.chosen = store, room, chosen
        self._facts = FactForm(chosen.facts if chosen else ())
        self._kind = Kind.FACTS if chosen and chosen.facts else Kind.STANDARD if chosen and chosen.code else Kind.SKILL

    @abstractmethod
    def _heading(self) -> list[Node | None]: ...

    @abstractmethod
    def _take(self, topic: Topic) -> Back: ...

    def _note(self, tap: Tap) -> None:
        """Keeps what has been entered, for when the page is drawn again."""
        if self._kind is Kind.FACTS:
            self._facts.note(tap)

    def frame(self) -> Frame:
        heading = el(".row.spread", *self._heading(), tool("back", "plain", msg("common.cancel")))
        kinds = (toggle("kind", "plain", kind is self._kind, msg(f"topic.kind-{kind}"), value=kind) for kind in Kind)
        tabs = el(".row", *kinds, el("p.note", msg(f"topic.about-{self._kind}")))
        draw = {Kind.SKILL: self._skills, Kind.STANDARD: self._standards, Kind.FACTS: self._facts.draw}[self._kind]
        return Frame(el(".page.topic-picker", heading, tabs, draw()))

    def _skills(self) -> Node:
        tiles = (
            toggle("skill", "plain", Topic(name) == self.chosen, emblem(skill), el("span", skill.title), value=name)
            for name, skill in SKILLS.items()
        )
        return el(".topic-skills", *tiles, key="skills")

    def _standards(self) -> Node:
        """The class's year comes first, and then the rest of its curriculum."""
        own = self.room.year
        if not own:
            return el(".topic-years", *map(self._year, Year), key="standards")
        others = sorted((year for year in Year if year is not own), key=lambda y: y.curriculum is not own.curriculum)
        folded = el("details", el("summary", msg("topic.other-years")), el(".topic-years", *map(self._year, others)))
        return el(".topic-years", self._year(own), folded, key="standards")

    def _year(self, year: Year) -> Node:
        buttons = (
            toggle("standard", "plain", t == self.chosen, el("span", t.in_plain_words), el("bdi.note", t.code), value=v)
            for v, t in _standards_of(year).items()
        )
        title = msg("topic.year", curriculum=year.curriculum.label, year=year.label)
        return el(".card", el("h3", title), el(".topic-standards", *buttons))

    @on("enter")
    def on_enter(self, tap: Tap) -> Quiet:
        self._note(tap)
        return QUIET

    @on("kind")
    def on_kind(self, tap: Tap) -> None:
        self._note(tap)
        self._kind = Kind(tap.value)

    @on("skill")
    def on_skill(self, tap: Tap) -> Back:
        self._note(tap)
        return self._take(Topic(one_of("unknown.skill", tap.value, SKILLS)))

    @on("standard")
    def on_standard(self, tap: Tap) -> Back:
        self._note(tap)
        return self._take(_standards_of(Year(tap.value.split()[0]))[tap.value])

    @on("facts")
    def on_facts(self, tap: Tap) -> Back:
        self._note(tap)
        return self._take(Topic(facts=self._facts.read()))


def _standards_of(year: Year) -> dict[str, Topic]:
    """The year's standards as topics, keyed by the value of each one's button."""
    topics: dict[str, Topic] = {}
    for own in every_standard(year):
        value = f"{year} {own.skill}"
        topics[f"{value} {own.code}" if value in topics else value] = Topic(own.skill, own.code, own.reach)
    return topics
