"""The home screen's icon: a die whose dots are hearts."""

import io
from math import cos, pi, sin

from PIL import Image, ImageDraw

_SIDE = 1024
_YELLOW, _INK, _RED = "#ffd23e", "#33281f", "#f4706b"


def png(side: int) -> bytes:
    """The die stays inside the circle that a device may cut from it."""
    picture = Image.new("RGB", (_SIDE, _SIDE), _YELLOW)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((190, 190, 834, 834), 130, "white", _INK, 34)
    for centre in (346, 512, 678):
        outline = _heart(centre, _SIDE - centre)
        pen.polygon(outline, _RED)
        pen.line(outline, _INK, 16, "curve")
    tilted = picture.rotate(8, Image.Resampling.BICUBIC, fillcolor=_YELLOW)
    output = io.BytesIO()
    tilted.resize((side, side), Image.Resampling.LANCZOS).quantize(64).save(output, "PNG")
    return output.getvalue()


def _heart(x: float, y: float) -> list[tuple[float, float]]:
    turns = (step * pi / 30 for step in range(62))
    return [
        (x + 84 * sin(t) ** 3, y - 12 - 5.2 * (13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)))
        for t in turns
    ]
