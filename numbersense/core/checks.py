"""Checks on what people type, each with a message that names the cause and the fix."""

import difflib
import unicodedata
from collections.abc import Iterable

LONGEST_NAME = 80
_STROKED = str.maketrans("łøđ", "lod")  # Unicode does not take these apart


class InputError(ValueError):
    """Something a person gave cannot be used. The message is written for them."""


def nearest(given: str, options: Iterable[str]) -> str:
    """' Did you mean …?', or nothing when no option is close."""
    by_key = {name_key(option): option for option in options}
    close = difflib.get_close_matches(name_key(given), by_key, n=1, cutoff=0.5)
    return f' Did you mean "{by_key[close[0]]}"?' if close else ""


def one_of(what: str, given: object, options: Iterable[str]) -> str:
    known = list(options)
    if isinstance(given, str) and given in known:
        return given
    raise InputError(f"There is no {what} {given!r}.{nearest(str(given), known)} Choose from: {', '.join(known)}.")


def whole_number(what: str, given: object, low: int, high: int) -> int:
    if isinstance(given, int) and not isinstance(given, bool) and low <= given <= high:
        return given
    raise InputError(f"{what} must be a whole number from {low} to {high}, not {given!r}.")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def tidy(text: str) -> str:
    """One line, single spaces, and nothing that a file or a page cannot hold."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") or c in "\u200b\ufeff\ufffe\uffff" else c for c in text)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def clean_name(given: object) -> str:
    if not isinstance(given, str):
        raise InputError(f'A name must be text in quotes, such as "Child", not {given!r}.')
    name = tidy(given)
    if not name:
        raise InputError("The name is empty. Type a first name or a nickname.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"That name has {len(name)} letters. Shorten it to {LONGEST_NAME} or fewer.")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, Unicode form or the shape of an apostrophe."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.replace("’", "'").split())


def sort_key(name: str) -> str:
    """Puts Émile among the Es, and Łukasz among the Ls."""
    return unaccented(name_key(name)).translate(_STROKED)


def unaccented(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
