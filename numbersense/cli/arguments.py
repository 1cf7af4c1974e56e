"""The command's arguments."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from numbersense.cli import commands, matches, rosters
from numbersense.core.checks import InputError
from numbersense.paper.printing import SHEETS


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f'{message}. See "{self.prog} --help".')


def parser() -> ArgumentParser:
    top = Parser(
        prog="numbersense",
        description="A number-sense tutor for children of 5 to 8. With no command, it opens the app.",
    )
    top.set_defaults(run=commands.app, no_browser=False, port=None)
    _serving(top)
    verbs = top.add_subparsers(title="commands", metavar="COMMAND")

    lab = _command(verbs, "lab", commands.lab, "copy the lessons to your folder, and open them in JupyterLab")
    _serving(lab)
    lab.add_argument(
        "--folder", type=Path, default=Path.home() / "numbersense-lessons", help="where your lessons are kept"
    )

    report = _command(verbs, "report", commands.report, "a child's or a class's progress")
    report.add_argument("name")
    report.add_argument("--json", action="store_true")
    _dates(report)

    roster = verbs.add_parser("roster", help="class lists").add_subparsers(required=True, metavar="{import,list}")
    rosters.add_options(_command(roster, "import", rosters.run, "add the children in a text file or a spreadsheet"))
    listing = _command(roster, "list", commands.roster_list, "the children in a class")
    listing.add_argument("class_name", metavar="class")
    listing.add_argument("--json", action="store_true")

    export = _command(verbs, "export", commands.export_answers, "every answer, as .csv or .xlsx")
    export.add_argument("file", type=Path)
    export.add_argument("--class", dest="class_name", metavar="NAME")
    merging = _command(verbs, "import", commands.import_answers, "merge an export; no answer is added twice")
    merging.add_argument("file", type=Path)
    merging.add_argument("--dates", choices=["day-first", "month-first"], help="for dates such as 03/04/2026")
    merging.add_argument("--preview", action="store_true", help="show who would get what, and add nothing")
    merging.add_argument("--who", action="append", default=[], metavar="N=CHOICE", help=matches.HELP)

    _command(verbs, "backup", commands.back_up, "copy all the records to a file").add_argument("file", type=Path)
    _command(verbs, "restore", commands.restore, "replace the records with a backup").add_argument("file", type=Path)

    paper = _command(verbs, "print", commands.print_sheet, "boards, templates and reports, as PDF")
    paper.add_argument("sheet", help=", ".join(SHEETS))
    paper.add_argument("file", type=Path, help="the PDF to write")
    paper.add_argument("--name", "--class", help="a class for a tick sheet; a child or a class for a report")
    paper.add_argument("--paper", default="a4", help="a4 (the default) or letter")
    _dates(paper)
    return top


def _command(verbs: Any, name: str, run: Callable[[Namespace], None], about: str) -> ArgumentParser:
    command: ArgumentParser = verbs.add_parser(name, help=about, description=about)
    command.set_defaults(run=run)
    return command


def _serving(command: ArgumentParser) -> None:
    command.add_argument("--no-browser", action="store_true", default=SUPPRESS, help="only print the address")
    command.add_argument("--port", type=int, default=SUPPRESS)


def _dates(command: ArgumentParser) -> None:
    command.add_argument("--from", dest="first", default="", metavar="YYYY-MM-DD")
    command.add_argument("--to", dest="last", default="", metavar="YYYY-MM-DD")
