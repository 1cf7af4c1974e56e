"""Checks on what people type, each with a message that names the cause and the fix."""

import unicodedata
from collections.abc import Iterable
from typing import TypeVar

from numbersense.language import Language, Message, Text, at_hand, first_known, listed, msg, sentences

Option = TypeVar("Option", bound=str)
LONGEST_NAME = 80
_STROKED = str.maketrans("łøđ", "lod")  # Unicode does not split these into a letter and an accent


class ExplainedError(Exception):
    """An error whose message is written for a person, who is shown it in place of a traceback."""

    def __init__(self, message: Text) -> None:
        super().__init__(str(message))
        self.message = message


class InputError(ExplainedError, ValueError):
    """Something a person gave cannot be used."""


def nearest(given: str, options: Iterable[str]) -> Message | None:
    """A "Did you mean…?" message with the closest option, or None if none is close."""
    import difflib

    by_key = {name_key(option): option for option in options}
    close = difflib.get_close_matches(name_key(given), by_key, n=1, cutoff=0.5)
    return msg("unknown.nearest", nearest=by_key[close[0]]) if close else None


def one_of(refusal: str, given: object, options: Iterable[Option], **values: str) -> Option:
    """Returns the option that equals `given`, so an enum gives its member. Otherwise raises the message `refusal`."""
    known = list(options)
    if isinstance(given, str) and given in known:
        return next(option for option in known if option == given)
    offer = msg("unknown.options", options=listed(known))
    raise InputError(sentences(msg(refusal, given=repr(given), **values), nearest(str(given), known), offer))


def language_named(given: object) -> Language | None:
    """The language with that tag, ignoring a region as in "es-MX". None gives None."""
    if given is None:
        return None
    return first_known([str(given)]) or at_hand()[one_of("unknown.language", given, at_hand())]


def whole_number(refusal: str, given: object, low: int, high: int, **values: str) -> int:
    if isinstance(given, int) and not isinstance(given, bool) and low <= given <= high:
        return given
    raise InputError(msg(refusal, given=repr(given), low=low, high=high, **values))


def tidy(text: str) -> str:
    """The text on one line with single spaces, and without characters that a file or a page cannot hold."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") or c in "\u200b\ufeff\ufffe\uffff" else c for c in text)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def clean_name(given: object) -> str:
    if not isinstance(given, str):
        raise InputError(msg("input.name-not-text", given=repr(given)))
    name = tidy(given)
    if not name:
        raise InputError(msg("input.name-empty"))
    if len(name) > LONGEST_NAME:
        raise InputError(msg("input.name-too-long", length=len(name), most=LONGEST_NAME))
    return name


def name_key(name: str) -> str:
    """A key that is equal for names that differ only in case, spacing, Unicode form or the shape of an apostrophe."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.replace("’", "'").split())


def sort_key(name: str) -> str:
    """A key that sorts Émile among the Es, and Łukasz among the Ls."""
    return unaccented(name_key(name)).translate(_STROKED)


def unaccented(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
