"""What each command does."""

import json
import os
import tempfile
from argparse import Namespace
from pathlib import Path

from numbersense import lesson_files
from numbersense.checks import InputError, clean_name, whole_number
from numbersense.exchange import export, merge, roster_reader, rosters, sheets
from numbersense.paper import printing
from numbersense.records import backup, classes
from numbersense.records.store import Store
from numbersense.reports.child import ChildReport, tell
from numbersense.reports.school import ClassReport, report_on
from numbersense.reports.scores import Period


def app(options: Namespace) -> None:
    from numbersense.server import launch

    launch.app(options.port, not options.no_browser)


def lab(options: Namespace) -> None:
    from numbersense.server import launch

    lesson_files.copy_to(options.folder)
    # A new family goes straight to the first game; later visits open the page that says what is next.
    first = lesson_files.notebooks()[0] if Store().path.exists() else lesson_files.lessons()[0].path
    launch.lab(options.folder / first.name, options.port, not options.no_browser)


def report(options: Namespace) -> None:
    with Store().reading() as db:
        found = report_on(db, clean_name(options.name), Period.between(options.first, options.last))
    if options.json:
        print(json.dumps(found.as_json(), indent=2))
    elif isinstance(found, ClassReport):
        print(f"{found.room.name}, right first time:")
        for child in found.children:
            hard = ", ".join(s.skill.title for s in child.skills.values() if s.status == "Needs help")
            print(f"  {child.child.name:<28}{child.score!s:<22}{hard and f'Needs help: {hard}'}".rstrip())
    else:
        _print_child(found)


def _print_child(found: ChildReport) -> None:
    print(f"{found.child.name}, right first time: {found.score}")
    for s in found.skills.values():
        print(f"  {s.skill.title:<18}{s.score!s:<22}{f'level {s.level:<4}{s.status}' if s.attempts else ''}".rstrip())
    print(*(tell(habit, found.child.name) for habit in found.habits), f"Next: {found.next_step}", sep="\n")


def roster_import(options: Namespace) -> None:
    room = clean_name(options.class_name)
    columns = {part: getattr(options, part) for part in roster_reader.NAME_PARTS}
    chosen = {part: whole_number(f"--{part}", n, 1, sheets.WIDEST) - 1 for part, n in columns.items() if n is not None}
    try:
        roster = roster_reader.read(_read(options.file, roster_reader.MOST_BYTES), room, chosen, options.headed)
    except roster_reader.WhichColumns as question:
        raise InputError(
            f"{question} Say with --given N and --family N, or --full N; add --headed if row 1 is headings."
        ) from None
    with Store().reading() if options.preview else Store().writing() as db:
        new = (rosters.newcomers if options.preview else rosters.add)(db, room, roster.names)
    print(
        f"{'Would add' if options.preview else 'Added'} {len(new)} to {room}; {len(roster.names) - len(new)} "
        "already there."
    )
    for line in (*(f"  {name}" for name in new), *(f"Ignored row {n}: {why}" for n, why in roster.ignored_rows)):
        print(line)
    if roster.ignored_columns:
        print(f"Ignored columns: {', '.join(roster.ignored_columns)}")


def roster_list(options: Namespace) -> None:
    with Store().reading() as db:
        members = classes.members(db, classes.find(db, options.class_name))
    if options.json:
        print(json.dumps([{"given": child.given, "family": child.family} for child in members], indent=2))
    else:
        print(*(child.name for child in members), sep="\n")


def export_answers(options: Namespace) -> None:
    if (kind := options.file.suffix.lower().lstrip(".")) not in export.FORMATS:
        raise InputError(f'"{options.file.name}" must end in .csv or .xlsx.')
    with Store().reading() as db:
        data = export.export(db, kind, options.class_name)
    _write(options.file, data)


def import_answers(options: Namespace) -> None:
    day_first = None if options.dates is None else options.dates == "day-first"
    print(merge.merge(Store(), _read(options.file, merge.MOST_BYTES), day_first))


def back_up(options: Namespace) -> None:
    _write(options.file, backup.make(Store()))


def restore(options: Namespace) -> None:
    kept = backup.restore(Store(), options.file.read_bytes())
    print("Restored." + (f" The earlier records are kept as {kept}." if kept else ""))


def print_sheet(options: Namespace) -> None:
    if options.file.suffix.lower() != ".pdf":
        raise InputError(f'"{options.file.name}" must end in .pdf. To say whose sheet it is, use --name.')
    period = Period.between(options.first, options.last)
    _write(options.file, printing.pdf(Store(), options.sheet, options.name, options.paper, period))


def _read(path: Path, most_bytes: int) -> bytes:
    sheets.refuse_if_too_large(path.stat().st_size, most_bytes)
    return path.read_bytes()


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all, and for its owner's eyes only."""
    if path.resolve() == Store().path.resolve():
        raise InputError("That is the records file itself. Choose another name.")
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent}. Make it, or choose another.")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / path.name
        draft.touch(mode=0o600)
        draft.write_bytes(data)
        os.replace(draft, path)
    print(f"Wrote {path}")
