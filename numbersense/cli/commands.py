"""What each command does."""

import json
import os
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from numbersense.cli import matches, reports, rosters
from numbersense.core import lesson_copies, lesson_files
from numbersense.core.checks import InputError
from numbersense.core.files import replacing
from numbersense.exchange import export, merge
from numbersense.exchange.whose import Whose
from numbersense.language import listed, msg, preferring, sentences
from numbersense.paper import printing
from numbersense.records import backup, children, classes, documents, games
from numbersense.records.children import Child
from numbersense.records.store import Db, Store
from numbersense.records.trouble import RecordsError
from numbersense.reports.child import ChildReport
from numbersense.reports.school import ClassReport, report_on
from numbersense.reports.scores import Period


def app(options: Namespace) -> None:
    from numbersense.hosts.server import launch

    launch.app(options.port, not options.no_browser, _shared(options))


def lab(options: Namespace) -> None:
    from numbersense.hosts.server import launch

    # With no setting, the browser picks the language later. It will probably be that of the lessons already there.
    with preferring(None if documents.adults_language(Store()) else lesson_copies.language_of(options.folder)):
        lesson_copies.bring_up_to_date(options.folder)
    launch.lab(
        options.folder / _first_page(options.folder).name, options.port, not options.no_browser, _shared(options)
    )


def _shared(options: Namespace) -> str:
    """The pupils' address, if --share asks for one."""
    if options.share_on is not None:
        from numbersense.hosts.tablets import addresses

        addresses.parsed(options.share_on)
        os.environ[addresses.VARIABLE] = options.share_on  # for Use tablets too, here and in kernels
    if options.share is None:
        return ""
    from numbersense.hosts.tablets import starting

    with Store().reading() as db:
        class_id = classes.find(db, options.share).id if options.share else None
    return starting.share(Store(), class_id).address


def _first_page(folder: Path) -> Path:
    """A new family goes straight to the first lesson, and one that left a game goes back. Others see what is next."""
    if not Store().path.exists():
        return lesson_files.lessons()[0]
    with suppress(RecordsError), Store().reading() as db:
        left = games.left_unfinished(db)
        if left and (notebook := lesson_copies.to_carry_on(folder, left.game["rules"].get("number"))):
            return notebook
    return lesson_files.notebooks()[0]


def write_site(options: Namespace) -> None:
    from numbersense.hosts.site.building import folder

    for lack in folder.write(options.folder, options.pyodide):
        print(f"numbersense: {lack}", file=sys.stderr)
    print(msg("site-command.wrote", folder=str(options.folder)))


def report(options: Namespace) -> None:
    with Store().reading() as db:
        found = report_on(db, options.name, Period.between(options.first, options.last))
        if isinstance(found, ChildReport):
            _mention_namesakes(db, options.name, found.child)
    if options.json:
        print(json.dumps(found.as_json(), indent=2))
    elif isinstance(found, ClassReport):
        reports.print_class(found)
    else:
        reports.print_child(found)


def _mention_namesakes(db: Db, name: str, found: Child) -> None:
    if others := [child for child in children.namesakes(db, name) if child != found]:
        handles = listed(msg("command.quoted", name=child.placed_handle) for child in others)
        print(msg("command.namesakes", child=found.label, others=handles), file=sys.stderr)


def roster_list(options: Namespace) -> None:
    with Store().reading() as db:
        members = classes.members(db, classes.find(db, options.class_name))
    if options.json:
        print(json.dumps([{"given": child.given, "family": child.family} for child in members], indent=2))
    else:
        print(*(child.name for child in members), sep="\n")


def export_answers(options: Namespace) -> None:
    if (kind := options.file.suffix.lower().lstrip(".")) not in export.FORMATS:
        raise InputError(msg("command.not-a-spreadsheet", file=options.file.name))
    whose = _whose(options)
    with _draft_of(options.file) as draft:
        holds = export.export(Store(), kind, whose, draft)
    print(holds)


def _whose(options: Namespace) -> Whose:
    with Store().reading() as db:
        if options.child is None:
            return None if options.class_name is None else classes.find(db, options.class_name)
        child = children.find(db, options.child)
        _mention_namesakes(db, options.child, child)
        return child


def import_answers(options: Namespace) -> None:
    store, day_first = Store(), None if options.dates is None else options.dates == "day-first"
    with tempfile.TemporaryDirectory() as folder:
        preview = merge.preview(
            store, options.file, Path(folder, "staged"), day_first, rosters.known_encoding(options.encoding)
        )
        with store.reading() as db:
            chosen = matches.as_chosen(db, preview.matches, options.who)
        preview = merge.with_matches(store, preview, chosen)
        with store.reading() as db:
            lines = [
                matches.line(db, number, match, share.answers)
                for number, (share, match) in enumerate(zip(preview.shares, preview.matches, strict=True), 1)
                if options.preview or match.note
            ]
        if options.preview:
            would = msg("command.would-add", count=preview.coming, there=preview.already_there)
            print(sentences(would, preview.notes, msg("command.change-a-line")))
        elif names := preview.guessed_names:
            raise InputError(msg("command.confirm-spelling", names=listed(names[:10])))
        else:
            print(merge.carry_out(store, preview).message)
    for line in lines:
        print(line)


def back_up(options: Namespace) -> None:
    with _draft_of(options.file) as draft:
        backup.make(Store(), draft)


def restore(options: Namespace) -> None:
    kept = backup.restore(Store(), options.file)
    print(msg("records-page.restored-and-kept", file=str(kept)) if kept else msg("records-page.restored"))


def print_sheet(options: Namespace) -> None:
    if options.file.suffix.lower() != ".pdf":
        raise InputError(msg("command.not-a-pdf", file=options.file.name))
    period = Period.between(options.first, options.last)
    with _draft_of(options.file) as draft:
        draft.write_bytes(printing.pdf(Store(), options.sheet, options.name, options.paper, period, options.skill))
    if warning := printing.name_warning(Store(), options.name):
        print(f"numbersense: {warning}", file=sys.stderr)


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """The file is written whole or not at all, and only its owner can read it."""
    if path.resolve() == Store().path.resolve():
        raise InputError(msg("command.is-the-records"))
    if not path.parent.is_dir():
        raise InputError(msg("command.no-folder", folder=str(path.parent)))
    with replacing(path, private=True) as draft:
        yield draft
    print(msg("command.wrote", path=str(path)))
