"""Whatever a child hears has its clips, in every language that has a voice."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

import numbersense as ns
from numbersense.games import GAMES
from numbersense.language import Theme, Words, msg, shipped, speaking
from numbersense.recording import clips
from numbersense.recording.script import heard_keys
from numbersense.screens.child import asking
from numbersense.screens.child.talk import Talk
from numbersense.tutor.choosing import practising
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from numbersense.ui.protocol import sent
from numbersense.ui.screen import Frame
from numbersense.ui.tree import el
from tests.helpers import Viewer, pairs, swept
from tests.journeys import entry_scenes
from tests.language import walk
from tests.speech.lines import heard_in, listen, recorded, without_clips
from tests.tutor.solving import TASKS
from tests.tutor.test_questions import pinned_at

MOST_BYTES = 9_000_000
# Where a question comes from in a game, which can change its words.
ABOUT = (
    "", "own-dice", "hearts", "soldiers", "totals", "dice", "running", "final", "rolled", "spent", "throw", "sum",
    "attack", "both-sides", "beats", "short", "quick", "falling", "hop", "spring", "puddle", "bricks", "check", "job",
)  # fmt: skip


@pytest.fixture(params=["en", "es"])
def tag(request):
    with speaking(shipped()[request.param]):
        yield request.param


def test_the_clips_are_those_that_the_messages_need(tag):
    to_record, to_remove = clips.changes(shipped()[tag])
    assert (sorted(to_record.values()), to_remove) == ([], []), "Run: python -m numbersense.recording"


def test_a_voice_is_small_and_every_clip_is_opus(tag):
    sounds = [path.read_bytes() for path in (shipped()[tag].folder / "voice").iterdir()]
    assert 0 < sum(map(len, sounds)) <= MOST_BYTES
    assert all(sound.startswith(b"OggS") and b"OpusHead" in sound[:40] for sound in sounds)


@pytest.mark.sweep
def test_every_screen_in_english(room, monkeypatch):
    """tests/language/test_spanish.py does the same on its own walk, for the other languages."""
    heard = listen(monkeypatch)
    for _ in walk.everything(room):
        pass
    assert len(heard) > 1000
    assert without_clips("en", heard) == set()


@pytest.mark.parametrize("tag", ["en", *swept("es")], indirect=True)
@pytest.mark.parametrize(("game", "theme"), pairs(GAMES, Theme))
def test_every_game_in_both_themes(tag, game, theme, open_records):
    dice = "real" if theme == "gentle" else "screen"
    table, rng = ns.play("Mia", "Ben", game=game, theme=theme, dice=dice, hearts=3, seed=2), Random(2)
    viewer, heard = Viewer(table), set()
    for _ in range(150):
        heard.update(text for frame in viewer.scene["frames"] for text in heard_in(frame))
        if table.phase == "over":
            break
        viewer.move(f"answer {table.question.answer}" if table.question else rng.choice(viewer.moves))
    assert len(heard) > 10
    assert [text for text in heard if "Mia" in text or "Ben" in text] == []
    assert without_clips(tag, heard) == set()


@pytest.mark.parametrize("tag", ["en", *swept("es")], indirect=True)
@pytest.mark.parametrize(("skill", "theme"), pairs(SKILLS, Theme))
def test_every_question_hint_and_praise_at_every_level(tag, skill, theme):
    heard, rng = set(), Random(theme)
    for level, about in product(range(1, len(SKILLS[skill].levels) + 1), ABOUT):
        words, question = Words(theme), replace(practising.for_practice(pinned_at(level), skill, 0, rng), about=about)
        miss = rng.choice([given for given in question.choices if given != question.answer])
        panels = [asking.open_question(words, question, Tries([miss] * misses)) for misses in range(3)]
        panels += [asking.praise(words, question, 1), asking.open_question(words, question, Tries(), talk=Talk.BRIEF)]
        heard.update(text for panel in panels for text in recorded(sent(Frame(el(""), panel.say))["lines"]))
        heard.update(str(step.ask) for step in question.hint().steps if step.ask)
    assert without_clips(tag, heard) == set()


def test_every_task_and_every_answer_to_a_move(tag, open_records):
    heard = set()
    for case in TASKS.values():
        table = entry_scenes.asking(*case)
        viewer = Viewer(table)
        for given in (None, *(choice for choice in table.question.choices if choice != table.question.answer))[:2]:
            scene = viewer.move(f"answer {given}") if given is not None else viewer.scene
            heard.update(heard_in(scene["frames"][-1]))
    assert len(heard) > 80
    assert without_clips(tag, heard) == set()


def test_any_number_that_can_be_typed(tag):
    assert without_clips(tag, map(str, range(10_000))) == set()


def test_no_recorded_line_holds_a_name(tag):
    language = shipped()[tag]
    named = [key for key in heard_keys() if "name" in language.variables(key)]
    values = {key: dict.fromkeys(language.variables(key), 3) | {"name": "Zelda"} for key in named}
    assert len(named) > 50
    assert [key for key in named if "Zelda" in msg(key, **values[key]).marked(is_recorded=True)] == []
