import numbersense as ns
from numbersense.cli import main
from numbersense.core import lesson_files
from tests.helpers import command, play_out


def test_a_misspelt_name_is_one_line_on_standard_error(capsys):
    play_out(ns.play("Amelia"), most=1)
    assert main(["report", "Amelai"]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err == 'numbersense: There are no records for "Amelai". Did you mean "Amelia"?\n'


def test_not_asked_is_never_zero_per_cent(capsys):
    play_out(ns.play("Mia"), most=1)
    printed = command(capsys, "report", "Mia")
    assert "1 of 1" in printed
    assert "Not asked yet" in printed
    assert "%" not in printed


def test_an_edited_lesson_is_kept(tmp_path):
    edited = tmp_path / lesson_files.notebooks()[0].name
    edited.write_text("my notes")
    lesson_files.copy_to(tmp_path)
    assert edited.read_text() == "my notes"
    assert len(list(tmp_path.glob("*.ipynb"))) == len(lesson_files.notebooks())
