"""What each player looks like."""

import zlib
from typing import Any

from numbersense.playing.seats import Seat
from numbersense.screens.tree import Node, art

BODIES = ("monster", "cat", "dino", "alien")
COLOURS = ("green", "orange", "blue", "purple", "red", "yellow")


def default_design(seat: Seat) -> dict[str, Any]:
    number = zlib.crc32(seat.name.encode())
    if seat.kind == "robot":
        return {"body": "robot", "colour": COLOURS[number % 4]}
    if seat.kind == "grown-up":
        return {"body": "owl", "colour": "brown"}
    return {"body": BODIES[number % len(BODIES)], "colour": COLOURS[number // 4 % len(COLOURS)]}


def portrait(seat: Seat) -> Node:
    return art("character", design=default_design(seat))
