"""A question put to one child."""

from dataclasses import dataclass, field
from random import Random

from numbersense.core.answers import Attempt, new_id
from numbersense.core.faces import ORDINARY
from numbersense.core.facts import Choice, Fact, Numbers
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.pictures import Hint, Look, Picture
from numbersense.tutor.responses.base import Response
from numbersense.tutor.responses.ways import ENTRIES, entry_for
from numbersense.tutor.skills import SKILLS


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
    example: Numbers = ()  # the numbers of an example that is worked out aloud first
    guided: bool = False  # the hint is shown with the question, so the answer counts in no accuracy
    quick: bool = False  # it is easy for the child, so little is said
    entry: str = ""  # a name in ENTRIES, where the child gives the answer instead of choosing it
    shown_as: str = ""  # a lesson's look, in place of that of the child's level
    number: int = 0  # its number on the tick sheet, if everyone shows an answer
    gathered: str = ""  # "tablets" or "cards", where every child of a class answers it
    id: str = field(default_factory=new_id, compare=False, repr=False)

    @property
    def answer(self) -> Choice:
        return SKILLS[self.skill].answer(self.numbers)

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
        return ENTRIES[self.entry] if self.entry else SKILLS[self.skill].response

    @property
    def way(self) -> str:
        """How the question is to be answered: "choice", "keypad", "line" or "hands"."""
        return self.response.way.value

    def is_right(self, given: Choice) -> bool:
        return self.response.score(given, self)

    def attempt(self, given: Choice, at: float) -> Attempt:
        right = self.is_right(given) and not self.helped
        numbers = " ".join(map(str, self.numbers))
        return Attempt(at, self.level, numbers, str(self.answer), str(given), right, guided=self.guided, way=self.way)

    def picture(self) -> Picture:
        return SKILLS[self.skill].picture(self.numbers, self.things, self.look)

    def hint(self) -> Hint:
        skill = SKILLS[self.skill]
        return skill.hint(self.numbers, Look(self.shown_as) if self.shown_as else skill.level(self.level).look)


def _reads_pips(fact: Fact) -> bool:
    """Whether the child reads an ordinary die. The choices are then always 1 to 6, so they give nothing away."""
    return fact.kind in ("count", "glance") and fact.things[:1] == ("die",) and fact.numbers[0] in ORDINARY


def ask(learner: Learner, fact: Fact, rng: Random) -> Question:
    """Makes a fact into a question for this child, with their level, the choices and the way to answer."""
    answer = SKILLS[fact.kind].answer(fact.numbers)
    gives_it = isinstance(answer, int) and learner.is_past_choosing(fact.kind)
    return Question(
        child=learner.name,
        child_id=learner.id,
        skill=fact.kind,
        level=learner.level(fact.kind),
        numbers=fact.numbers,
        choices=ORDINARY if _reads_pips(fact) else SKILLS[fact.kind].choices(fact.numbers, rng),
        about=fact.about,
        things=fact.things,
        after=fact.after,
        new_idea=learner.is_new_to(fact.kind),
        entry=entry_for(fact.kind, fact.numbers, int(answer), rng) if gives_it else "",
    )
