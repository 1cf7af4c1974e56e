"""Cutting lines into phrases, serving them, and keeping their folder up to date."""

import base64
import json
import shutil

import pytest

import numbersense as ns
from numbersense.language import Language, shipped
from numbersense.language.choosing import FOLDER_VARIABLE
from numbersense.recording import clips
from numbersense.recording.__main__ import main
from numbersense.speech.voice import Unrecorded, voice_of
from tests.helpers import Viewer


@pytest.mark.parametrize(
    ("tag", "text", "readings"),
    [
        ("en", "What is 3 plus 4?", ["what is 3 plus 4?"]),
        ("en", "Is 5 higher than 2, lower, or the same?", ["is 5 higher than 2,", "lower,", "or the same?"]),
        ("en", "What is 12 plus 7?", ["what is 12,", "plus 7?"]),
        ("en", "What is 347 plus 100?", ["what is", "300 and", "47,", "plus", "100."]),
        ("es", "3 más 4, ¿cuánto es?", ["3 más 4,", "cuánto es?"]),
        ("es", "12 más 7, ¿cuánto es?", ["12,", "más 7,", "cuánto es?"]),
        ("es", "Toca el 121.", ["toca el", "ciento", "21."]),
        ("es", "Tienes 1 corazón.", ["tienes un corazón."]),
        ("es", "Tienes 21 estrellas.", ["tienes", "veintiuna,", "estrellas."]),
        ("es", "Tienes 31 soldados.", ["tienes", "treinta y un,", "soldados."]),
    ],
)
def test_a_line_is_cut_where_a_speaker_could_pause(tag, text, readings):
    voice = voice_of(shipped()[tag])
    assert [voice.reading(clip.phrase) for clip in voice.clips(text)] == readings


def test_a_line_is_said_whole_or_not_at_all():
    with pytest.raises(Unrecorded):
        voice_of(shipped()["en"]).clips("What is 3 plus 4? Ask the giraffe.")


def asked_for(lines):
    viewer = Viewer(ns.play("Mia"))
    return json.loads(viewer.navigator.receive({"act": "clips", "lines": lines}))["recordings"]


def test_a_browser_gets_the_clips_that_it_asks_for_and_no_scene_holds_any():
    (recording,) = asked_for([["es", "3 más 4, ¿cuánto es?"]])
    assert [base64.b64decode(sound)[:4] for sound, _ in recording["clips"]] == [b"OggS", b"OggS"]
    assert "T2dnU" not in json.dumps(Viewer(ns.play("Mia")).scene)


@pytest.mark.parametrize(
    "lines",
    [None, "es", [["es"]], [[1, 2]], [["../en", "3"]], [["en", "../common.ftl"]], [["en", "1 " * 999]], [["en", "?"]]],
)
def test_a_bad_request_gets_no_clips(lines):
    assert [recording for recording in asked_for(lines) if recording["clips"]] == []


@pytest.fixture
def copy(fast_folder):
    return shutil.copytree(shipped()["es"].folder, fast_folder / "es")


def test_only_the_clips_whose_text_changed_are_remade(copy):
    path = copy / "child" / "today.ftl"
    path.write_text(path.read_text("utf-8").replace("goodbye = ", "goodbye = ¡Hasta mañana!\nunused = "), "utf-8")
    to_record, to_remove = clips.changes(Language(copy))
    assert (list(to_record.values()), len(to_remove)) == (["hasta mañana!"], 1)


@pytest.mark.sweep
def test_with_nothing_to_record_the_command_needs_no_model(copy, monkeypatch, capsys):
    (copy / "voice" / "0123456789.opus").touch()
    before = {path.name: path.stat().st_mtime_ns for path in (copy / "voice").iterdir() if path.stat().st_size}
    monkeypatch.setenv(FOLDER_VARIABLE, str(copy))
    assert main(["es"]) == 0
    assert {path.name: path.stat().st_mtime_ns for path in (copy / "voice").iterdir()} == before
    assert main(["fr"]) == 1
    assert "voice.toml" in capsys.readouterr().err
