"""Recording a question that everyone answered, from only the misses."""

from collections.abc import Mapping
from typing import NamedTuple

from numbersense.core.answers import new_answer, new_id
from numbersense.core.checks import InputError
from numbersense.playing.saving import load_question
from numbersense.records import children, class_questions, log
from numbersense.records.children import Child
from numbersense.records.class_questions import ClassQuestion
from numbersense.records.store import Db

NO_ANSWER = "none"
NOT_WAITING = "That question has been marked in another window, or taken back. Nothing more was saved."


class Marking(NamedTuple):
    """What was saved."""

    id: str
    asked: ClassQuestion
    right: int = 0
    missed: int = 0
    silent: int = 0


def still_here(db: Db, asked: ClassQuestion) -> list[Child]:
    """Those who were asked, each once, without any who have been deleted since."""
    return list(dict.fromkeys(child for id in asked.present if (child := children.with_id(db, id))))


def mark(db: Db, asked: ClassQuestion, misses: Mapping[str, str]) -> Marking:
    """`misses` has what each child who missed showed: a choice, "" if it was not noted, or NO_ANSWER."""
    marking, question = skip(db, asked), load_question(asked.question)
    log.take_back(db, asked.id)  # any that an import has brought
    shown = {child.id: given for id, given in misses.items() if (child := children.with_id(db, id))}
    present = still_here(db, asked)
    answers = [shown.get(child.id, question.answer) for child in present]
    for child, given in zip(present, answers, strict=True):
        if given != NO_ANSWER:
            answer = new_answer(question.attempt(given, asked.at), child.id, asked.game, question.skill)
            log.save(db, answer._replace(question=asked.id))
    right, silent = answers.count(question.answer), answers.count(NO_ANSWER)
    return marking._replace(right=right, missed=len(answers) - right - silent, silent=silent)


def skip(db: Db, asked: ClassQuestion) -> Marking:
    marking = Marking(new_id(), asked)
    if not class_questions.set_marking(db, asked.id, marking.id, was=""):
        raise InputError(NOT_WAITING)
    return marking


def unmark(db: Db, marking: Marking) -> None:
    if not class_questions.set_marking(db, marking.asked.id, "", was=marking.id):
        raise InputError("That question has been taken back, or its game has gone, so this cannot be undone here.")
    log.take_back(db, marking.asked.id)
