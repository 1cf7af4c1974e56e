"""Names in any script on paper."""

import gc
import io
import sys
import tempfile

import pytest
import uharfbuzz
from pypdf import PdfReader

from numbersense.cli import main
from numbersense.paper import lettering
from numbersense.paper.sheet import Sheet
from numbersense.records.store import Store
from numbersense.screens.adult.printing import PrintScreen
from tests.helpers import Viewer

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


def test_a_pdf_holds_every_font_and_leaves_no_file_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    sheet = Sheet("a4")
    sheet.start("Zoë")
    assert list(tmp_path.iterdir()) == []
    for name in NAMES.values():
        sheet.paragraph(name)
    (page,) = PdfReader(io.BytesIO(sheet.output())).pages
    assert len(page["/Resources"]["/Font"]) == len(NAMES) + 1
    assert "?" not in page.extract_text()
    del sheet
    gc.collect()
    assert list(tmp_path.iterdir()) == []


def test_a_python_without_xz_knows_what_it_cannot_print(monkeypatch):
    monkeypatch.setitem(sys.modules, "_lzma", None)
    assert lettering.fonts_for("Zoë 李") == ([], {"李"})


@pytest.fixture
def tick_sheet(tmp_path, capsys):
    """Prints for a class of these names. Gives the page, and what the command said on standard error."""

    def printed(*names):
        (tmp_path / "list.txt").write_text("\n".join(["Ada Ash", *names]), encoding="utf-8")
        assert main(["roster", "import", str(tmp_path / "list.txt"), "--class", "Oak"]) == 0
        capsys.readouterr()
        assert main(["print", "tick-sheet", str(tmp_path / "ticks.pdf"), "--name", "Oak"]) == 0
        return PdfReader(tmp_path / "ticks.pdf").pages[0], capsys.readouterr().err

    return printed


def fonts_on(page):
    return " ".join(font["/BaseFont"] for font in page["/Resources"]["/Font"].values())


@pytest.mark.parametrize(("script", "name"), JOINED.items(), ids=JOINED)
def test_a_name_prints_in_its_own_script(script, name, tick_sheet):
    page, complaint = tick_sheet(name)
    assert f"NotoSans{script}" in fonts_on(page)
    assert "?" not in page.extract_text()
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
    page, complaint = tick_sheet("李明", "محمد")
    assert "李明" in page.extract_text()
    assert "محمد" in complaint
    assert "李明" not in complaint
