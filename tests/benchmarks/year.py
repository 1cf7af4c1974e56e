"""A school year of simulated records."""

import time
from random import Random

from numbersense.core.answers import Answer, new_id
from numbersense.exchange import rosters
from numbersense.exchange.class_lists.names import Name
from numbersense.records import classes, log
from numbersense.tutor.skills import SKILLS

YEAR, SCHOOL_DAYS = 365 * 86_400, 190


def fill(store, answers=60_000, size=30, years=1):
    """Fills Room 4 with Child 0, Child 1 and so on, and its answers in order, four in five of them right."""
    rng, start = Random(0), time.time() - years * YEAR

    def answer(number, child):
        skill = rng.choice(list(SKILLS.values()))
        level = rng.randint(skill.goal - 1, skill.goal + 1)
        numbers = skill.invent(rng.randint(*skill.level(level)[:2]), rng)
        expected = skill.answer(numbers)
        given = expected if rng.random() < 0.75 else rng.choice(skill.choices(numbers, rng))
        details = level, " ".join(map(str, numbers)), str(expected), str(given), given == expected, 3.0
        at = start + years * YEAR * number / answers
        return Answer(new_id(), child.id, at, 0, "quick", skill.name, *details)

    with store.writing() as db:
        rosters.carry_out(db, "Room 4", rosters.plan(db, "Room 4", [Name("Child", str(n)) for n in range(size)]))
        members = classes.members(db, classes.find(db, "Room 4"))
        log.add(db, (answer(number, members[number % size]) for number in range(answers)))
