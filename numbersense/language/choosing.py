"""Which language is in use just now."""

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from numbersense.language.catalogue import ENGLISH, Language, in_folder, shipped

FOLDER_VARIABLE = "NUMBERSENSE_LANGUAGE_FOLDER"  # for trying a language that is not in the package


class _Locale(NamedTuple):
    in_use: Language | None = None
    adults: Language | None = None
    asked_for: Language | None = None


# `str(message)` takes no argument, so the locale is ambient, as in gettext. Nothing private depends on it.
_locale = ContextVar("locale", default=_Locale())  # noqa: B039


def asked_for() -> Language | None:
    """The language that was named outright, which comes before anybody's setting."""
    if named := _locale.get().asked_for:
        return named
    folder = os.environ.get(FOLDER_VARIABLE)
    return in_folder(folder) if folder else None


def current() -> Language:
    return _locale.get().in_use or asked_for() or ENGLISH


def at_hand() -> dict[str, Language]:
    """The languages in the package, and any that is being tried, by tag."""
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
    """The language of somebody who has that setting. "" gives the adult's."""
    return asked_for() or shipped().get(tag) or _locale.get().adults or ENGLISH


@contextmanager
def _changed(**languages: Language | None) -> Iterator[None]:
    token = _locale.set(_locale.get()._replace(**{name: new for name, new in languages.items() if new}))
    try:
        yield
    finally:
        _locale.reset(token)


def using(language: Language | None) -> AbstractContextManager[None]:
    """Inside the block, messages are put into that language. None changes nothing."""
    return _changed(in_use=language)


@contextmanager
def preferring(language: Language | None) -> Iterator[None]:
    """Inside the block, that is the adult's language, and so that of every child who has no setting."""
    with _changed(adults=language), using(for_setting("")):
        yield


def speaking(language: Language | None) -> AbstractContextManager[None]:
    """Inside the block, everybody gets that language, whatever their setting."""
    return _changed(asked_for=language, in_use=language)
