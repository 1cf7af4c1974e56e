"""An iPhone's photos."""

import base64
import io
import sys
from pathlib import Path

import pytest
from PIL import Image

from numbersense.characters import photo
from numbersense.core.checks import InputError

HEIC = Path(__file__).parent / "drawing.heic"  # 640 by 320, noise then blue, taken on its side by a "SECRET camera"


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
