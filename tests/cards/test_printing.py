import numpy as np
import pypdfium2
import pytest

from numbersense.core.cards import LETTERS
from numbersense.language import speaking
from numbersense.language.catalogue import ENGLISH
from numbersense.paper import printing
from numbersense.records import cards, classes
from numbersense.records.store import Store
from numbersense.screens.adult.printing import PrintScreen
from numbersense.ui.taps import Tap
from tests.cards.camera import ROOM, add_class
from tests.helpers import command, failure
from tests.paper.pdf import texts

POINTS_A_MILLIMETRE = 72 / 25.4


def holders():
    with Store().reading() as db:
        room = classes.find(db, ROOM)
        patterns = cards.to_print(db, room.id)
        return [(child, patterns[child.id]) for child in classes.members(db, room)]


def square_of(page):
    """The card as it is cut out, at a pixel a millimetre."""
    picture = np.asarray(page.render(scale=1 / POINTS_A_MILLIMETRE).to_pil().convert("L"))
    height, width = picture.shape
    return picture[(height - width) // 2 :][:width]


def pattern_on(page):
    square = square_of(page)
    middles = len(square) // 2 + np.round(np.arange(-4, 5) * 156 / 7).astype(int)
    cells = square[np.ix_(middles, middles)] > 128
    assert np.array_equal(cells, np.pad(np.pad(cells[2:7, 2:7], 1), 1, constant_values=True))
    return int("".join(str(int(cell)) for cell in cells[2:7, 2:7].flat), 2)


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_each_child_has_one_page_with_their_name_class_and_pattern(paper, width, room, capsys, tmp_path):
    command(capsys, "print", "cards", file := tmp_path / "cards.pdf", "--name", "room 4", "--paper", paper)
    with pypdfium2.PdfDocument(file) as document:
        for (child, pattern), page, written in zip(holders(), document, texts(file), strict=True):
            assert round(page.get_width()) == width
            assert pattern_on(page) == pattern
            assert written.count(child.name.replace("李明", "李")) == 5  # PDFium splits up Chinese that is turned
            assert written.count(ROOM) == 5


def test_turning_the_card_brings_each_letter_to_the_top_the_right_way_up(room):
    with pypdfium2.PdfDocument(printing.pdf(Store(), "cards", ROOM)) as document:
        page = document[0]
        text, middle = page.get_textpage(), complex(*page.get_size()) / 2
        for side, letter in enumerate(LETTERS):
            spot = middle + (3.5 + 91.5j) * POINTS_A_MILLIMETRE * (-1j) ** side
            at = text.get_index(spot.real, spot.imag, 5, 5)
            assert text.get_text_range(at, 1) == letter
            assert np.degrees(pypdfium2.raw.FPDFText_GetCharAngle(text, at)) == pytest.approx(90 * side, abs=0.1)


def test_a_right_to_left_language_does_not_mirror_the_pattern(room, pseudo_language):
    pdf = printing.pdf(Store(), "cards", ROOM)
    with pypdfium2.PdfDocument(pdf) as document, speaking(ENGLISH):
        assert pdf != printing.pdf(Store(), "cards", ROOM)
        assert [pattern_on(page) for page in document] == [pattern for _, pattern in holders()]


def test_the_class_s_print_page_offers_them(room):
    screen = PrintScreen(Store(), ROOM)
    assert "cards" in screen.sheets
    with pypdfium2.PdfDocument(screen.on_pdf(Tap("cards", {"paper": "a4"}, None)).work()) as document:
        assert len(document) == len(room)


def test_no_two_children_in_the_records_have_the_same_card(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(cards, "patterns_for", lambda id: range(2**24, 2**24 + 4))  # all draw the same few
    add_class(3, "Room 5")
    add_class(1)
    command(capsys, "print", "cards", tmp_path / "cards.pdf", "--name", ROOM)
    assert [pattern for _, pattern in holders()] == [2**24 + 3]
    add_class(1, "Room 6")
    assert "Without a card: Child 1." in failure(capsys, "print", "cards", tmp_path / "6.pdf", "--name", "Room 6")


@pytest.mark.parametrize(
    ("name", "advice"),
    [((), "Give the name of a class."), (("--name", "Room 5"), "Room 4"), (("--name", ROOM), "has no children yet")],
)
def test_cards_need_a_class_with_children(name, advice, capsys, tmp_path):
    add_class(0)
    assert advice in failure(capsys, "print", "cards", tmp_path / "cards.pdf", *name)
