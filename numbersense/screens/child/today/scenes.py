"""A job's scene. Before an answer it shows what the friend needs, and afterwards what that answer did."""

from typing import Any

from numbersense.characters import friends
from numbersense.characters.design import Design
from numbersense.core.facts import Choice
from numbersense.language import Message, Words
from numbersense.playing.island import Island
from numbersense.tutor.jobs import JOBS, job_of
from numbersense.tutor.pictures.stories import story_of
from numbersense.tutor.question import Question
from numbersense.tutor.responses.by_hand import ByHand
from numbersense.ui.tree import Node, art, el

OWLS_JOBS = ("picnic", "stall")  # their questions and stories name Owl
# The scenes of these skills would give the answer away, or are the same for any numbers.
WITHOUT_NUMBERS = ("count", "glance", "place-value", "story", "number-line", "half", "parity")


def host_of(job: str, island: Island) -> Design:
    """The friends share out the jobs among them."""
    if job in OWLS_JOBS or not island.friends:
        return friends.OWL
    return friends.design_of(island.friends[-1 - list(JOBS).index(job) % len(island.friends)])


def _drawn(place: str, host: Design, **details: Any) -> Node:
    design = {"body": host.body, "colour": host.colour, "parts": host.parts}
    return art("scene", place=place, host=design, **details)


def poster(place: str, host: Design) -> Node:
    """The place with no question in it."""
    return el(".scenery", _drawn(place, host), key="scene")


def waiting(question: Question, host: Design) -> Node:
    """Where the child's pieces will choose the numbers, the question's own are not shown."""
    is_hidden = question.skill in WITHOUT_NUMBERS or (question.task and question.task.own_numbers)
    numbers = None if is_hidden else question.numbers
    return el(".scenery", _drawn(job_of(question.skill).name, host, skill=question.skill, numbers=numbers), key="scene")


def _things_and_places(question: Question, given: Choice) -> tuple[int, int]:
    """The child's number is that of the things, except where they are asked how large a box the eggs need."""
    if isinstance(given, str) or isinstance(answer := question.answer, str):
        return 0, 0
    is_the_box = job_of(question.skill).name == "eggs" and not isinstance(question.response, ByHand)
    return (answer, given) if is_the_box else (given, answer)


def result(question: Question, given: Choice, host: Design, words: Words) -> Node:
    job, (things, places) = job_of(question.skill), _things_and_places(question, given)
    outcome = {"given": given, "isRight": question.is_right(given), "things": things, "places": places}
    thing = story_of(question.numbers).things if question.skill == "story" else job.counter
    details = {"skill": question.skill, "numbers": question.numbers, "thing": thing, "theme": words.theme}
    return el(".scenery", _drawn(job.name, host, **details, result=outcome), key="scene")


def verdict(question: Question, given: Choice, words: Words) -> Message:
    """What the friend says of it."""
    job, (things, places) = job_of(question.skill).name, _things_and_places(question, given)
    if question.is_right(given):
        return words(f"job.{job}-right", question.skill)
    is_counted = job not in ("kites", "pond", "picnic")
    return words(f"job.{job}-{('short' if things < places else 'spare') if is_counted else 'wrong'}", question.skill)
