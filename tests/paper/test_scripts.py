"""Names in any script on paper."""

import re
import sys

import pytest
import uharfbuzz
from pypdfium2 import PdfDocument

from numbersense.cli import main
from numbersense.paper import lettering
from numbersense.paper.sheet import Sheet
from numbersense.records.store import Store
from numbersense.screens.adult.printing import PrintScreen
from tests.helpers import Viewer
from tests.paper.pdf import letters_on, texts

NAMES = {
    "noto-arabic": "محمد",
    "noto-armenian": "Արամ",
    "noto-bengali": "রাহুল",
    "noto-devanagari": "लक्ष्मी",
    "noto-ethiopic": "ሰላም",
    "noto-georgian": "ნინო",
    "noto-greek": "Ελένη",
    "noto-gujarati": "પ્રિયા",
    "noto-gurmukhi": "ਸਿਮਰਨ",
    "noto-hebrew": "שרה",
    "noto-kannada": "ಲಕ್ಷ್ಮಿ",
    "noto-khmer": "សុខា",
    "noto-lao": "ສົມພອນ",
    "noto-malayalam": "ലക്ഷ്മി",
    "noto-myanmar": "ကျော်စွာ",
    "noto-sinhala": "නිමල්",
    "noto-tamil": "கார்த்திக்",
    "noto-telugu": "లక్ష్మి",
    "noto-thai": "สมชาย",
    "world-cjk": "李明 さくら 민준",
}
JOINED = {"Khmer": "សុខា", "Myanmar": "ကျော်စွာ", "Malayalam": "ലക്ഷ്മി", "Kannada": "ಲಕ್ಷ್ಮಿ", "Sinhala": "ප්\u200dරියන්ත"}
TIBETAN = "བསྟན་འཛིན"


@pytest.mark.parametrize("font", NAMES)
def test_each_script_has_its_font(font):
    assert lettering.fonts_for(NAMES[font]) == ([font], set())


def test_one_pdf_can_hold_every_font():
    sheet = Sheet("a4")
    sheet.start("Zoë")
    for name in NAMES.values():
        sheet.paragraph(name)
    pdf = bytes(sheet.output())
    assert len(fonts_in(pdf)) == len(NAMES) + 1
    assert "?" not in texts(pdf)[0]


@pytest.mark.parametrize("first", ["李明", "\u2068Kit\u2069 محمد"])
def test_a_line_in_another_script_leaves_the_next_line_its_own_size(first):
    sheet = Sheet("a4")
    sheet.start("Zoë")
    for line, words in enumerate([first, "Hal"]):
        sheet.write_at(20, 50 + 10 * line, words, 10, 80)
    pdf = bytes(sheet.output())
    (capital,) = (letter for letter in letters_on(PdfDocument(pdf)[0]) if letter.text == "H")
    assert capital.top - capital.bottom < 10  # not the title's size
    assert not set(texts(pdf)[0]) & set(lettering.ISOLATES)


@pytest.fixture
def tick_sheet(tmp_path, capsys):
    """Prints for a class of these names. Gives the PDF, and what the command said on standard error."""

    def printed(*names):
        (tmp_path / "list.txt").write_text("\n".join(["Ada Ash", *names]), encoding="utf-8")
        assert main(["roster", "import", str(tmp_path / "list.txt"), "--class", "Oak"]) == 0
        capsys.readouterr()
        assert main(["print", "tick-sheet", str(tmp_path / "ticks.pdf"), "--name", "Oak"]) == 0
        return (tmp_path / "ticks.pdf").read_bytes(), capsys.readouterr().err

    return printed


def fonts_in(pdf):
    return {name.decode() for name in re.findall(rb"/BaseFont /\w+\+(\S+)", pdf)}


@pytest.mark.parametrize(("script", "name"), JOINED.items(), ids=JOINED)
def test_a_name_prints_in_its_own_script(script, name, tick_sheet):
    pdf, complaint = tick_sheet(name)
    assert f"NotoSans{script}" in " ".join(fonts_in(pdf))
    assert "?" not in texts(pdf)[0]
    assert complaint == ""


def test_a_word_with_a_joiner_is_shaped_whole(monkeypatch):
    shaped, shape = set(), uharfbuzz.shape

    def spy(font, buffer, *features):
        shaped.add("".join(chr(letter.codepoint) for letter in buffer.glyph_infos))
        shape(font, buffer, *features)

    monkeypatch.setattr(uharfbuzz, "shape", spy)
    sheet = Sheet("a4")
    sheet.start("محمد")  # its font has the joiner too
    sheet.start(JOINED["Sinhala"])
    assert JOINED["Sinhala"] in shaped


def test_a_name_that_cannot_be_printed_is_named_on_screen_and_by_the_command(tick_sheet):
    _, complaint = tick_sheet(TIBETAN)
    for told in (complaint, Viewer(PrintScreen(Store(), "Oak")).text):
        assert "cannot be printed" in told
        assert TIBETAN in told
        assert "Ada" not in told


def test_without_harfbuzz_a_joined_script_is_warned_of_and_the_rest_print(tick_sheet, monkeypatch):
    """A mock of Windows on Arm."""
    monkeypatch.setitem(sys.modules, "uharfbuzz", None)
    pdf, complaint = tick_sheet("李明", "محمد")
    assert "李明" in texts(pdf)[0]
    assert "محمد" in complaint
    assert "李明" not in complaint
