"""A made-up class, so that a teacher can look around before adding their own."""

import time
from random import Random

from numbersense.core.answers import new_answer
from numbersense.core.facts import Choice
from numbersense.language import msg
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db, Store
from numbersense.tutor import practising
from numbersense.tutor.learner import Learner
from numbersense.tutor.question import Question
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.spacing import DAY

CHILDREN = 18
TAUGHT = ("count", "compare", "add", "parity", "double", "bond")
WEEKS, EACH_WEEK = 6, 5


def add_demo(store: Store) -> Class:
    with store.writing() as db:
        return _add(db)


def _add(db: Db) -> Class:
    """Its names are saved in the language of the moment, like any that an adult types."""
    class_name, family = str(msg("list-demo.class-name")), str(msg("list-demo.family-name"))
    if room := classes.named(db, class_name):
        return room
    room, rng = classes.find_or_add(db, class_name, demo=True), Random(0)
    for number in range(CHILDREN):
        child = children.add(db, Child(given=str(msg(f"list-demo.child-{number + 1}")), family=family), room.id)
        learner, reach = Learner(child.id, child.name, lambda skill: [], {}), rng.uniform(0.2, 0.9)
        for week in range(WEEKS):
            for name in TAUGHT[: week + 3]:
                for turn in range(EACH_WEEK):
                    question = practising.for_practice(learner, name, turn, rng)
                    slips = (name, number % 6) in (("add", 0), ("bond", 3))
                    at = time.time() - (WEEKS - week) * 7 * DAY + turn
                    attempt = question.attempt(_pretend(question, reach + week * 0.04, slips, rng), at)
                    learner.note(name, attempt)
                    log.add(db, [new_answer(attempt, child.id, "practice", name)._replace(offset=0)])
    return room


def _pretend(question: Question, reach: float, slips: bool, rng: Random) -> Choice:
    skill = SKILLS[question.skill]
    if slips and rng.random() < 0.8:
        return next(iter(skill.slips[0].gives(question.numbers)))
    knows = rng.random() < (0.95 if question.level <= reach * len(skill.levels) else 0.35)
    return question.answer if knows else rng.choice(question.choices)
