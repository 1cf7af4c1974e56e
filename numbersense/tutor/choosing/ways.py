"""How a child is to answer: with the pieces first, then by choosing, and once they are sure by typing."""

from enum import Enum, auto
from random import Random

from numbersense.core.faces import ORDINARY
from numbersense.core.facts import Fact
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.responses.entering import KEYPAD, LINE, MOST_DIGITS
from numbersense.tutor.skills import SKILLS

BY_HAND, BY_HAND_IN_A_GAME = 0.95, 0.8  # the chances of pieces, where they suit
CHOOSING = 0.1  # the chance of the usual buttons, as a rest, for a child who could give the answer
SMALL = 3  # an answer that a child sees without working it out


class Setting(Enum):
    """Where a question's numbers come from, which limits what may be done with them."""

    TABLE = auto()  # dice show them, so the pieces are only to work with
    QUICK = auto()  # the same, and easy for the child, so there are no pieces
    BOARD = auto()  # the child has made them with the game's own pieces, so there are no others
    GIVEN = auto()  # a lesson or an adult chose them, so the child cannot choose others
    MADE_UP = auto()


def entry_for(learner: Learner, fact: Fact, setting: Setting, rng: Random) -> str:
    """Returns the name of one of the skill's tasks, KEYPAD, LINE, or "" for the usual buttons."""
    name, answer = fact.kind, SKILLS[fact.kind].answer(fact.numbers)
    is_in_a_game = setting in (Setting.TABLE, Setting.QUICK, Setting.BOARD)
    has_met_it = learner.has_met_before(name) if is_in_a_game else not learner.is_new_to(name)
    if not has_met_it:
        return ""
    tasks = [] if setting in (Setting.QUICK, Setting.BOARD) else _tasks_for(learner, fact, setting)
    if tasks and rng.random() < (BY_HAND_IN_A_GAME if is_in_a_game else BY_HAND):
        return rng.choice(tasks)
    can_give_it = learner.has_met_before(name) and learner.standing(name).goes_well
    if not can_give_it or not isinstance(answer, int) or not 0 <= answer < 10**MOST_DIGITS or rng.random() < CHOOSING:
        return ""
    if name == "number-line":
        return LINE
    is_seen = max(answer, *fact.numbers) <= (ORDINARY[-1] if setting is Setting.QUICK else SMALL)
    return "" if is_seen else KEYPAD


def _tasks_for(learner: Learner, fact: Fact, setting: Setting) -> list[str]:
    """A child who is sure never has to move a piece, and is offered them only while a miss is recent."""
    is_sure = learner.is_sure_of(fact.kind)
    if is_sure and not learner.standing(fact.kind).has_missed_lately:
        return []
    kinds = (kind for kind in SKILLS[fact.kind].tasks if kind.suits(fact.numbers))
    if is_sure or setting is Setting.TABLE:
        return [kind.name for kind in kinds if kind.is_optional]
    return [kind.name for kind in kinds if setting is Setting.MADE_UP or not kind.make(fact.numbers).own_numbers]
