"""`numbersense roster import`: its options answer whatever a class list leaves in doubt."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from numbersense.cli import matches
from numbersense.core.checks import InputError, clean_name, counted, name_key, nearest, whole_number
from numbersense.exchange import roster_reader, rosters, sheets
from numbersense.exchange.class_lists import choices as asking
from numbersense.exchange.class_lists.choices import NO_COLUMN, NO_HEADINGS, Choices, NameColumns, Order
from numbersense.exchange.class_lists.source import Source
from numbersense.exchange.formats.charsets import CHARSETS
from numbersense.exchange.matching import NEW
from numbersense.exchange.roster_reader import Roster
from numbersense.records.store import Db, Store

_MOST_QUOTED, _LAST_ROW = 12, 2**20
_COLUMNS = {"given": "first names", "family": "last names", "second-family": "second last names", "full": "whole names"}


def add_options(command: ArgumentParser) -> None:
    command.add_argument("file", type=Path)
    command.add_argument("--class", dest="class_name", required=True, metavar="NAME")
    command.add_argument("--preview", action="store_true", help="show who would be added, and add nobody")
    year = command.add_mutually_exclusive_group().add_argument
    year("--move", action="store_true", help="move children of these names from other classes, with their answers")
    year("--new", action="store_true", help="they are other children, who have the same names")
    command.add_argument("--who", action="append", default=[], metavar="N=CHILD", help=matches.HELP)
    add = command.add_argument_group("to answer a question, or correct the reading").add_argument
    for part, what in _COLUMNS.items():
        add(f"--{part}", type=int, metavar="N", help=f"the column with the {what}, counting from 1")
    add("--headed", action="store_true", help="the first row is headings")
    add("--heading-row", type=int, metavar="N", help="the row with the headings, or 0 for none")
    add("--order", choices=[order.value for order in Order], help="how whole names are written")
    add("--only", action="append", metavar="CLASS", help="a class to take, as the file spells it; may be repeated")
    add("--class-column", type=int, metavar="N", help="the column with the classes, or 0 to take every class")
    add("--keep", default="", metavar="ROWS", help="rows that are children in the class, such as 3,7-9")
    add("--skip", default="", metavar="ROWS", help="rows that are not")
    add("--sheet", metavar="NAME", help="a workbook's sheet, by name or number")
    add("--encoding", metavar="NAME", help="a text file's encoding, such as cp1250")


def run(options: Namespace) -> None:
    room = clean_name(options.class_name)
    sheets.refuse_if_too_large(options.file.stat().st_size, roster_reader.MOST_BYTES)
    source = Source(options.file.read_bytes())
    choices = _choices(options, source)
    roster = roster_reader.interpret(source, room, choices)
    if options.headed and not roster.table.heading:
        choices = replace(choices, heading_row=source.sheets(roster.encoding)[roster.sheet][1][0].number)
        roster = roster_reader.interpret(source, room, choices)
    if not isinstance(roster.question, asking.WhichEncoding | asking.WhichSheet | asking.WhichColumns):
        _check_that_they_apply(choices, roster)
    if roster.question:
        raise InputError(f"{roster.question} {_how_to_answer(roster)}")
    if roster.problem:
        raise roster.problem
    with Store().reading() if options.preview else Store().writing() as db:
        plan = _plan(db, room, roster, options)
        lines = _lines(db, plan)
        if not options.preview:
            rosters.carry_out(db, room, plan)
    new, moved = rosters.summary(plan)
    verb = "Would add" if options.preview else "Added"
    print(f"{verb} {new + moved} to {room}; {len(roster.names) - len(plan.names)} already there.")
    if moved:
        print(f"{moved} of them {'is' if moved == 1 else 'are'} known here, and any answers come too.")
    if options.preview and _is_in_doubt(plan, options):
        print(_move_or_new(plan))
    for line in (*lines, *(f"Ignored row {n}: {why}" for n, why in roster.ignored_rows)):
        print(line)
    for what, ignored in (("columns", roster.ignored_columns), ("sheets", roster.ignored_sheets)):
        if ignored:
            print(f"Ignored {what}: {', '.join(ignored)}")


def _plan(db: Db, room: str, roster: Roster, options: Namespace) -> rosters.Plan:
    plan = rosters.plan(db, room, roster.names)
    if _is_in_doubt(plan, options) and not options.preview:
        raise InputError(f"Nothing was added. {_move_or_new(plan)}")
    plan = plan.moving() if options.move else plan
    return replace(plan, matches=matches.as_chosen(db, plan.matches, options.who))


def _is_in_doubt(plan: rosters.Plan, options: Namespace) -> bool:
    return plan.is_a_new_year and plan.movers_have_answers and not (options.move or options.new)


def _move_or_new(plan: rosters.Plan) -> str:
    return (
        f"{counted(len(plan.movers), 'name')} in this list are already in another class. "
        "Add --move to move those children with their answers, or --new if these are other children."
    )


def _lines(db: Db, plan: rosters.Plan) -> list[str]:
    """Only a name that is known here needs its number, for --who."""
    return [
        matches.line(db, number, match) if match.note or match.choice != NEW else f"  {match.name}"
        for number, match in enumerate(plan.matches, 1)
    ]


def _choices(options: Namespace, source: Source) -> Choices:
    def column(flag: str, lowest: int = 1) -> int | None:
        number = getattr(options, flag.replace("-", "_"))
        return (
            None
            if number is None
            else whole_number("input.whole-option", number, lowest, sheets.WIDEST, option=f"--{flag}") - 1
        )

    encoding = _encoding(options.encoding) if options.encoding else None
    columns = NameColumns(*map(column, _COLUMNS))
    if columns != NameColumns() and not columns.are_enough:
        raise InputError("Add --given N for the first names, or use --full N.")
    keep, skip = _rows("--keep", options.keep), _rows("--skip", options.skip)
    if both := keep & skip:
        raise InputError(f"Row {min(both)} is in both --keep and --skip. Take it out of one.")
    if options.headed and options.heading_row == NO_HEADINGS:
        raise InputError("--headed says that there are headings, and --heading-row 0 that there are none. Use one.")
    return Choices(
        encoding=encoding,
        sheet=None if options.sheet is None else _sheet(options.sheet, source, encoding),
        heading_row=options.heading_row,
        columns=columns if columns.are_enough else None,
        order=Order(options.order) if options.order else None,
        class_column=column("class-column", lowest=NO_COLUMN + 1),
        classes=frozenset(options.only) if options.only else None,
        is_child=dict.fromkeys(keep, True) | dict.fromkeys(skip, False),
    )


def _encoding(name: str) -> str:
    try:
        b"name".decode(name, "replace")
    except (LookupError, ValueError):
        raise InputError(f'There is no encoding "{name}". Choose from: {", ".join(CHARSETS)}.') from None
    return name


def _sheet(wanted: str, source: Source, encoding: str | None) -> int:
    names = [name for name, _ in source.sheets(encoding)]
    for known in (map(name_key, names), map(str, range(1, len(names) + 1))):
        if name_key(wanted) in (keys := list(known)):
            return keys.index(name_key(wanted))
    if source.encodings:
        raise InputError("That file is text, and has no sheets. Leave out --sheet.")
    raise InputError(f'There is no sheet "{wanted}". Choose from: {_quoted(names)}.')


def _rows(flag: str, text: str) -> set[int]:
    numbers: set[int] = set()
    for part in filter(None, text.replace(" ", "").split(",")):
        span = re.fullmatch(r"(\d{1,7})(?:-(\d{1,7}))?", part)
        if not span or not 0 < int(span[1]) <= int(span[2] or span[1]) <= _LAST_ROW:
            raise InputError(f'{flag} takes row numbers, such as 3,7-9, not "{part}".')
        numbers.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return numbers


def _check_that_they_apply(choices: Choices, roster: Roster) -> None:
    width = len(roster.table.columns)
    if beyond := [at for at in (*(choices.columns or ()), choices.class_column) if at is not None and at >= width]:
        raise InputError(f"There is no column {beyond[0] + 1}: that list has {width}. Count from 1.")
    if choices.is_child and not any(entry.row.number in choices.is_child for entry in roster.entries):
        raise InputError(f"Row {min(choices.is_child)} has no name in it. Count rows as a spreadsheet does.")
    for wanted in choices.classes or ():
        if not roster.groups:
            raise InputError("--only needs a column of classes. Say which it is with --class-column N.")
        if not roster.groups.matching(wanted):
            known = roster.class_sizes
            raise InputError(f'That list has no class "{wanted}".{nearest(wanted, known)} It has {_quoted(known)}.')


def _how_to_answer(roster: Roster) -> str:
    match roster.question:
        case asking.WhichEncoding(samples=samples):
            return f"Say with {' or '.join(f'--encoding {name} ({sample})' for name, sample in samples.items())}."
        case asking.WhichSheet():
            return f"Say with --sheet NAME: {_quoted(roster.sheets)}."
        case asking.WhichClass():
            return f"Say with --only CLASS ({_quoted(roster.class_sizes)}), or take them all with --class-column 0."
        case asking.WhichOrder():
            return "Say with --order family-first or --order given-first."
        case asking.WhichRows(numbers=numbers):
            unsure = [entry for entry in roster.children if entry.doubt][:3]
            shown = "; ".join(f'Row {entry.row.number}, "{entry.as_written[:80]}": {entry.doubt}' for entry in unsure)
            rows = ",".join(map(str, numbers))
            return f"{shown}{'; and more' * (len(numbers) > 3)}. Say with --keep {rows} or --skip {rows}."
    titled = [f"{c.index + 1} {c.heading[:30] or c.sample[0][:30]}" for c in roster.table.columns if c.counts]
    return (
        "Say with --given N and --family N (and --second-family N), or --full N; add --headed if row 1 is headings. "
        f"The columns are: {_quoted(titled)}."
    )


def _quoted(options: Iterable[str]) -> str:
    listed = [f'"{option}"' for option in options]
    return ", ".join(listed[:_MOST_QUOTED]) + ", …" * (len(listed) > _MOST_QUOTED)
