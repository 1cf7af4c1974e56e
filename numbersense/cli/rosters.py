"""`numbersense roster import`: its options answer whatever a class list leaves in doubt."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from numbersense.cli import matches
from numbersense.core.checks import InputError, clean_name, name_key, nearest, whole_number
from numbersense.exchange import rosters, sheets
from numbersense.exchange.class_lists import choices as asking
from numbersense.exchange.class_lists.choices import NO_COLUMN, NO_HEADINGS, Choices, NameColumns, Order
from numbersense.exchange.class_lists.entries import a_few, about_a_cell
from numbersense.exchange.class_lists.names import first_names
from numbersense.exchange.class_lists.reading import Roster, interpret
from numbersense.exchange.class_lists.source import ENCODINGS, MOST_BYTES, Source
from numbersense.exchange.matching import Outcome
from numbersense.language import Text, listed, msg, sentences
from numbersense.records.store import Db, Store

_MOST_QUOTED, _MOST_UNSURE, _LAST_ROW = 12, 3, 2**20
_PLACEHOLDER = "\0"
_COLUMN_HELP = {
    "--given": msg("list-command.help-given"),
    "--family": msg("list-command.help-family"),
    "--second-family": msg("list-command.help-second-family"),
    "--full": msg("list-command.help-full"),
}


def add_options(command: ArgumentParser) -> None:
    command.add_argument("file", type=Path)
    command.add_argument("--class", dest="class_name", required=True, metavar="NAME")
    command.add_argument("--preview", action="store_true", help=str(msg("list-command.help-preview")))
    year = command.add_mutually_exclusive_group().add_argument
    year("--move", action="store_true", help=str(msg("list-command.help-move")))
    year("--new", action="store_true", help=str(msg("list-command.help-new")))
    command.add_argument("--who", action="append", default=[], metavar="N=CHILD", help=str(matches.HELP))
    add = command.add_argument_group(str(msg("list-command.help-corrections"))).add_argument
    for flag, about in _COLUMN_HELP.items():
        add(flag, type=int, metavar="N", help=str(about))
    add("--headed", action="store_true", help=str(msg("list-command.help-headed")))
    add("--heading-row", type=int, metavar="N", help=str(msg("list-command.help-heading-row")))
    add("--order", choices=[order.value for order in Order], help=str(msg("list-command.help-order")))
    add("--only", action="append", metavar="CLASS", help=str(msg("list-command.help-only")))
    add("--class-column", type=int, metavar="N", help=str(msg("list-command.help-class-column")))
    add("--keep", default="", metavar="ROWS", help=str(msg("list-command.help-keep")))
    add("--skip", default="", metavar="ROWS", help=str(msg("list-command.help-skip")))
    add("--sheet", metavar="NAME", help=str(msg("list-command.help-sheet")))
    add("--encoding", metavar="NAME", help=str(msg("list-command.help-encoding")))


def run(options: Namespace) -> None:
    room = clean_name(options.class_name)
    sheets.refuse_if_too_large(options.file.stat().st_size, MOST_BYTES)
    source = Source(options.file.read_bytes(), known_encoding(options.encoding))
    choices = _choices(options, source)
    roster = interpret(source, room, choices)
    if options.headed and not roster.grid.heading:
        choices = replace(choices, heading_row=source.sheets(roster.encoding)[roster.sheet][1][0].number)
        roster = interpret(source, room, choices)
    if not isinstance(roster.question, asking.WhichEncoding | asking.WhichSheet | asking.WhichColumns):
        _check_that_they_apply(choices, roster)
    if roster.question:
        raise InputError(sentences(roster.question.message, _how_to_answer(roster)))
    if roster.problem:
        raise roster.problem
    with Store().reading() if options.preview else Store().writing() as db:
        plan = _plan(db, room, roster, options)
        lines = _lines(db, plan)
        if not options.preview:
            rosters.carry_out(db, room, plan)
    new, moved = rosters.summary(plan)
    outcome = "list-command.would-add" if options.preview else "list-command.added"
    print(msg(outcome, count=new + moved, room=room, members=plan.already_there))
    if moved:
        print(msg("list-command.known", count=moved))
    if plan.undecided:
        print(_who_are_they(plan, options))
    for line in lines:
        print(line)
    _print_ignored(roster)


def _print_ignored(roster: Roster) -> None:
    rows = roster.ignored_rows
    # A whole school's list leaves out thousands of rows, so each reason is translated once, with a placeholder.
    reasons = {row.reason for row in rows}
    lines = {reason: str(msg("list-command.ignored-row", row=_PLACEHOLDER, reason=reason.note)) for reason in reasons}
    for number, reason in rows:
        print(lines[reason].replace(_PLACEHOLDER, str(number)))
    if count := roster.ignored_notes:
        print(msg("list-command.ignored-notes", count=count))
    if roster.ignored_columns:
        print(msg("list-command.ignored-columns", columns=listed(roster.ignored_columns)))
    if roster.ignored_sheets:
        print(msg("list-command.ignored-sheets", sheets=listed(roster.ignored_sheets)))


def _plan(db: Db, room: str, roster: Roster, options: Namespace) -> rosters.Plan:
    plan = rosters.plan(db, room, roster.names)
    if options.move or options.new:
        plan = plan.moving() if options.move else plan.as_other_children()
    plan = replace(plan, matches=matches.as_chosen(db, plan.matches, options.who))
    if plan.undecided and not options.preview:
        raise InputError(sentences(msg("list-command.nothing-added"), _who_are_they(plan, options)))
    return plan


def _who_are_they(plan: rosters.Plan, options: Namespace) -> Text:
    place, first = next(iter(plan.undecided.items()))
    answers = (*(child.placed_handle for child in first.namesakes), Outcome.NEW, Outcome.NOBODY)
    flags = listed((f'--who "{place + 1}={answer}"' for answer in answers), msg("list-command.or"))
    return sentences(
        msg(
            "list-command.known-names",
            count=len(plan.undecided),
            names=_quoted(m.name for m in plan.undecided.values()),
        ),
        "" if options.move else msg("list-command.move-or-new"),
        msg("list-command.say-who", name=first.name, options=flags),
    )


def _lines(db: Db, plan: rosters.Plan) -> list[str]:
    """Only a name that is known here needs its number, for --who."""
    return [
        matches.line(db, number, match) if match.note or match.choice != Outcome.NEW else f"  {match.name}"
        for number, match in enumerate(plan.matches, 1)
    ]


def _choices(options: Namespace, source: Source) -> Choices:
    columns = NameColumns(
        _column("--given", options.given),
        _column("--family", options.family),
        _column("--second-family", options.second_family),
        _column("--full", options.full),
    )
    if columns != NameColumns() and not columns.are_enough:
        raise InputError(msg("list-command.given-needed"))
    keep, skip = _rows("--keep", options.keep), _rows("--skip", options.skip)
    if both := keep & skip:
        raise InputError(msg("list-command.kept-and-skipped", row=min(both)))
    if options.headed and options.heading_row == NO_HEADINGS:
        raise InputError(msg("list-command.headed-and-not"))
    return Choices(
        encoding=options.encoding,
        sheet=None if options.sheet is None else _sheet(options.sheet, source),
        heading_row=options.heading_row,
        columns=columns if columns.are_enough else None,
        order=Order(options.order) if options.order else None,
        class_column=_column("--class-column", options.class_column, lowest=NO_COLUMN + 1),
        classes=frozenset(options.only) if options.only else None,
        is_child=dict.fromkeys(keep, True) | dict.fromkeys(skip, False),
    )


def _column(flag: str, number: int | None, lowest: int = 1) -> int | None:
    """The adult counts columns from 1, and the code from 0."""
    if number is None:
        return None
    return whole_number("input.whole-option", number, lowest, sheets.WIDEST, option=flag) - 1


def known_encoding(name: str | None) -> str | None:
    try:
        b"name".decode(name or "ascii", "replace")
    except (LookupError, ValueError):
        raise InputError(msg("list-command.no-encoding", given=str(name), options=listed(ENCODINGS))) from None
    return name


def _sheet(wanted: str, source: Source) -> int:
    names = [name for name, _ in source.sheets(source.encoding)]
    for known in (map(name_key, names), map(str, range(1, len(names) + 1))):
        if name_key(wanted) in (keys := list(known)):
            return keys.index(name_key(wanted))
    if source.encoding:
        raise InputError(msg("list-command.no-sheets"))
    raise InputError(msg("list-command.no-sheet", given=wanted, options=_quoted(names)))


def _rows(flag: str, text: str) -> set[int]:
    numbers: set[int] = set()
    for part in filter(None, text.replace(" ", "").split(",")):
        span = re.fullmatch(r"(\d{1,7})(?:-(\d{1,7}))?", part)
        if not span or not 0 < int(span[1]) <= int(span[2] or span[1]) <= _LAST_ROW:
            raise InputError(msg("list-command.not-rows", flag=flag, given=part))
        numbers.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return numbers


def _check_that_they_apply(choices: Choices, roster: Roster) -> None:
    width = len(roster.grid.columns)
    if beyond := [at for at in (*(choices.columns or ()), choices.class_column) if at is not None and at >= width]:
        raise InputError(msg("list-command.no-column", column=beyond[0] + 1, count=width))
    if choices.is_child and not any(entry.row.number in choices.is_child for entry in roster.entries):
        raise InputError(msg("list-command.no-name-in-row", row=min(choices.is_child)))
    for wanted in choices.classes or ():
        if not roster.groups:
            raise InputError(msg("list-command.class-column-needed"))
        if not roster.groups.matching(wanted):
            known = roster.by_class
            there = msg("list-command.classes-there", classes=_quoted(known))
            raise InputError(sentences(msg("list-command.no-class", given=wanted), nearest(wanted, known), there))


def _how_to_answer(roster: Roster) -> Text:
    match roster.question:
        case asking.WhichEncoding(samples=samples):
            best, *others = samples
            each = [msg("list-command.encoding-option", encoding=name, sample=samples[name]) for name in others]
            if_not = msg("list-command.say-other-encoding", options=listed(each, msg("list-command.or")))
            return sentences(msg("list-command.say-encoding", encoding=best), if_not if others else "")
        case asking.WhichSheet():
            return msg("list-command.say-sheet", sheets=_quoted(roster.sheets))
        case asking.WhichClass():
            return msg("list-command.say-class", classes=_quoted(roster.by_class))
        case asking.WhichOrder(example=example, orders=orders):
            each = [
                msg("list-command.order-option", order=o.value, name=n) for n, o in first_names(example, orders).items()
            ]
            return msg("list-command.say-order", options=listed(each, msg("list-command.or")))
        case asking.WhichMarks(marks=marks):
            everyone = _spans({row for mark in marks for row in mark.names})
            return msg("list-command.say-marks", marks=_some(list(map(_marked, marks)), _MOST_QUOTED), rows=everyone)
        case asking.WhichRows(numbers=numbers):
            return msg("list-command.say-rows", rows=_unsure_rows(roster), numbers=_spans(numbers))
    titled = [f"{c.index + 1} {c.heading[:30] or c.sample[0][:30]}" for c in roster.grid.columns if c.counts]
    return msg("list-command.say-columns", columns=_quoted(titled))


def _unsure_rows(roster: Roster) -> Text:
    rows = [
        msg("list-command.unsure-row", row=entry.row.number, name=entry.as_written[:80], doubt=entry.doubt.note)
        for entry in roster.children
        if entry.doubt
    ]
    return _some(rows, _MOST_UNSURE)


def _marked(mark: asking.Mark) -> Text:
    names = a_few(list(mark.names.values()))
    note = about_a_cell(mark.column, mark.cell)
    return msg("list-command.marked", note=note, names=names, count=len(mark.names), rows=_spans(mark.names))


def _some(items: Sequence[Text], most: int) -> Text:
    more = [msg("list-command.unsure-more")] if len(items) > most else []
    return listed([*items[:most], *more], msg("list-command.unsure-between"))


def _spans(rows: Iterable[int]) -> str:
    """Rows in the form that --keep and --skip take, such as 3,7-9."""
    runs = ([row for _, row in run] for _, run in groupby(enumerate(sorted(rows)), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _quoted(options: Iterable[str]) -> Text:
    quoted = [f'"{option}"' for option in options]
    if len(quoted) > _MOST_QUOTED:
        quoted[_MOST_QUOTED:] = ["…"]
    return listed(quoted)
