"""Giving an answer, for a child who is past choosing one."""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.tutor.responses.base import Response

WAYS: dict[str, Response] = {}  # saved games hold these names


def way_for(skill: str, numbers: Numbers, answer: int, rng: Random) -> str:
    return ""
