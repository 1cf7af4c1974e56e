"""The language that a command speaks."""

import os
from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress

from numbersense.core.checks import language_named
from numbersense.language import Language, first_known
from numbersense.records import documents, languages
from numbersense.records.store import Store

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def usual() -> Language | None:
    """The adult's setting, or else the terminal's, as there is no browser to ask."""
    terminals = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    return first_known([documents.adults_language(Store()) or "", terminals])


def mentioned(arguments: Sequence[str] | None) -> Language | None:
    """The value of --language. It is found before the rest is parsed, so that help and refusals are in it too."""
    finder = ArgumentParser(add_help=False, exit_on_error=False)
    finder.add_argument("--language", default="")
    with suppress(ArgumentError):
        return first_known([finder.parse_known_args(arguments)[0].language])
    return None


def settle(options: Namespace) -> Language | None:
    """The command's language, if any. For the app and the lab, --language is saved as the adult's instead."""
    if own := language_named(options.own_language):
        languages.save_adults(Store(), own.tag)
    return language_named(options.language)
