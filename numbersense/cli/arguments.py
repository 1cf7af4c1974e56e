"""The command's arguments."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from numbersense.cli import commands, matches, rosters
from numbersense.core.checks import InputError
from numbersense.language import Text, listed, msg, shipped
from numbersense.paper.printing import Paper, SheetKind
from numbersense.tutor.skills import SKILLS

_LANGUAGES = "|".join(shipped())


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(msg("command.misused", problem=message, command=self.prog))


def parser() -> ArgumentParser:
    top = Parser(prog="numbersense", description=str(msg("usage.about")))
    top.set_defaults(run=commands.app, no_browser=False, port=None, language=None, own_language=None)
    top.set_defaults(share=None, share_on=None)
    _serving(top)
    verbs = top.add_subparsers(title=str(msg("usage.commands")), metavar=str(msg("usage.any-command")))

    lab = _command(verbs, "lab", commands.lab, msg("usage.lab"))
    _serving(lab)
    lab.add_argument(
        "--folder", type=Path, default=Path.home() / "numbersense-lessons", help=_help(msg("usage.folder"))
    )

    site = _command(verbs, "site", commands.write_site, msg("usage.site"))
    site.add_argument("folder", type=Path, metavar=str(msg("usage.any-folder")))
    site.add_argument("--pyodide", type=Path, metavar=str(msg("usage.any-folder")), help=_help(msg("usage.pyodide")))

    report = _command(verbs, "report", commands.report, msg("usage.report"))
    report.add_argument("name")
    report.add_argument("--json", action="store_true")
    _dates(report)

    roster = verbs.add_parser("roster", help=_help(msg("usage.roster")))
    roster_verbs = roster.add_subparsers(required=True, metavar="{import,list}")
    rosters.add_options(_command(roster_verbs, "import", rosters.run, msg("usage.roster-import")))
    listing = _command(roster_verbs, "list", commands.roster_list, msg("usage.roster-list"))
    listing.add_argument("class_name", metavar="class")
    listing.add_argument("--json", action="store_true")

    export = _command(verbs, "export", commands.export_answers, msg("usage.export"))
    export.add_argument("file", type=Path)
    whose, name = export.add_mutually_exclusive_group(), str(msg("usage.any-name"))
    whose.add_argument("--child", metavar=name, help=_help(msg("usage.one-child")))
    whose.add_argument("--class", dest="class_name", metavar=name, help=_help(msg("usage.one-class")))
    merging = _command(verbs, "import", commands.import_answers, msg("usage.import"))
    merging.add_argument("file", type=Path)
    merging.add_argument("--dates", choices=["day-first", "month-first"], help=_help(msg("usage.dates")))
    merging.add_argument("--encoding", metavar=name, help=_help(msg("list-command.help-encoding")))
    merging.add_argument("--preview", action="store_true", help=_help(msg("usage.preview")))
    merging.add_argument(
        "--who", action="append", default=[], metavar=str(msg("usage.any-choice")), help=_help(matches.HELP)
    )

    _command(verbs, "backup", commands.back_up, msg("usage.backup")).add_argument("file", type=Path)
    _command(verbs, "restore", commands.restore, msg("usage.restore")).add_argument("file", type=Path)

    paper = _command(verbs, "print", commands.print_sheet, msg("usage.print"))
    paper.add_argument("sheet", help=_help(listed(SheetKind)))
    paper.add_argument("file", type=Path, help=_help(msg("usage.pdf")))
    paper.add_argument("--name", "--class", help=_help(msg("usage.whose")))
    paper.add_argument("--paper", default=Paper.A4, help=_help(msg("usage.paper")))
    paper.add_argument("--skill", help=_help(msg("usage.skill", skills=listed(SKILLS))))
    _dates(paper)
    return top


def _help(text: Text) -> str:
    """argparse takes a per cent sign for the start of a placeholder."""
    return str(text).replace("%", "%%")


def _command(verbs: Any, name: str, run: Callable[[Namespace], None], about: Text) -> ArgumentParser:
    command: ArgumentParser = verbs.add_parser(name, help=_help(about), description=str(about))
    command.set_defaults(run=run)
    if run is not commands.lab:
        command.add_argument("--language", metavar=_LANGUAGES, help=_help(msg("usage.language")))
    return command


def _serving(command: ArgumentParser) -> None:
    command.add_argument("--no-browser", action="store_true", default=SUPPRESS, help=_help(msg("usage.no-browser")))
    command.add_argument("--port", type=int, default=SUPPRESS)
    room, share, share_on = str(msg("usage.any-class")), _help(msg("usage.share")), _help(msg("usage.share-on"))
    command.add_argument("--share", nargs="?", const="", default=SUPPRESS, metavar=room, help=share)
    command.add_argument("--share-on", default=SUPPRESS, metavar=str(msg("usage.any-address")), help=share_on)
    own = _help(msg("usage.own-language"))
    command.add_argument("--language", dest="own_language", default=SUPPRESS, metavar=_LANGUAGES, help=own)


def _dates(command: ArgumentParser) -> None:
    command.add_argument("--from", dest="first", default="", metavar=str(msg("usage.any-date")))
    command.add_argument("--to", dest="last", default="", metavar=str(msg("usage.any-date")))
