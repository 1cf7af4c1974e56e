"""Every language in the package is whole."""

import json
import re
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from numbersense.core import lesson_copies, lesson_files
from numbersense.language import Words, msg, shipped, speaking
from numbersense.language.catalogue import ENGLISH
from numbersense.language.checking import mistakes
from numbersense.language.marks import COUNT, STEP
from numbersense.screens.child import asking
from numbersense.tutor.choosing import practising
from numbersense.tutor.course import LESSONS
from tests.language import walk
from tests.pieces.hands import beats
from tests.speech.lines import listen, without_clips
from tests.tutor.test_questions import pinned_at

SPANISH = shipped()["es"]
PROJECTORS_KEYS = set("adfgmpruwx")


@pytest.fixture(params=[tag for tag in shipped() if tag != "en"])
def language(request):
    with speaking(shipped()[request.param]):
        yield shipped()[request.param]


def test_it_has_every_message_and_no_other(language):
    assert set(language.keys) ^ set(ENGLISH.keys) == set()
    assert list(map(str, mistakes(language))) == []


def test_each_message_has_the_same_placeholders(language):
    assert [key for key in ENGLISH.keys if language.variables(key) != ENGLISH.variables(key)] == []


@pytest.mark.sweep
def test_no_screen_falls_back_on_english_or_lacks_a_clip(language, room, monkeypatch, caplog):
    heard, fallen_back, in_english = listen(monkeypatch), set(), ENGLISH.marked
    monkeypatch.setattr(ENGLISH, "marked", lambda key, *values: fallen_back.add(key) or in_english(key, *values))
    language.format.cache_clear()
    language.marked.cache_clear()
    ENGLISH.format("common.language", ())  # the list of languages names each in its own
    assert {scene["language"] for _, scene in walk.everything(room)} == {language.tag}
    assert fallen_back - {"common.language", "check.goal"} == set()
    assert [record for record in caplog.records if record.name == "numbersense"] == []
    assert len(heard) > 1000
    assert without_clips(language.tag, heard) == set()


@pytest.mark.parametrize("tag", shipped())
def test_a_lessons_marks_are_the_tutors_moves(tag):
    """A line with marks has one for each move, and perhaps one for the answer."""
    marked = 0
    for lesson in LESSONS.values():
        for part, slides in (("watch", lesson.watch), ("other", lesson.other_way)):
            for number, slide in enumerate(slides, 1):
                with speaking(shipped()[tag]):
                    line = lesson.says(f"{part}-{number}-then").marked() if slide.plays else ""
                moves = len(list(beats(slide.shows))) if slide.plays else 0
                assert line.count(STEP) in (0, moves, moves + (slide.plays and slide.shows.mat.is_secret)), line
                assert not slide.is_performed or slide.shows.steps
                assert COUNT not in line
                marked += STEP in line
    assert marked > 30


def test_answers_keys_clash_with_nothing(language):
    for words in (("higher", "same", "lower"), ("even", "odd"), ("heads", "tails")):
        keys = [key for word in words for key in str(msg(f"choice.{word}-keys")).split()]
        assert len(keys) == len(set(keys) - PROJECTORS_KEYS)


def test_each_notebook_is_translated_and_runs_the_same_code(language):
    def code(path):
        cells = [cell.source for cell in lesson_files.cells_in(path) if cell.kind == "code"]
        return [re.sub(r'#.*|"[^"\n]*"', "", source).split() for source in cells]

    listed = lesson_copies.SHIPPED.read_text("utf-8").splitlines()
    for own in lesson_files.notebooks():
        english = lesson_files.FOLDER / own.name
        assert own.parent == language.folder / "lessons"
        assert code(own) == code(english)
        assert json.loads(own.read_bytes())["metadata"] == json.loads(english.read_bytes())["metadata"]
        assert f"{lesson_copies.fingerprint(own)} {own.name}" in listed


@pytest.mark.parametrize(
    ("skill", "numbers", "sentence"),
    [
        ("compare", (5, 3), "¿5 es mayor, menor o igual que 3?"),
        ("parity", (7,), "¿El 7 es par o impar?"),
        ("add", (12, 7), "12 más 7, ¿cuánto es?"),
        ("difference", (7, 12), "Compara 12 con 7. ¿Cuántos más tiene el mayor?"),
        ("subtract", (14, 3), "14 menos 3, ¿cuánto es?"),
        ("bond", (5, 3), "En total hay 5. Una parte tiene 3. ¿Y la otra?"),
        ("groups", (1, 5), "1 grupo de 5."),
        ("groups", (2, 5), "2 grupos de 5."),
    ],
)
def test_spanish_questions(skill, numbers, sentence):
    question = replace(practising.for_practice(pinned_at(1), skill, 0, Random(0)), numbers=numbers)
    with speaking(SPANISH):
        assert str(asking.sentence(Words(), "ask", question)).startswith(sentence)


def test_dates_follow_the_language():
    with speaking(SPANISH):
        assert str(msg("chart.day", day=date(2026, 1, 5))) == "5 ene"
        assert str(msg("family-page.printed", day=date(2026, 1, 5))) == "Impreso el 5 de enero de 2026."
