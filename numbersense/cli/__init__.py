"""The `numbersense` command."""

import io
import sys
from collections.abc import Sequence

from numbersense import language
from numbersense.cli import languages
from numbersense.cli.arguments import parser
from numbersense.core.checks import ExplainedError
from numbersense.language import Text, msg
from numbersense.language.catalogue import ENGLISH


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal cannot show is no failure
    if not _language_is_usable():
        return 1
    with language.preferring(languages.mentioned(arguments) or languages.usual()):
        return _run(arguments)


def _run(arguments: Sequence[str] | None) -> int:
    try:
        options = parser().parse_args(arguments)
        with language.speaking(languages.settle(options)):
            options.run(options)
    except ExplainedError as error:
        return _fail(error.message)
    except BrokenPipeError:
        return 1
    except OSError as error:
        if error.filename:
            return _fail(msg("command.file-unusable", file=str(error.filename), cause=str(error.strerror)))
        return _fail(msg("command.some-file-unusable", cause=str(error.strerror)))
    return 0


def _language_is_usable() -> bool:
    """Tells a translator what is wrong with their folder."""
    if (chosen := language.current()) is ENGLISH:
        return True
    from numbersense.language import checking

    refusal = checking.why_unusable(chosen)
    with language.speaking(ENGLISH):
        for fault in [refusal] if refusal else checking.mistakes(chosen):
            _tell(fault)
    return not refusal


def _tell(message: Text) -> None:
    print(f"numbersense: {message}", file=sys.stderr)


def _fail(message: Text) -> int:
    _tell(message)
    return 1
