"""Looking words up in vocabulary.toml, whatever their case, accents and spacing."""

import re
import tomllib
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files

from numbersense.core.checks import unaccented

_WITHOUT_A_PLAIN_FORM = str.maketrans({"ı": "i", "ł": "l", "ø": "o", "đ": "d"})  # noqa: RUF001


class Kind(StrEnum):
    """What a column holds. Most are keys of the vocabulary's headings."""

    UNKNOWN = ""  # the only one that is false
    GIVEN = "given"
    FAMILY = "family"
    SECOND_FAMILY = "second_family"
    NAME = "name"
    NAME_OR_GIVEN = "name_or_given"
    FULL = "full"
    PREFIX = "prefix"
    ID = "id"
    LOGIN = "login"
    ROLE = "role"
    STATUS = "status"
    LEAVING = "leaving"
    CLASS = "class"
    YEAR = "year"
    OTHER = "other"
    TEACHER = "teacher"
    STAFF = "staff"


def words_in(text: str) -> list[str]:
    plain = text if text.isascii() else unaccented(text)
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).lower())


@lru_cache(2**12)
def keys_in(text: str) -> tuple[str, ...]:
    return tuple(word.casefold().translate(_WITHOUT_A_PLAIN_FORM) for word in words_in(text))


def key(text: str) -> str:
    return "".join(keys_in(text))


@cache
def known(*kinds: str) -> frozenset[str]:
    return frozenset(key(word) for kind in kinds for word in _file()["words"][kind].split())


def is_one(text: str, *kinds: str) -> bool:
    return key(text) in known(*kinds)


def mentions(text: str, *kinds: str) -> bool:
    return is_one(text, *kinds) or not known(*kinds).isdisjoint(keys_in(text))


@cache
def headings() -> dict[str, Kind]:
    return {key(heading): Kind(kind) for kind, listed in _file()["headings"].items() for heading in listed.split()}


@cache
def _file() -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))
