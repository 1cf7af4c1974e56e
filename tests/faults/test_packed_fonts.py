"""The fonts for other scripts are packed, and unpacked for the PDF that needs them."""

import gc
import io
import sys
import tempfile

import pytest
from pypdf import PdfReader

from numbersense.paper import lettering
from numbersense.paper.sheet import Sheet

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
