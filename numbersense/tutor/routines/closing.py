"""The one question for everybody with which a routine can end."""

from random import Random

from numbersense.tutor.choosing.topics import SetFact, up_to
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.routines.base import Problem
from numbersense.tutor.routines.counting import Count
from numbersense.tutor.routines.dots import COUNTS, Dots
from numbersense.tutor.routines.levels import TOPS
from numbersense.tutor.routines.strings import Sum
from numbersense.tutor.routines.true_or_false import Statement
from numbersense.tutor.skills import SKILLS

FURTHEST_COUNT = 120  # unless the class has just counted further


def closing_fact(last: Problem, level: int, learner: Learner, rng: Random) -> SetFact:
    """A question like the routine's last problem. A known child who is asked alone gets it at their own level."""
    match last:
        case Dots():
            skill = "add" if level <= 3 else "groups"
            fact = SetFact(skill, SKILLS[skill].invent(rng.randint(*COUNTS[level]), rng))
        case Sum(a, b, earlier):
            near = [(n, b) for n in (a + 1, a - 1, a + 2) if min(n, n + b) > 0 and (n, b) not in earlier]
            first, _ = min(near, key=lambda pair: max(pair[0], sum(pair)) > TOPS[level])
            if b > 0 and level > 1 and rng.random() < 0.5:  # the same fact, read backwards
                first, b = first + b, -b
            fact = SetFact("add" if b > 0 else "subtract", (first, abs(b)))
        case Statement():
            skill = "bond" if level == 1 else "balance"
            fact = SetFact(skill, SKILLS[skill].invent(last.largest, rng))
        case Count(numbers):
            beyond = tuple(number + 3 * last.step for number in numbers[-3:])
            suits = SKILLS["sequence"].can_ask(beyond) and beyond[-1] + last.step <= max(*numbers, FURTHEST_COUNT)
            fact = SetFact("sequence", beyond if suits else numbers[2:5])
    if learner.id and learner.is_known:
        return SetFact(fact.skill, up_to(fact.skill, learner.band(fact.skill).top, rng))
    return fact
