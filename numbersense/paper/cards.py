"""Answer cards, one to a page. A card is a square as wide as the page, so two cuts free it."""

from numbersense.core.cards import CELLS, LETTERS, SHAPES
from numbersense.core.checks import InputError
from numbersense.language import listed, msg
from numbersense.paper.sheet import MARGIN, SOFT, Shape, Sheet
from numbersense.records import cards, classes
from numbersense.records.children import Child
from numbersense.records.store import Store

MARKER = 156
CELL = MARKER / (CELLS + 2)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
LABEL_INSET = 13.5  # from the edge to a label's middle: printers leave a margin, and the camera needs white
LABEL_OPACITY = 0.55
SHAPE_SIZE, LETTER_SIZE, NAME_SIZE, NAME_WIDTH = 5, 18, 10, 62
OUTLINES = {
    "circle": "M8 50A42 42 0 0 1 92 50A42 42 0 0 1 8 50Z",
    "triangle": "M50 8L96 90H4Z",
    "square": "M12 12H88V88H12Z",
    "diamond": "M50 0L86 50L50 100L14 50Z",
}


def draw(sheet: Sheet, store: Store, class_name: str | None) -> None:
    if not class_name:
        raise InputError(msg("printing.whose-cards"))
    class_name, holders = _holders(store, class_name)
    for child, pattern in holders:
        sheet.add_page()
        _marker(sheet, pattern)
        for side in range(len(LETTERS)):
            with sheet.rotation(-90 * side, sheet.w / 2, sheet.h / 2):
                _label(sheet, side, child.name, class_name)
        _offcuts(sheet, child.name, class_name)


def _holders(store: Store, class_name: str) -> tuple[str, list[tuple[Child, int]]]:
    """The class's name as it is kept, and each child with their pattern."""
    with store.reading() as db:
        room = classes.find(db, class_name)
        is_lacking = cards.is_lacking(db, room.id)
    if is_lacking:
        with store.writing() as db:
            cards.give_out(db)
    with store.reading() as db:
        members, patterns = classes.members(db, room), cards.to_print(db, room.id)
    if not members:
        raise InputError(msg("printing.empty-class", name=room.name))
    if without := [child.name for child in members if child.id not in patterns]:
        raise InputError(msg("printing.too-few-cards", names=listed(without)))
    return room.name, [(child, patterns[child.id]) for child in members]


def _marker(sheet: Sheet, pattern: int) -> None:
    """The white cells are one path, so no hairline shows between them. It is never mirrored for a language."""
    left, top, across = (sheet.w - MARKER) / 2, (sheet.h - MARKER) / 2, CELLS + 2
    whites = (divmod(place, CELLS) for place, bit in enumerate(f"{pattern:0{CELLS**2}b}") if bit == "1")
    sheet.trace(Shape(f"M0 0H{across}V{across}H0Z", BLACK), left, top, CELL)
    sheet.trace(Shape("".join(f"M{column + 1} {row + 1}h1v1h-1Z" for row, column in whites), WHITE), left, top, CELL)


def _label(sheet: Sheet, side: int, name: str, class_name: str) -> None:
    """Along the top edge. Every edge has the names, so that they do not show a neighbour which way is up."""
    middle, y = sheet.w / 2, (sheet.h - sheet.w) / 2 + LABEL_INSET
    with sheet.local_context(fill_opacity=LABEL_OPACITY):
        shape = Shape(OUTLINES[SHAPES[side]], BLACK)
        sheet.trace(shape, middle - SHAPE_SIZE - 1, y - SHAPE_SIZE / 2, SHAPE_SIZE / 100)
        sheet.figures(middle + 3.5, y, LETTERS[side], LETTER_SIZE, BLACK)
        sheet.write_at(middle - MARKER / 2, y - 2, class_name, NAME_SIZE, NAME_WIDTH, centred=True)
        sheet.write_at(middle + MARKER / 2 - NAME_WIDTH, y - 2, name, NAME_SIZE, NAME_WIDTH, centred=True)


def _offcuts(sheet: Sheet, name: str, class_name: str) -> None:
    depth = (sheet.h - sheet.w) / 2
    for y in (depth, sheet.h - depth):
        sheet.trace(Shape(f"M0 0H{sheet.w:.1f}", width=0.4, ink=SOFT, dashed=True), 0, y, 1)
    sheet.write_at(MARGIN, depth - 20, name, 20, sheet.epw)
    sheet.write_at(MARGIN, depth - 9, msg("cards.whose", room=class_name), 11, sheet.epw)
    for line, words in enumerate((msg("cards.cut"), msg("cards.hold"))):
        sheet.write_at(MARGIN, sheet.h - depth + 5 + 6 * line, words, 10.5, sheet.epw)
