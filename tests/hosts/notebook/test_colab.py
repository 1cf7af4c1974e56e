"""With a stand-in for Colab's `drive.mount`, which asks, and then makes "My Drive" or raises."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import numbersense as ns
from numbersense.hosts.notebook import colab
from tests.helpers import play_out


class Colab:
    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch, self.asked = folder, monkeypatch, 0
        monkeypatch.setitem(sys.modules, "google.colab", SimpleNamespace(drive=SimpleNamespace(mount=self._mount)))
        monkeypatch.setattr(colab, "DRIVE", folder / "drive")

    def _mount(self, mountpoint):
        self.asked += 1
        if not self.allows:
            raise ValueError("mount failed")
        Path(mountpoint, "My Drive").mkdir(parents=True, exist_ok=True)

    def start(self, machine, allows=True):
        self.allows = allows
        self.monkeypatch.setenv("XDG_DATA_HOME", str(self.folder / machine))
        self.monkeypatch.delenv("NUMBERSENSE_HOME", raising=False)
        colab._ask_for_drive.cache_clear()


@pytest.fixture
def session(tmp_path, monkeypatch):
    return Colab(tmp_path, monkeypatch)


def test_it_asks_before_the_first_game_and_the_records_outlast_the_machine(session, capsys):
    session.start("monday")
    table = ns.practice("Mia")
    assert (session.asked, "allow this notebook" in capsys.readouterr().out) == (1, True)
    play_out(table, most=3)
    session.start("tuesday")
    assert (len(ns.answers("Mia")), len(ns.answers()), session.asked) == (3, 3, 2)


def test_after_a_no_it_plays_and_warns_and_a_later_yes_keeps_those_answers(session, capsys):
    session.start("monday", allows=False)
    for _ in range(2):
        play_out(ns.practice("Mia"), most=1)
        assert "will be deleted" in capsys.readouterr().out
    session.start("monday")
    ns.report()
    session.start("tuesday")
    assert len(ns.answers("Mia")) == 2


def test_a_folder_that_was_named_is_left_alone(session, capsys):
    ns.play("Mia")
    assert (session.asked, capsys.readouterr().out) == (0, "")
