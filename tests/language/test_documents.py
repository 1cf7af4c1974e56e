"""Paper and lessons in another language."""

import json

import pytest

from numbersense.cli import main
from numbersense.core import lesson_files
from numbersense.language import Language, speaking
from numbersense.language.choosing import FOLDER_VARIABLE
from numbersense.paper import games, printing
from numbersense.paper.sheet import Sheet
from numbersense.records.store import Store
from tests.helpers import failure
from tests.paper.pdf import texts


def language_with(folder, **files):
    folder.mkdir()
    for stem, text in files.items():
        (folder / f"{stem.replace('_', '-')}.ftl").write_text(text, encoding="utf-8")
    return Language(folder)


def test_long_rules_shrink_to_fit_their_page(tmp_path):
    with speaking(language_with(tmp_path / "de", rule_sheet=f"ball-throw = {'Wirf den Ball. ' * 120}")):
        games.rules(sheet := Sheet("letter"))
    assert sheet.y <= sheet.bottom


@pytest.mark.parametrize("words", ["After", "אחרי"])
def test_the_marks_round_a_value_do_not_print(words, tmp_path):
    with speaking(language_with(tmp_path / "he", tick_sheet=f"note = {words} {{ $last }}")):
        (page,) = texts(printing.pdf(Store(), "tick-sheet"))
    assert not set(page) & set("?\u2068\u2069")


def test_a_language_has_its_own_lessons_or_else_the_shipped_ones(tmp_path):
    shipped, second, spanish = lesson_files.lessons(), lesson_files.cells_of(2), language_with(tmp_path / "es")
    with speaking(spanish):
        assert lesson_files.lessons() == shipped
        notebook = json.loads(shipped[0].read_bytes())
        notebook["cells"][0]["source"] = "# Contar"
        (spanish.folder / "lessons").mkdir()
        (spanish.folder / "lessons" / shipped[0].name).write_text(json.dumps(notebook))
        assert (lesson_files.cells_of(1)[0].source, lesson_files.cells_of(2)) == ("# Contar", second)
    assert lesson_files.lessons() == shipped


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("es", None, "no .ftl files"),
        ("spanish", b"play = Jugar", "not a language's tag"),
        ("es", b"new = Ni\xf1o", "UTF-8"),
    ],
)
def test_a_folder_that_cannot_be_used_is_refused(name, content, told, tmp_path, monkeypatch, capsys):
    if content:
        (tmp_path / name).mkdir()
        (tmp_path / name / "home.ftl").write_bytes(content)
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / name))
    assert told in failure(capsys, "--no-browser")


def test_a_translators_mistakes_are_named_and_the_command_goes_on(room, tmp_path, monkeypatch, capsys):
    spanish = language_with(tmp_path / "es", hom="a = b", home="play = Jugar\nplai = x\nnew = { $nombre }\nsay = {\n")
    monkeypatch.setenv(FOLDER_VARIABLE, str(spanish.folder))
    assert main(["roster", "list", "Room 4"]) == 0
    assert capsys.readouterr().err.splitlines() == [
        "numbersense: hom.ftl: English has no file of that name, so it is not used.",
        'numbersense: home.ftl, line 2: English has no message "plai", so it is not used.',
        "numbersense: home.ftl, line 3: the English message has no $nombre. Check its spelling.",
        "numbersense: home.ftl, line 4: this message cannot be read. Check its = and its brackets.",
    ]
