"""The `numbersense` command."""

import io
import sys
from collections.abc import Sequence

from numbersense.cli.arguments import parser
from numbersense.core.checks import InputError
from numbersense.language import Text, msg
from numbersense.records.trouble import RecordsError


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal cannot show is no failure
    try:
        options = parser().parse_args(arguments)
        options.run(options)
    except (InputError, RecordsError) as error:
        return _fail(error.message)
    except BrokenPipeError:
        return 1
    except OSError as error:
        if error.filename:
            return _fail(msg("command.file-unusable", file=str(error.filename), cause=str(error.strerror)))
        return _fail(msg("command.some-file-unusable", cause=str(error.strerror)))
    return 0


def _fail(message: Text) -> int:
    print(f"numbersense: {message}", file=sys.stderr)
    return 1
