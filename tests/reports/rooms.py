"""Classes to report on: with a year's answers, with a routine's one a day, and with none."""

import time
from itertools import cycle, islice
from random import Random

from numbersense.core.answers import Attempt, Way, new_answer
from numbersense.core.years import Year
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.tutor.learner.overall import usual_size
from numbersense.tutor.learner.spacing import DAY
from numbersense.tutor.skills import SKILLS

ROOM = "Sunflowers, second floor"
GIVEN = (
    *("Maximiliana", "Bartholomew", "Guadalupe", "Christopher", "Alexandrina", "Oluwadamilola", "Evangelina"),
    *("Muhammad", "Wilhelmina", "Maximiliano", "Anastasia", "Konstantinos", "Chukwuemeka", "Esmeralda", "Montgomery"),
    *("Annabelle-Rose", "Venkataraman", "Inmaculada", "Thaddeus", "Maximiliana", "Persephone", "Giovanni"),
    *("Margarethe", "Sebastián", "Kamalakshi", "Nathaniel", "Temperance", "Abdurrahman", "Magdalena"),
)
FAMILY = ("Featherstonehaugh-Cholmondeley", "Rodríguez de la Fuente", "Wojciechowski")
TAUGHT = ("add", "subtract", "bond", "count", "compare", "double", "place-value")


def enrol(db, size):
    room = classes.find_or_add(db, ROOM)
    classes.set_year(db, room, Year.GRADE_1)
    names = islice(zip(cycle(GIVEN), cycle(FAMILY)), size)
    return [children.add(db, Child(given=given, family=family), room.id) for given, family in names]


def answer(child, skill, numbers, given, days_ago, **more):
    expected = str(skill.answer(numbers))
    details = " ".join(map(str, numbers)), expected, str(given), str(given) == expected
    return new_answer(Attempt(time.time() - days_ago * DAY, 3, *details, **more), child.id, "practice", skill.name)


def after_a_year(size=30):
    """Everybody grows. The first nine stay behind, each most in a skill of their own, and many share a slip."""
    rng = Random(0)
    with Store().writing() as db:
        for number, child in enumerate(enrol(db, size)):
            sums = 6.5 if number < 9 else 90 if number > 22 else 24
            for days_ago, share in ((280, 0.35), (270, 0.35), (20, 1), (10, 1), (3, 1)):
                for place, skill in enumerate(map(SKILLS.__getitem__, TAUGHT)):
                    limit = usual_size(skill.name, sums * share) * (0.6 if number < 9 and number % 7 == place else 1)
                    slips = place < 4 and number > 8 and number % 4 == place
                    answers = []
                    for turn in range(12):
                        numbers = skill.invent(max(2, round(limit * rng.uniform(0.6, 1.4))), rng)
                        given = skill.answer(numbers) if skill.size(numbers) <= max(2, limit) else ""
                        given = next(iter(skill.slips[0].gives(numbers)), "") if slips and given == "" else given
                        way = "count-all" if share < 1 else "make-ten" if sum(numbers) > 10 else "count-on"
                        more = {"strategy": way} if skill.name == "add" else {}
                        answers.append(answer(child, skill, numbers, given, days_ago - turn / 1000, **more))
                    log.add(db, answers)


def after_routines(days, size=30, sizes=(6, 8, 9, 10, 12, 14)):
    """One sum a day for everybody, on cards. The limits go from 4 to 20, and every fifth child was away twice."""
    rng, add = Random(0), SKILLS["add"]
    with Store().writing() as db:
        pupils = enrol(db, size)
        for day, total in zip(range(days), cycle(sizes)):
            numbers = add.invent(total, rng)
            for number, child in enumerate(pupils):
                given = total if total <= 4 + 16 * number / size else rng.choice(add.choices(numbers, rng))
                if day > 1 or number % 5:
                    log.add(db, [answer(child, add, numbers, given, days - day, way=Way.CARD)])
    return pupils
