"""Pictures of the real printed cards, for the browser's card finder."""

import base64
from functools import cache

from PIL import Image, ImageOps

from tests.cards import camera

SIZE = 960, 480
ROWS = (45, 10), (70, 80), (110, 180), (140, 310)  # each row's size and top, in pixels


@cache
def _printed():
    camera.add_class(5 * len(ROWS))
    return camera.printed_cards(), camera.patterns()


def on_a_wall(shade):
    """Gives the picture's grey pixels, and the edge of each pattern that is on top."""
    (pages, patterns), picture, sides = _printed(), Image.new("L", SIZE, shade), {}
    for row, (size, top) in enumerate(ROWS):
        for column in range(5):
            number, side = 1 + 5 * row + column, (row + column) % 4
            card = ImageOps.fit(pages[number].convert("LA"), (size, size), Image.LANCZOS)
            card = card.rotate(90 * side + 6 * column - 12, Image.BICUBIC, expand=True)
            picture.paste(card.convert("L"), (15 + 188 * column, top), card.getchannel("A"))
            sides[patterns[number]] = side
    return {"width": SIZE[0], "height": SIZE[1], "grey": base64.b64encode(picture.tobytes()).decode(), "sides": sides}
