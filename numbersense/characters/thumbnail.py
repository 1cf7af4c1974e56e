"""A small copy of a character. A full page of strokes is 200 KB, and a tablet is sent a whole class's characters."""

import base64
import io

from PIL import Image, ImageDraw

from numbersense.characters.design import SIDE, Design, Stroke

PIXELS = 240
PEN = 5  # a stroke's width, in the page's units
CRAYONS = {
    "red": "#f4706b", "orange": "#ffa34d", "yellow": "#ffd23e", "green": "#6cc671", "blue": "#55aaea",
    "purple": "#b08ae6", "pink": "#ffb3cf", "brown": "#b98455", "white": "#ffffff", "black": "#33281f",
}  # fmt: skip


def thumbnail(design: Design) -> dict[str, object]:
    """The design with its photo shrunk, and its strokes drawn into one small picture, `ink`."""
    return {
        "body": design.body,
        "colour": design.colour,
        "parts": design.parts,
        "photo": design.photo and _shrunk(design.photo),
        "ink": _inked(design.strokes) if design.strokes else "",
    }


def _shrunk(photo: str) -> str:
    try:
        picture = Image.open(io.BytesIO(base64.b64decode(photo.partition(",")[2])), formats=["JPEG"])
        picture.thumbnail((PIXELS, PIXELS))
        return _as_url(picture, "jpeg")
    except OSError:
        return ""  # one damaged photo must not keep the whole class out


def _inked(strokes: tuple[Stroke, ...]) -> str:
    page, scale = Image.new("P", (PIXELS, PIXELS), (0, 0, 0)), PIXELS / SIDE
    pen, width = ImageDraw.Draw(page), round(PEN * scale)
    for colour, points in strokes:
        line = [(x * scale, y * scale) for x, y in points]
        pen.line(line, CRAYONS[colour], width)
        for x, y in (line[0], line[-1]):  # Pillow draws square ends, so a disc rounds each one
            pen.ellipse((x - width / 2, y - width / 2, x + width / 2 - 1, y + width / 2 - 1), CRAYONS[colour])
    return _as_url(page, "png", transparency=0)


def _as_url(picture: Image.Image, kind: str, **options: int) -> str:
    output = io.BytesIO()
    picture.save(output, kind, **options)
    return f"data:image/{kind};base64,{base64.b64encode(output.getvalue()).decode()}"
