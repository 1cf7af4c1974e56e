"""Names in any script on paper, and an iPhone's photos."""

import base64
import io
import sys
from pathlib import Path

import pytest
import uharfbuzz
from PIL import Image
from pypdf import PdfReader

from numbersense.characters import photo
from numbersense.cli import main
from numbersense.core.checks import InputError
from numbersense.paper.sheet import Sheet
from numbersense.records.store import Store
from numbersense.screens.adult.printing import PrintScreen
from tests.helpers import Viewer

HEIC = Path(__file__).parent / "drawing.heic"  # 640 by 320, noise then blue, taken on its side by a "SECRET camera"
NAMES = {"Khmer": "សុខា", "Myanmar": "ကျော်စွာ", "Malayalam": "ലക്ഷ്മി", "Kannada": "ಲಕ್ಷ್ಮಿ", "Sinhala": "ප්\u200dරියන්ත"}
TIBETAN = "བསྟན་འཛིན"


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


@pytest.mark.parametrize(("script", "name"), NAMES.items(), ids=NAMES)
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
    sheet.start(NAMES["Sinhala"])
    assert NAMES["Sinhala"] in shaped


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


def test_a_heic_photo_is_turned_upright_and_stripped():
    data = base64.b64decode(photo.prepare(HEIC.read_bytes()).split(",")[1])
    picture = Image.open(io.BytesIO(data))
    assert picture.size == (256, 512)
    assert picture.getpixel((128, 450)) == pytest.approx((0, 0, 255), abs=12)
    assert b"SECRET" not in data


@pytest.mark.parametrize("kept", [20, 600, 30_000])
def test_a_heic_photo_that_was_cut_short_is_refused(kept):
    with pytest.raises(InputError, match="not a picture"):
        photo.prepare(HEIC.read_bytes()[:kept])


def test_without_its_reader_a_heic_photo_gets_advice(monkeypatch):
    """A mock of Windows on Arm."""
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    with pytest.raises(InputError, match=r"HEIC.*JPEG"):
        photo.prepare(HEIC.read_bytes())
