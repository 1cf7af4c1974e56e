"""Looking words up in vocabulary.toml, whatever their case, accents and spacing."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from numbersense.core.checks import unaccented

_WITHOUT_A_PLAIN_FORM = str.maketrans({"ı": "i", "ł": "l", "ø": "o", "đ": "d"})  # noqa: RUF001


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
def headings() -> dict[str, str]:
    return {key(heading): kind for kind, listed in _file()["headings"].items() for heading in listed.split()}


@cache
def _file() -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))
