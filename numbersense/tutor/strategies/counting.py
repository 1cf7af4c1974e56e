"""Counting: one by one, by gathering ten, and in lots."""

from numbersense.pieces.counters import FRAME, frames, scattered
from numbersense.pieces.tray_mat import Part, mat
from numbersense.pieces.trays import Takes
from numbersense.tutor.strategies.steps import Hint, asks, carry, needed, touch


def count_each(*parts: Part, sentence: tuple[str, ...] = ()) -> Hint:
    """Each touch numbers one counter, in any order."""
    trays = [tray for part in parts for tray in part.trays]
    step = touch(*(tray.name for tray in trays), pieces=sum(len(tray.filled) for tray in trays))
    board = mat(*map(Part.closed, parts), touches=True)
    return Hint(board.asking(*sentence) if sentence else board.showing("touched"), needed(step))


def gather_ten(number: int) -> Hint:
    """Ten of the scattered counters go into a frame, and the rest are counted on."""
    board = mat(scattered("loose", "a" * number), frames("ten", ""), touches=True).asking("ten loose", "ten+loose")
    rest = touch("loose", pieces=number - FRAME, ask=asks("count-on"), says="ten+touched")
    return Hint(board, (carry("loose", "ten", FRAME, says="ten"), rest))


def count_in_frames(number: int) -> Hint:
    """A touch counts a full frame at once, and then the rest go one at a time."""
    tens, ones = divmod(number, FRAME)
    full = [frames(f"ten{n}", "a" * FRAME).with_trays(takes=Takes.ALL) for n in range(tens)]
    held = full[0].beside(*full[1:], *([frames("ones", "a" * ones)] if ones else []))
    steps = needed(
        touch(*(f"ten{n}" for n in range(tens)), pieces=number - ones, ask=asks("touch-full"), unit=FRAME),
        touch("ones", pieces=ones, ask=asks("count-on")),
    )
    return Hint(mat(held.closed(), touches=True).showing("touched"), steps)


def count_lots(lots: Part, *, in_turn: bool = False) -> Hint:
    """A touch counts a whole tray. Trays that are counted `in_turn` may differ in size."""
    trays = lots.trays
    sizes = [len(tray.filled) for tray in trays]
    if in_turn:
        steps = [
            touch(tray.name, pieces=size, ask=asks("other-part" if i else ""), unit=0)
            for i, (tray, size) in enumerate(zip(trays, sizes, strict=True))
        ]
    else:
        steps = [touch(*(tray.name for tray in trays), pieces=sum(sizes), unit=sizes[0])]
    board = mat(lots.closed().with_trays(takes=Takes.ALL), touches=True)
    return Hint(board.asking(" ".join(map(str, sizes)), "+".join(map(str, sizes))), tuple(steps))
