"""The screen's palette and drawings, from web/art. The colours are paler, to save ink and to photocopy well."""

from numbersense.paper.sheet import INK, Colour, Shape

CRAYONS = {
    "red": "f4706b", "orange": "ffa34d", "yellow": "ffd23e", "green": "6cc671", "blue": "55aaea", "purple": "b08ae6",
    "pink": "ffb3cf", "brown": "b98455", "grey": "ccd6de", "white": "ffffff", "sky": "a9d6f7", "rose": "fbb9b6",
    "ice": "b8f1fb", "band": "e3f1fc",
}  # fmt: skip
STRENGTH = 0.7
WHITE, PENCIL = (255, 255, 255), (21, 96, 168)
HEART = (
    "M50 91C37 79 7 60 7 35C7 19 20 11 31 12C40 12 47 18 50 26C54 17 62 11 72 12C85 13 94 23 93 37C92 60 63 78 50 91Z"
)
BALLOON = "M50 84C30 80 15 62 15 42C15 20 31 6 50 6C70 6 85 21 85 42C85 62 69 80 50 84l6 8H44Z"
STAR = "M50 7L64 35L95 39L72 61L78 92L50 77L22 92L28 61L5 39L36 35Z"


def crayon(name: str, strength: float = STRENGTH) -> Colour:
    red, green, blue = (round(255 - strength * (255 - part)) for part in bytes.fromhex(CRAYONS[name]))
    return red, green, blue


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    down = down or across
    return f"M{x - across} {y}a{across} {down} 0 1 0 {2 * across} 0a{across} {down} 0 1 0 {-2 * across} 0Z"


def rectangle(wide: float, tall: float) -> str:
    return f"M{-wide / 2} {-tall / 2}h{wide}v{tall}h{-wide}Z"


def block(wide: float, tall: float, corner: float = 14) -> str:
    """Around the origin. Its sides bow a little, as if drawn without a ruler."""
    r = min(corner, wide / 2, tall / 2)
    w, h = wide - 2 * r, tall - 2 * r
    return (
        f"M{-w / 2} {-tall / 2}q{w / 2} -1.5 {w} .5q{r} 0 {r} {r}q1.5 {h / 2} -.5 {h}q0 {r} {-r} {r}"
        f"q{-w / 2} 1 {-w} -.5q{-r} 0 {-r} {-r}q-1 {-h / 2} .5 {-h}q0 {-r} {r} {-r}Z"
    )


def _eye(x: float, y: float, size: float = 10) -> list[Shape]:
    return [Shape(oval(x, y, size), WHITE, 3), Shape(oval(x + 1, y + 1, size * 0.45), INK)]


_LEGS = "M76 158h17v30H66q-2-11 10-12ZM124 158h-17v30H134q2-11-10-12Z"


def monster(colour: Colour) -> list[Shape]:
    """On a 200 by 200 square, as is the owl."""
    body = "M100 44C134 44 148 76 147 112C147 150 140 168 100 168C60 168 53 152 53 112C52 76 66 44 100 44Z"
    return [
        Shape("M66 128Q48 130 40 116M134 128Q152 130 160 116", None, 4),
        Shape(oval(38, 112, 8) + oval(162, 112, 8) + _LEGS, colour, 4),
        Shape("M70 62Q58 44 62 26Q76 36 88 50ZM130 62Q142 44 138 26Q124 36 112 50Z", crayon("yellow"), 4),
        Shape(body, colour, 4),
        *_eye(76, 88),
        *_eye(100, 73, 12),
        *_eye(124, 88),
        Shape("M75 108Q100 113 125 108Q122 136 100 136Q78 136 75 108Z", crayon("rose"), 4),
        Shape("M82 110l6 12l6-11ZM118 110l-6 12l-6-11Z", WHITE, 2.5),
    ]


def owl(colour: Colour) -> list[Shape]:
    body = "M58 36L80 50Q100 44 120 50L142 36Q150 76 148 116C147 154 130 170 100 170C70 170 53 154 52 116Q50 76 58 36Z"
    return [
        Shape(_LEGS, crayon("orange"), 4),
        Shape("M58 100Q30 112 38 152Q54 148 64 134ZM142 100Q170 112 162 152Q146 148 136 134Z", colour, 4),
        Shape(body, colour, 4),
        Shape(oval(100, 138, 29, 26), WHITE),
        Shape("M84 130q5 7 10 0M106 130q5 7 10 0M95 146q5 7 10 0", None, 2.5),
        Shape(oval(79, 82, 19) + oval(121, 82, 19), crayon("ice"), 4),
        *_eye(80, 82),
        *_eye(120, 82),
        Shape("M92 99h16l-8 15Z", crayon("orange"), 3),
    ]


# Each is on a 100 by 100 square, and its first shape is the one to colour in.
THINGS = {
    "hearts": [Shape(HEART, crayon("red"), 4)],
    "balloons": [Shape(BALLOON, crayon("red"), 4)],
    "stars": [Shape(STAR, crayon("yellow"), 4)],
    "apples": [
        Shape("M50 28C74 12 94 32 88 60C84 82 68 96 50 88C32 96 16 82 12 60C6 32 26 12 50 28Z", crayon("green"), 4),
        Shape("M50 30Q48 16 54 8", None, 5),
        Shape("M54 18Q66 2 80 10Q70 24 54 18Z", crayon("green"), 3),
    ],
    "soldiers": [
        Shape("M32 44h36v28H32Z", crayon("red"), 3.5),
        Shape("M35 72h15v23H31ZM65 72H50v23H69Z", crayon("blue"), 3.5),
        Shape("M32 48L22 66M68 48L78 66M34 46L66 70M66 46L34 70", None, 3.5),
        Shape(oval(50, 32, 14), WHITE, 3.5),
        Shape("M36 4h28v20H36Z" + oval(45, 32, 2) + oval(55, 32, 2), INK),
    ],
    "skittles": [
        Shape("M50 4C68 4 66 24 59 34C80 56 74 80 64 95H36C26 80 20 56 41 34C34 24 32 4 50 4Z", crayon("sky"), 4),
        Shape("M41 34h18M35 44h30", None, 4),
    ],
    "sack": [
        Shape("M38 20L28 2Q50 8 72 2L62 20Q98 44 95 78Q94 98 50 98Q6 98 5 78Q2 44 38 20Z", crayon("yellow", 0.2), 3),
        Shape("M36 20h28", None, 5),
    ],
    "pencil": [
        Shape("M22 60L66 16L84 34L40 78Z", crayon("yellow"), 5),
        Shape("M66 16L74 8Q80 4 86 10L90 14Q96 20 92 26L84 34Z", crayon("pink"), 5),
        Shape("M22 60L40 78L10 90Z", WHITE, 5),
        Shape("M15 77L23 85L10 90Z", INK),
    ],
}
GENTLE = {"hearts": "balloons", "soldiers": "skittles"}
