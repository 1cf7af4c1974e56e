"""Marking a question that the whole class answered. The teacher ticks only the children who missed it."""

from collections.abc import Mapping
from typing import NamedTuple

from numbersense.core.answers import Way, new_id
from numbersense.core.checks import InputError
from numbersense.language import msg
from numbersense.playing.manner import Manner
from numbersense.playing.saving import load_question
from numbersense.records import children, class_questions, log, rounds
from numbersense.records.children import Child
from numbersense.records.class_questions import ClassQuestion
from numbersense.records.classes import Class
from numbersense.records.store import Db, Store

NO_ANSWER = "none"


class Marking(NamedTuple):
    """The result of marking one question, with the id that is needed to undo it."""

    id: str
    asked: ClassQuestion
    right: int = 0
    missed: int = 0
    silent: int = 0


def still_here(db: Db, asked: ClassQuestion) -> list[Child]:
    """The children who were asked, except any who have since been deleted or whose card has been entered."""
    entered = {id for id, answer in rounds.answers(db, asked.id).items() if answer.way == Way.CARD}
    present = dict.fromkeys(child for id in asked.present if (child := children.with_id(db, id)))
    return [child for child in present if child.id not in entered]


def by_current_id(db: Db, misses: Mapping[str, str]) -> dict[str, str]:
    """Updates the ids, since a child may have been merged into another after the misses were ticked."""
    return {child.id: given for id, given in misses.items() if (child := children.with_id(db, id))}


def tick(store: Store, question_id: str, misses: Mapping[str, str]) -> None:
    """Saves the misses that have been ticked so far, without logging any answers."""
    with store.writing() as db:
        class_questions.set_misses(db, question_id, misses)


def mark(store: Store, room: Class, question_id: str, misses: Mapping[str, str]) -> Marking:
    """Logs everyone's answers. `misses` maps each child who missed to a choice, "" if not noted, or NO_ANSWER."""
    with store.writing() as db:
        class_questions.set_misses(db, question_id, misses)  # so that the ticks come back after an Undo
        return _save_answers(db, _claim(db, room, question_id), misses)


def skip(store: Store, room: Class, question_id: str) -> Marking:
    with store.writing() as db:
        return _claim(db, room, question_id)


def unmark(store: Store, marking: Marking) -> None:
    with store.writing() as db:
        if not class_questions.set_marking(db, marking.asked.id, "", was=marking.id):
            raise InputError(msg("marking.cannot-undo"))
        log.take_back_marking(db, marking.asked.id)


def stands(db: Db, marking: Marking) -> bool:
    """Whether the marking still holds. An undo on the projector cancels it, but dropping an old question does not."""
    if (now := class_questions.marking_of(db, marking.asked.id)) is not None:
        return now == marking.id
    return bool(marked_answers(db, marking.asked.id)) or not marking.right + marking.missed


def marked_answers(db: Db, question_id: str) -> int:
    return sum(answer.way == Way.MARKED for answer in rounds.answers(db, question_id).values())


def _claim(db: Db, room: Class, question_id: str) -> Marking:
    """Takes a question off the waiting list, so that no other window marks it too."""
    asked = next((each for each in class_questions.unmarked(db, room.id) if each.id == question_id), None)
    id = new_id()
    if not asked or not class_questions.set_marking(db, asked.id, id, was=""):
        raise InputError(msg("marking.not-waiting"))
    return Marking(id, asked)


def _save_answers(db: Db, marking: Marking, misses: Mapping[str, str]) -> Marking:
    asked, question = marking.asked, load_question(marking.asked.question)
    log.take_back_marking(db, asked.id)  # an import may have brought answers to it already
    shown, present = by_current_id(db, misses), still_here(db, asked)
    answers = [shown.get(child.id, question.answer) for child in present]
    for child, given in zip(present, answers, strict=True):
        if given != NO_ANSWER:
            answer = Manner(Way.MARKED).answer(question, given, child.id, asked.game, asked.at)
            log.save(db, answer._replace(question=asked.id))
    right, silent = answers.count(question.answer), answers.count(NO_ANSWER)
    return marking._replace(right=right, missed=len(answers) - right - silent, silent=silent)
