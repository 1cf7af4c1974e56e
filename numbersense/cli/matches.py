"""Who is who, on the command line."""

from collections.abc import Iterable, Sequence

from numbersense.core.checks import InputError
from numbersense.exchange import matching
from numbersense.exchange.matching import Match
from numbersense.language import msg, sentences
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


def line(db: Db, number: int, match: Match, new_answers: int | None = None) -> str:
    outcome = matching.outcome(db, match)
    who = msg("list-command.match", number=number, name=match.name, outcome=outcome)
    if new_answers is not None:
        who = msg("list-command.match-with-answers", number=number, name=match.name, outcome=outcome, count=new_answers)
    return f"  {sentences(who, match.note)}"
