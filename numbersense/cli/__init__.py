"""The `numbersense` command."""

import io
import sys
from collections.abc import Sequence

from numbersense.cli.arguments import parser
from numbersense.core.checks import InputError
from numbersense.records.trouble import RecordsError


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal cannot show is no failure
    try:
        options = parser().parse_args(arguments)
        options.run(options)
    except (InputError, RecordsError) as error:
        return _fail(str(error))
    except BrokenPipeError:
        return 1
    except OSError as error:
        return _fail(
            f"{error.filename or 'A file'} cannot be used: {error.strerror}. Check the path, and that the disk "
            "has room."
        )
    return 0


def _fail(message: str) -> int:
    print(f"numbersense: {message}", file=sys.stderr)
    return 1
