import numbersense as ns
from numbersense.cli import main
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
