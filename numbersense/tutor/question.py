"""A question put to one child."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random

from numbersense.core.answers import Attempt, Way, new_id
from numbersense.core.faces import ORDINARY
from numbersense.core.facts import Choice, Fact, Numbers
from numbersense.pieces.marks import Box
from numbersense.pieces.mat import AnyMat
from numbersense.tutor.choosing.ways import Setting, entry_for
from numbersense.tutor.jobs import JOB
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.pictures import CANVAS, Look, Picture
from numbersense.tutor.responses.base import Response
from numbersense.tutor.responses.by_hand import ByHand, OnTheLine
from numbersense.tutor.responses.entering import KEYPAD, LINE, Keypad
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Form
from numbersense.tutor.strategies.steps import Hint
from numbersense.tutor.tasks import Task

REMEMBERED = 64  # a hint or a task is needed several times to draw one screen


@dataclass(frozen=True)
class Question:
    child: str
    skill: str
    level: int
    numbers: Numbers
    choices: tuple[Choice, ...]
    child_id: str = ""
    about: str = ""
    things: tuple[str, ...] = ()
    after: bool = False
    # Whether the skill is new to the child, so that it is introduced first.
    new_idea: bool = False
    helped: bool = False
    guided: bool = False  # the hint is shown with the question, so the answer counts in no accuracy
    quick: bool = False  # it is easy for the child, so little is said
    entry: str = ""  # KEYPAD, LINE or the name of a task, where the child gives the answer instead of choosing it
    teaches: str = ""  # one of the skill's forms, or a strategy to learn next, which the hint uses if it can
    shown_as: str = ""  # a lesson's look, in place of that of the child's level
    offers: tuple[Choice, ...] = ()  # slips' answers, which stay among the choices even on cards
    number: int = 0  # its number on the tick sheet, if everyone shows an answer
    gathered: str = ""  # "tablets" or "cards", where every child of a class answers it
    id: str = field(default_factory=new_id, compare=False, repr=False)

    @property
    def answer(self) -> Choice:
        return SKILLS[self.skill].answer(self.numbers)

    @property
    def form(self) -> Form | None:
        return SKILLS[self.skill].form(self.teaches)

    @property
    def look(self) -> Look:
        """How the numbers are shown. Numbers beyond the child's level always come with something to count."""
        if self.shown_as:
            return Look(self.shown_as)
        skill = SKILLS[self.skill]
        level = skill.level(self.level)
        return Look.BOTH if skill.size(self.numbers) > level.top else level.look

    @property
    def response(self) -> Response:
        skill, task = SKILLS[self.skill], self.task
        if self.entry == LINE:
            return OnTheLine(self.numbers)
        if task and (task.reads or task.word):
            return ByHand(task, skill.response)
        # In a job, a beginner who has moved the pieces taps the answer, and does not type it.
        is_tapped = skill.words or (self.about == JOB and self.entry != KEYPAD and self.look == Look.DOTS)
        return Keypad() if self.entry and not is_tapped else (self.form and self.form.response) or skill.response

    @property
    def task(self) -> Task | None:
        """What the pieces are for. With a keypad they wait until the child asks for them."""
        if self.entry in ("", LINE):
            return None
        return Task(self.hint().mat) if self.form else _task(self.skill, self.entry, self.numbers)

    @property
    def way(self) -> str:
        """How the question is to be answered: "choice", "keypad", "line" or "hands"."""
        return (Way.HANDS if self.entry not in ("", KEYPAD, LINE) else self.response.way).value

    def is_right(self, given: Choice) -> bool:
        return self.response.score(given, self)

    def attempt(self, given: Choice, at: float) -> Attempt:
        right = self.is_right(given) and not self.helped
        numbers = " ".join(map(str, self.numbers))
        return Attempt(at, self.level, numbers, str(self.answer), str(given), right, guided=self.guided, way=self.way)

    def as_made(self, made: AnyMat) -> "Question":
        """Where many answers are right, the child's pieces choose the numbers. Any further try is at those."""
        if not self.task or not self.task.own_numbers:
            return self
        numbers = self.task.own_numbers(made)
        return replace(self, numbers=numbers, choices=SKILLS[self.skill].choices(numbers, Random(self.id)), entry="")

    def picture(self, canvas: Box = CANVAS) -> Picture:
        if self.form and self.form.picture:
            return self.form.picture(self.numbers)
        return SKILLS[self.skill].picture(self.numbers, self.things, self.look, canvas)

    def hint(self) -> Hint:
        look = Look(self.shown_as) if self.shown_as else SKILLS[self.skill].level(self.level).look
        return _hint(self.skill, self.numbers, look, self.teaches)


@lru_cache(REMEMBERED)
def _hint(skill: str, numbers: Numbers, look: Look, teaches: str) -> Hint:
    if (form := SKILLS[skill].form(teaches)) and form.hint:
        return form.hint(numbers)
    return SKILLS[skill].hint_teaching(teaches, numbers) or SKILLS[skill].hint(numbers, look)


@lru_cache(REMEMBERED)
def _task(skill: str, entry: str, numbers: Numbers) -> Task:
    for kind in SKILLS[skill].tasks:
        if kind.name == entry or (entry == KEYPAD and kind.is_optional and kind.suits(numbers)):
            return kind.make(numbers)
    return Task(SKILLS[skill].hint(numbers, Look.BOTH).mat)


def _reads_pips(fact: Fact) -> bool:
    """Whether the child reads an ordinary die. The choices are then always 1 to 6, so they give nothing away."""
    return fact.kind in ("count", "glance") and fact.things[:1] == ("die",) and fact.numbers[0] in ORDINARY


def ask(learner: Learner, fact: Fact, rng: Random, setting: Setting = Setting.GIVEN) -> Question:
    """Makes a fact into a question for this child, with their level, the choices and the way to answer."""
    skill = SKILLS[fact.kind]
    choices = ORDINARY if _reads_pips(fact) else skill.choices(fact.numbers, rng)
    entry = entry_for(learner, fact, setting, rng)
    form = skill.form_in_practice(fact.numbers) if setting is Setting.MADE_UP and not entry else ""
    return Question(
        child=learner.name,
        child_id=learner.id,
        skill=fact.kind,
        level=learner.level(fact.kind),
        numbers=fact.numbers,
        choices=choices,
        about=fact.about,
        things=fact.things,
        after=fact.after,
        new_idea=learner.is_new_to(fact.kind),
        entry=entry,
        teaches=learner.strategy_to_learn if fact.kind == "add" else form,
    )
