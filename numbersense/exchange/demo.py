"""A made-up class, so that a teacher can look around before adding their own."""

import time
from random import Random

from numbersense.core.answers import Attempt, Way, new_answer
from numbersense.core.years import Year
from numbersense.language import msg
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db, Store
from numbersense.tutor.learner import heights
from numbersense.tutor.learner.overall import usual_size
from numbersense.tutor.learner.spacing import DAY
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill

# The sums that each child can do at the start of term, and how many times that by its end.
CHILDREN = (
    (12, 2.2), (4, 1.2), (22, 1), (10, 2.5), (50, 2), (13, 2), (5, 1), (20, 1), (11, 2.4),
    (21, 1), (60, 1.8), (12, 2), (3, 2.2), (14, 2.2), (24, 1), (10, 2.2), (45, 2.2), (13, 1.8),
)  # fmt: skip
TAUGHT = ("count", "compare", "add", "subtract", "bond", "sequence", "double", "place-value", "story")
SHARING_A_SLIP = {"add": (2, 7, 14), "bond": (3, 9)}  # places in CHILDREN
WEEKS, EACH_WEEK, MAIN_SKILLS = 12, 5, 3  # the others come in one a week, and then every other week
STRETCHING, SLIPPING = 0.2, 0.35  # the share of questions that are too hard; of answers that a slip spoils
SECONDS_AT_THE_LIMIT = 5.5


def add_demo(store: Store) -> Class:
    with store.writing() as db:
        return _add(db)


def _add(db: Db) -> Class:
    """Its names are saved in the language of the moment, like any that an adult types."""
    class_name, family = str(msg("list-demo.class-name")), str(msg("list-demo.family-name"))
    if room := classes.named(db, class_name):
        return room
    room, rng = classes.find_or_add(db, class_name, demo=True), Random(0)
    classes.set_year(db, room, Year.GRADE_1)
    for number, (sums, growth) in enumerate(CHILDREN):
        child = children.add(db, Child(given=str(msg(f"list-demo.child-{number + 1}")), family=family), room.id)
        for week in range(WEEKS):
            for name in TAUGHT[:MAIN_SKILLS] + TAUGHT[MAIN_SKILLS + week % 2 : MAIN_SKILLS + week : 2]:
                limit = usual_size(name, sums * growth ** min(1, max(0, week - 2) / 5))
                slips = number in SHARING_A_SLIP.get(name, ())
                at = time.time() - (WEEKS - week) * 7 * DAY
                attempts = (_pretend(SKILLS[name], limit, slips, at + turn, rng) for turn in range(EACH_WEEK))
                answers = (new_answer(each, child.id, "practice", name) for each in attempts)
                log.add(db, [answer._replace(guided=False, way=Way.CHOICE.value) for answer in answers])
    return classes.find(db, class_name)


def _pretend(skill: Skill, limit: float, slips: bool, at: float, rng: Random) -> Attempt:
    """A question near their limit, as the tutor would ask. Asking the tutor itself would be slow."""
    size = 1.2 * limit + 2 if rng.random() < STRETCHING else limit * rng.uniform(0.75, 1)
    band = heights.band_at(skill.name, heights.of_size(skill.name, size))
    numbers = skill.invent(band.top, rng)
    expected = given = skill.answer(numbers)
    is_too_hard = skill.size(numbers) > limit + 1
    if slips and (is_too_hard or rng.random() < SLIPPING):
        given = next(iter(skill.slips[0].gives(numbers)), expected)
    elif is_too_hard:
        given = rng.choice(skill.choices(numbers, rng))
    written, seconds = " ".join(map(str, numbers)), round(SECONDS_AT_THE_LIMIT * skill.size(numbers) / limit, 1)
    return Attempt(at, band.level, written, str(expected), str(given), given == expected, seconds=seconds)
