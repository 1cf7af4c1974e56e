"""Picking the wording that suits a theme and a situation."""

from enum import StrEnum
from functools import cache

from numbersense.language.catalogue import ENGLISH
from numbersense.language.messages import Message, Value, msg


class Theme(StrEnum):
    BATTLE = "battle"
    GENTLE = "gentle"  # balloons for hearts, and skittles for soldiers


class Words:
    def __init__(self, theme: Theme = Theme.BATTLE) -> None:
        self.theme = theme

    def __call__(self, key: str, /, *variants: str, **values: Value) -> Message:
        """The message for the first `key-variant` that exists, or else `key`, in the theme's form if it has one."""
        return msg(_best_key(key, variants, self.theme), **values)


@cache
def _best_key(key: str, variants: tuple[str, ...], theme: Theme) -> str:
    key = next(filter(ENGLISH.has, (f"{key}-{variant}" for variant in variants)), key)
    return f"{key}-{theme}" if ENGLISH.has(f"{key}-{theme}") else key
