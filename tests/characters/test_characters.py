import base64
import io

import pytest
from PIL import Image

from numbersense.characters import photo
from numbersense.characters.design import Design
from tests.helpers import encoded


def test_a_photo_is_shrunk_turned_upright_and_stripped():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "SECRET camera"})
    url = photo.prepare(encoded(Image.new("RGB", (2000, 1000), "red"), "JPEG", exif=exif, comment="SECRET"))
    data = base64.b64decode(url.split(",")[1])
    assert Image.open(io.BytesIO(data)).size == (256, 512)
    assert b"SECRET" not in data


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"not a picture", "not a picture"),
        (lambda: encoded(Image.effect_noise((99, 99), 50), "PNG")[:200], "not a picture"),
        (lambda: bytes(photo.MOST_BYTES + 1), "over 25 MB"),
        (lambda: encoded(Image.new("1", (10_001, 10_000)), "PNG"), "over 100 megapixels"),
    ],
)
def test_a_bad_photo_is_refused(make, message):
    with pytest.raises(ValueError, match=message):
        photo.prepare(make())


def test_the_eraser_cuts_a_stroke_in_two():
    strokes = Design().drawn("red", [[0, 100], [200, 100]]).erased([[100, 0], [100, 200]]).strokes
    assert len(strokes) == 2
    assert all(abs(x - 100) > 10 for _, line in strokes for x, _ in line)


def test_a_drawing_is_lifted_off_its_grey_paper():
    paper = Image.new("RGB", (400, 400), (190, 185, 175))
    paper.paste("black", (100, 100, 110, 300))
    paper.paste("black", (190, 100, 200, 300))
    lifted = Image.open(io.BytesIO(base64.b64decode(photo.prepare(encoded(paper, "PNG")).split(",")[1])))
    assert lifted.size == (100, 200)
    assert min(lifted.getpixel((50, 100))) > 250
