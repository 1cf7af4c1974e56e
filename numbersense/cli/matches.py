"""Who is who, on the command line."""

from collections.abc import Iterable, Sequence

from numbersense.core.checks import InputError
from numbersense.exchange import matching
from numbersense.exchange.matching import Match
from numbersense.records.store import Db

HELP = 'who the name numbered N in the preview is: "new", "nobody", or a child here. It can be repeated.'


def as_chosen(db: Db, matches: Sequence[Match], choices: Iterable[str]) -> list[Match]:
    changed = list(matches)
    for choice in choices:
        number, _, answer = choice.partition("=")
        if not (number.isdecimal() and 1 <= int(number) <= len(matches) and answer.strip()):
            raise InputError(f'--who takes a number from the preview and a choice, such as 1=new, not "{choice}".')
        changed[int(number) - 1] = matching.chosen(db, matches[int(number) - 1], answer.strip())
    return changed


def line(db: Db, number: int, match: Match, about: str = "") -> str:
    return f"  {number}. {match.name}{about}: {matching.outcome(db, match)}. {match.note}".rstrip()
