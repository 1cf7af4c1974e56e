"""Which language is in use just now."""

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

from numbersense.language.catalogue import ENGLISH, Language, in_folder, shipped

FOLDER_VARIABLE = "NUMBERSENSE_LANGUAGE_FOLDER"  # for trying a language that is not in the package
_in_use: ContextVar[Language | None] = ContextVar("language in use", default=None)
_adults: ContextVar[Language | None] = ContextVar("adult's language", default=None)
_asked_for: ContextVar[Language | None] = ContextVar("language asked for", default=None)


def asked_for() -> Language | None:
    """The one that was named outright, which comes before anybody's setting."""
    if named := _asked_for.get():
        return named
    folder = os.environ.get(FOLDER_VARIABLE)
    return in_folder(folder) if folder else None


def current() -> Language:
    return _in_use.get() or asked_for() or ENGLISH


def at_hand() -> dict[str, Language]:
    """By tag: those in the package, and one that is being tried."""
    own = asked_for()
    return shipped() | {own.tag: own} if own else shipped()


def first_known(tags: Iterable[str]) -> Language | None:
    """es-MX and es_ES.UTF-8 both find es."""
    for tag in tags:
        whole = tag.partition(".")[0].replace("_", "-").lower()
        for name in (whole, whole.partition("-")[0]):
            if found := next((language for own, language in shipped().items() if own.lower() == name), None):
                return found
    return None


def for_setting(tag: str) -> Language:
    """For somebody whose setting that is. "" gives the adult's."""
    return asked_for() or shipped().get(tag) or _adults.get() or ENGLISH


@contextmanager
def _setting(variable: ContextVar[Language | None], language: Language | None) -> Iterator[None]:
    token = variable.set(language or variable.get())
    try:
        yield
    finally:
        variable.reset(token)


def using(language: Language | None) -> AbstractContextManager[None]:
    """Meanwhile, for one person's words."""
    return _setting(_in_use, language)


@contextmanager
def preferring(language: Language | None) -> Iterator[None]:
    """Meanwhile, for the adult and for each child who has no setting."""
    with _setting(_adults, language), using(for_setting("")):
        yield


@contextmanager
def speaking(language: Language | None) -> Iterator[None]:
    """Meanwhile, for everybody."""
    with _setting(_asked_for, language), using(language):
        yield
