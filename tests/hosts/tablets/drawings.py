"""What a child draws who goes on for a long time."""

import math

from numbersense.characters.design import COLOURS, MOST_POINTS, SIDE, Design
from numbersense.records import documents
from numbersense.records.store import Store


def scribble(count, rng):
    """A quick hand that loops all over the page. A screen reports 60 or 120 of these points a second."""
    x, y, heading, points = SIDE / 2, SIDE / 2, 0, []
    while len(points) < count:
        heading += rng.uniform(-0.3, 0.5)
        ahead = x + 8 * math.cos(heading), y + 8 * math.sin(heading)
        if all(0 <= each <= SIDE for each in ahead):
            x, y = ahead
            points.append((round(x), round(y)))
    return points


def fill_the_page(child_id, rng):
    strokes = tuple((rng.choice(COLOURS), tuple(scribble(200, rng))) for _ in range(MOST_POINTS // 200))
    with Store().writing() as db:
        documents.save_character(db, child_id, vars(Design(strokes=strokes)))
