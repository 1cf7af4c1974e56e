"""The five-minute routines of a class: what each puts on the projector at each level, and the likely ways to see it."""

from numbersense.tutor.routines import counting, dots, strings, true_or_false
from numbersense.tutor.routines.base import Routine

ROUTINES = {
    routine.name: routine
    for routine in (
        Routine("dots", dots.problems),
        Routine("string", strings.problems),
        Routine("true-or-false", true_or_false.problems),
        Routine("count", counting.problems),
    )
}
