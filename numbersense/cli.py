"""The `numbersense` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from numbersense import lesson_files
from numbersense.checks import InputError
from numbersense.records.children import find
from numbersense.records.store import RecordsError, Store
from numbersense.reports.child import child_report, tell


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except (InputError, RecordsError, OSError) as error:
        print(f"numbersense: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="numbersense", description="A number-sense tutor for children of 5 to 8.")
    commands = parser.add_subparsers(required=True)
    lab = commands.add_parser("lab", help="open the lessons in JupyterLab")
    lab.add_argument("--no-browser", action="store_true")
    lab.add_argument("--port", type=int)
    lab.add_argument("--folder", type=Path, default=Path.home() / "numbersense-lessons")
    lab.set_defaults(run=_lab)
    report = commands.add_parser("report", help="a child's progress")
    report.add_argument("name")
    report.add_argument("--json", action="store_true")
    report.set_defaults(run=_report)
    return parser


def _lab(options: argparse.Namespace) -> None:
    from numbersense.server import launch

    lesson_files.copy_to(options.folder)
    # A new family goes straight to the first game; later visits open the page that says what is next.
    first = lesson_files.notebooks()[0] if Store().path.exists() else lesson_files.lessons()[0].path
    launch.lab(options.folder / first.name, options.port, not options.no_browser)


def _report(options: argparse.Namespace) -> None:
    with Store().reading() as db:
        report = child_report(db, find(db, options.name))
    if options.json:
        print(json.dumps(report.as_json(), indent=2))
        return
    print(f"{report.child.name}, right first time: {report.score}")
    for s in report.skills.values():
        print(f"  {s.skill.title:<18}{s.score!s:<20}" + (f"level {s.level:<4}{s.status}" if s.attempts else ""))
    print(*(tell(habit, report.child.name) for habit in report.habits), f"Next: {report.next_step}", sep="\n")
