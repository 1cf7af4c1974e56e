"""In a made-up language, plain English can only be text that has got past the catalogue."""

import re
from functools import wraps
from inspect import isabstract
from itertools import combinations, product

import pytest
from pypdfium2 import PdfDocument

from numbersense.characters import friends
from numbersense.exchange.demo import add_demo
from numbersense.language import msg, speaking
from numbersense.language.catalogue import ENGLISH
from numbersense.paper import printing
from numbersense.paper.printing import Paper, SheetKind
from numbersense.records.store import Store
from numbersense.screens.child.part import Page
from numbersense.ui.protocol import STOP_SHARING
from numbersense.ui.screen import Screen
from tests.helpers import Viewer, command, failure, nodes
from tests.language import pseudo, walk
from tests.paper.pdf import letters_on, margin_of
from tests.ui.test_taps import tap_takers

# The class is added first, because a command takes long to check a language that is not in the package.
pytestmark = pytest.mark.usefixtures("room", "pseudo_language")
READ_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt", "data-no-voice")
TAP_ATTRIBUTES = ("data-tool", "data-change", "data-upload", "data-input", "data-enter")
BROWSERS_OWN = {"fullscreen", "listen", "mute", "peek", "replay", "save-png", "voice"}
NAMES_OF_THINGS = ["Excel", "CSV", "time, child, skill, numbers, given, right"]  # the last are an export's columns
NAMES_OF_THINGS += friends.NAMES
SMALLEST_MARGIN = 28  # points: a centimetre


def words_in(scene):
    yield from (scene[kind] for kind in ("problem", "news", "warning", "busy"))
    for frame in scene["frames"]:
        yield frame["say"]
        addresses = [part for node in nodes(frame["tree"]) if "data-address" in node[1] for part in nodes(node)]
        for node in (node for node in nodes(frame["tree"]) if node not in addresses):
            yield from (child for child in node[2:] if isinstance(child, str))
            yield from (node[1][name] for name in READ_ATTRIBUTES if name in node[1])
            yield from (mark.get("text", "") for mark in node[1].get("marks", []))
            yield from words_of_a_mat(node[1]) if node[0] == "@mat" else ()


def words_of_a_mat(details):
    yield from (re.sub(r"\{\w+\}", "", template) for template in details["words"].values())
    yield from (step["ask"] for step in details["steps"])
    yield from (tray[name] for tray in details.get("trays", []) for name in ("label", "piece"))
    yield from (mark.get("text", "") for view in details["views"] for mark in view["marks"])
    yield details.get("afterwards", "")


def english_in(text, typed):
    for own in sorted(typed, key=len, reverse=True):
        text = text.replace(own, "")
    return re.findall("[A-Za-z]{2,}", re.sub(r"[K1-3]\.?(CC|OA|NBT|MD|NPV|NF|AS)", "", text))  # less standards' codes


def test_the_language_is_what_it_claims():
    assert len(pseudo.translated("Tap to play")) >= 1.4 * len("Tap to play")
    assert english_in(str(msg("common.back")), []) == []
    with speaking(ENGLISH):
        assert english_in(str(msg("common.back")), []) == ["Back"]


def test_no_screen_has_plain_english_or_a_button_that_it_does_not_take(room, home, monkeypatch, caplog):
    kinds = {kind for kind in tap_takers() if issubclass(kind, Screen | Page) and not isabstract(kind)}
    drawn, undeclared = set(), set()

    def noting(frame):
        @wraps(frame)
        def noted(self):
            drawn.add(type(self))
            return frame(self)

        return noted

    def checked(self, send=Viewer.send, **request):
        scene = send(self, **request)
        last = nodes(scene["frames"][-1]["tree"])
        shown = {node[1][name] for node in last for name in node[1].keys() & TAP_ATTRIBUTES}
        undeclared.update(shown - BROWSERS_OWN - {STOP_SHARING} - set(self.navigator.screens[-1].taps()))
        return scene

    for kind in kinds:
        monkeypatch.setattr(kind, "frame", noting(kind.frame))
    monkeypatch.setattr(Viewer, "send", checked)
    typed = [*walk.TYPED, *" ".join(room).split(), str(home / "records.sqlite"), *NAMES_OF_THINGS]
    said = {}
    for name, scene in walk.everything(room):
        assert (scene["language"], scene["direction"]) == (pseudo.TAG, "rtl")
        said |= dict.fromkeys(words_in(scene), name)
    assert {text: name for text, name in said.items() if english_in(text, typed)} == {}
    assert [record for record in caplog.records if record.name == "numbersense"] == []
    assert kinds - drawn == set(), "tests/language/walk.py does not reach these screens"
    assert undeclared == set()


def _collide(one, other):
    """Whether they overlap by more than half. Neighbours in a word may overlap a little."""
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.top, other.top) - max(one.bottom, other.bottom)
    width = max(one.right - one.left, other.right - other.left)
    height = max(one.top - one.bottom, other.top - other.bottom)
    return across > width / 2 and down > height / 2


@pytest.mark.sweep
@pytest.mark.parametrize(("kind", "paper"), list(product(SheetKind, Paper)))
def test_no_sheet_has_plain_english_or_runs_over(kind, paper, room):
    demo = add_demo(Store())
    names = dict.fromkeys(("tick-sheet", "cards"), "Room 4")
    names |= dict.fromkeys(("report", "term", "worksheet"), demo.name)
    name = names.get(kind)
    pages = list(PdfDocument(printing.pdf(Store(), kind, name, paper)))
    with speaking(ENGLISH):
        in_english = len(PdfDocument(printing.pdf(Store(), kind, name, paper)))
    assert len(pages) == in_english or kind == "booklet"  # whose games flow from page to page
    for page in pages[:4]:
        text = page.get_textpage().get_text_range()
        assert re.search("[áéíöû]", text)
        assert english_in(text, [*" ".join(room).split(), "Room"]) == []
        assert margin_of(page) > SMALLEST_MARGIN
        letters = sorted(letters_on(page), key=lambda letter: letter.bottom)
        near = (pair for at in range(0, len(letters), 150) for pair in combinations(letters[at : at + 300], 2))
        assert [(one, other) for one, other in near if _collide(one, other)] == []


def test_nor_has_what_the_command_prints(room, capsys, tmp_path):
    demo, file = add_demo(Store()), tmp_path / "answers.csv"
    (tmp_path / "list.csv").write_text(walk.LIST, "utf-8")
    child = str(msg("list-demo.child-1"))
    printed = [
        command(capsys, "report", demo.name),
        command(capsys, "report", child),
        command(capsys, "export", file),
        command(capsys, "import", file, "--preview"),
        command(capsys, "import", file),
        command(capsys, "roster", "import", tmp_path / "room.txt", "--class", "Room 5", "--preview"),
        failure(capsys, "report", "Olli"),
        failure(capsys, "restore", file),
    ]
    typed = [*walk.TYPED, *" ".join(room).split(), str(file), "numbersense:"]
    assert [line for text in printed for line in text.splitlines() if english_in(line, typed)] == []
