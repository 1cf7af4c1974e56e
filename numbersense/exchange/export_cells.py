"""Checking an export's cells, and giving them as the log holds them."""

import re
from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import NamedTuple

from numbersense.core.answers import Way
from numbersense.core.checks import InputError, one_of
from numbersense.core.facts import Numbers
from numbersense.exchange import protecting, times
from numbersense.language import listed, msg
from numbersense.tutor.responses.by_hand import may_be_near
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill

LONGEST_LABEL = 40
_YES, _NO = {"1", "true", "yes", "y", "wahr", "vrai", "verdadero"}, {"0", "false", "no", "n", "falsch", "faux", "falso"}
_WHOLE = re.compile(r"0*([0-9]{1,4})(?:[.,]0+)?")


class Asked(NamedTuple):
    """A row's question and first try."""

    skill: str
    level: int
    numbers: str
    expected: str
    given: str | None  # None if the cell is spoilt
    right: bool
    helped: bool
    guided: bool | None
    way: str


ASKED = ("skill", "level", "numbers", "expected", "given", "right", "with_help", "guided", "way")


@lru_cache(50_000)
def question(
    name: str, level: str, written: str, stated: str, given: str, mark: str, helped: str, guided: str, way: str
) -> Asked:
    skill = SKILLS[one_of("unknown.skill", name.lower(), SKILLS)]
    numbers = _before_the_date(skill, written, stated) if protecting.is_a_date(written) else _numbers(skill, written)
    expected, given, right = str(skill.answer(numbers)), _choice(given), _flag("right", mark)
    if _choice(stated) not in ("", expected):
        raise InputError(msg("import.wrong-expected", numbers=written, expected=expected, stated=stated))
    way = _way(way)
    was_touched = skill.name == "number-line" and way in ("", Way.LINE) and bool(_WHOLE.fullmatch(given))
    if right and given not in ("", expected) and not (was_touched and may_be_near(int(given), numbers)):
        raise InputError(msg("import.wrong-mark", given=given, expected=expected))
    number, first_try = max(1, _whole("level", level or "1")), given if not given or _is_a_try(skill, given) else None
    was_helped, was_guided = _flag("with_help", helped or "0"), _flag("guided", guided) if guided else None
    written = " ".join(map(str, numbers))
    return Asked(skill.name, number, written, expected, first_try, right, was_helped, was_guided, way)


def retries(skill: str, cell: str) -> str | None:
    """None if the cell is spoilt."""
    tries = list(map(_choice, cell.split()))
    return " ".join(tries) if all(_is_a_try(SKILLS[skill], each) for each in tries) else None


def seconds(cell: str) -> float | None:
    with suppress(ValueError):
        if 0 <= (taken := float(cell.replace(",", "."))) < inf:
            return taken
    return None


def label(column: str, cell: str) -> str:
    """Checks a game's or a strategy's name. An unknown one is kept, since a later release may know more of them."""
    if len(cell) > LONGEST_LABEL or not cell.isprintable():
        raise InputError(msg("import.not-a-label", column=column, most=LONGEST_LABEL))
    return cell


def _numbers(skill: Skill, written: str) -> Numbers:
    numbers = tuple(_whole("numbers", part) for part in written.split())
    if len(numbers) not in skill.counts_of_numbers():
        raise InputError(msg("import.wrong-numbers", numbers=written, skill=skill.name))
    if not skill.can_ask(numbers):
        raise InputError(msg("import.cannot-be-asked", numbers=written, skill=skill.name))
    return numbers


def _before_the_date(skill: Skill, date: str, stated: str) -> Numbers:
    """Recovers numbers that became a date. 7/8/2026 was "7 8" or "7 8 26", and the stated answer shows which."""
    fitting = []
    if parts := times.NUMERIC.fullmatch(date):
        for written in (f"{parts[1]} {parts[3]}", f"{parts[1]} {parts[3]} {parts[4][-2:]}"):
            with suppress(InputError):
                if str(skill.answer(numbers := _numbers(skill, written))) == _choice(stated):
                    fitting.append(numbers)
    if len(fitting) != 1:
        raise InputError(msg("import.altered", column="numbers", cell=date))
    return fitting[0]


def _is_a_try(skill: Skill, choice: str) -> bool:
    return choice in skill.words if skill.words else bool(_WHOLE.fullmatch(choice))


def _way(cell: str) -> str:
    if cell.lower() not in ("", *Way):
        raise InputError(msg("import.not-a-way", cell=cell, ways=listed(way.value for way in Way)))
    return cell.lower()


def _choice(cell: str) -> str:
    return whole[1] if (whole := _WHOLE.fullmatch(cell)) else cell.lower()


def _whole(column: str, cell: str) -> int:
    if not _WHOLE.fullmatch(cell):
        raise InputError(msg("import.not-whole", column=column, cell=cell))
    return int(_choice(cell))


def _flag(column: str, cell: str) -> bool:
    if _choice(cell) not in _YES | _NO:
        raise InputError(msg("import.not-yes-or-no", column=column, cell=cell))
    return _choice(cell) in _YES
