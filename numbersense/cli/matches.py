"""Who is who, on the command line."""

from collections.abc import Iterable, Sequence

from numbersense.core.checks import InputError
from numbersense.exchange import matching
from numbersense.exchange.matching import Match
from numbersense.language import Text, msg, sentences
from numbersense.records.store import Db

HELP = msg("list-command.help-who")


def as_chosen(db: Db, matches: Sequence[Match], choices: Iterable[str]) -> list[Match]:
    changed = list(matches)
    for choice in choices:
        number, _, answer = choice.partition("=")
        if not (number.isdecimal() and 1 <= int(number) <= len(matches) and answer.strip()):
            raise InputError(msg("list-command.not-who", given=choice))
        changed[int(number) - 1] = matching.chosen(db, matches[int(number) - 1], answer.strip())
    return changed


def line(db: Db, number: int, match: Match, about: Text = "") -> str:
    """As it is printed. `about` follows the name directly, so it brings its own space and brackets."""
    who = msg("list-command.match", number=number, name=match.name, about=about, outcome=matching.outcome(db, match))
    return f"  {sentences(who, match.note)}"
