"""Recording a question that everyone answered, from only the misses."""

from collections.abc import Mapping, Sequence
from typing import Any

from numbersense.answers import new_answer
from numbersense.checks import InputError
from numbersense.playing.saving import load_question
from numbersense.records import classes, log
from numbersense.records.classes import Class
from numbersense.records.store import Db

NO_ANSWER = "none"


def mark(db: Db, waiting: Mapping[str, Any], misses: Mapping[str, str]) -> list[str]:
    """`misses` has what each child who missed showed: a choice, "" if it was not noted, or NO_ANSWER.

    Returns the ids of the new answers.
    """
    if not classes.remove_unmarked(db, waiting["id"]):
        raise InputError("That question has been marked already, or taken back.")
    question = load_question(waiting["question"])
    ids = []
    for child in waiting["present"]:
        if (given := misses.get(child, question.answer)) != NO_ANSWER:
            answer = new_answer(question.attempt(given, waiting["at"]), child, waiting["game"], question.skill)
            log.save(db, answer)
            ids.append(answer.id)
    return ids


def unmark(db: Db, room: Class, waiting: Mapping[str, Any], answer_ids: Sequence[str]) -> None:
    log.remove(db, answer_ids)
    classes.add_unmarked(db, room, waiting["id"], waiting["at"], waiting)
