"""Some are taken away. How many are left?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.pieces.blocks import heap
from numbersense.pieces.marks import Box, mark, text
from numbersense.pieces.tray_mat import mat
from numbersense.tutor.pictures import CANVAS, Look, Picture, in_pieces, on, side_by_side
from numbersense.tutor.pictures.relations import missing_from_the_family
from numbersense.tutor.skills.base import Form, Skill, Slip, ladder, part_of
from numbersense.tutor.strategies.frames import IN_FRAMES, fill, other_part, take_and_count, take_away, to_take_from
from numbersense.tutor.strategies.jumps import by_place, count_up, hops, in_units, jumps
from numbersense.tutor.strategies.steps import BY_ONES, MOST_HOPS, Hint, can_count_by_ones, named
from numbersense.tutor.strategies.tens_and_ones import by_a_ten
from numbersense.tutor.tasks import Task, TaskKind, jump_by

MOST_CROSSED_OUT = 30


def _smaller_from_larger(numbers: Numbers) -> list[int]:
    """The slip of taking the smaller digit from the larger, so that 52 − 27 is 50 − 20 and 7 − 2."""
    whole, part = numbers
    short = part % 10 - whole % 10
    return [whole - part + 2 * short] if whole > 20 and short > 0 else []


def _take_blocks(numbers: Numbers) -> Task:
    """There is room to break a ten, whether or not these numbers need it."""
    whole, part = numbers
    have = heap("have", (0, whole // 10, whole % 10), (0, whole // 10, whole % 10 + 10), trays="counts")
    gone = heap("gone", (0, 0, 0), (0, part // 10 + 1, 10), trays="counts").tinted("grey")
    board = mat(have.beside(gone), trades=True)
    return Task(board.asking(f"{whole} -{part}", f"have gone-{part}", f"{whole}-{part}"), "take")


class Subtract(Skill):
    name = "subtract"
    levels = ladder(2, dots=(4, 5, 6, 8), both=(10, 14), numerals=(10, 12, 15, 20, 25, 30, 40, 50, 70, 100))
    treasure = "cape"
    examples = ((5, 2),)
    start = 4
    goal = 7
    needs = ("add",)
    opens_at = 4
    usual = (4, 80)
    forms = (
        Form("family", lambda n: fill(n[1], n[0]), missing_from_the_family),
        Form("ten-more", lambda n: by_a_ten(n[0], -1)),
    )
    tasks = (
        TaskKind("take", lambda n: 0 < n[1] < n[0] <= IN_FRAMES, lambda n: Task(to_take_from(n[0], n[1]), "take")),
        TaskKind("break", lambda n: 0 < n[1] < n[0] and IN_FRAMES < n[0] <= 100, _take_blocks),
        TaskKind("jumps", lambda n: 0 < n[1] < n[0] > IN_FRAMES, lambda n: jump_by(n[0], -n[1])),
    )
    slips = (
        Slip("one-over", lambda n: [n[0] - n[1] + 1] if can_count_by_ones(n[1]) else [], luck=0.5),
        Slip("one-under", lambda n: [n[0] - n[1] - 1] if can_count_by_ones(n[1]) and n[0] > n[1] else [], luck=0.5),
        Slip("smaller-from-larger", _smaller_from_larger),
        Slip("adds", lambda n: [n[0] + n[1]]),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0] - numbers[1]

    def invent(self, size: int, rng: Random) -> Numbers:
        if size <= 20:
            return size, rng.randint(1 + size // 10, min(size - 1, 12))
        return size, part_of(size, range(2, size - 1), rng)

    def can_explore(self, numbers: Numbers) -> bool:
        return 1 <= numbers[1] <= numbers[0] <= 20

    def wording(self, numbers: Numbers) -> str:
        """A child who takes away from more than ten is of an age to hear the sign's name."""
        return "minus" if numbers[0] > BY_ONES else ""

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        if look == Look.NUMERALS or numbers[0] > MOST_CROSSED_OUT:
            return side_by_side(numbers, (), look, "−")
        marks = in_pieces(numbers[0], canvas._replace(height=canvas.height - 40))
        gone = [m for m in marks if m["kind"] == "dot"][self.answer(numbers) :]
        crosses = [mark("cross", m["x"], m["y"], m["size"], of=1, worth=1) for m in gone]
        return on(canvas, [*marks, *crosses, text(self.written(numbers), 180, canvas.height - 10, 36)])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        (whole, part), left = numbers, self.answer(numbers)
        if not part:
            return named(jumps(whole, [0]), "zero")
        if not left:
            return named(jumps(whole, [-part]), "all")
        if look == Look.DOTS and whole <= BY_ONES:
            return take_and_count(whole, part)
        if part <= (MOST_HOPS if look == Look.DOTS else 3 if part < left and whole <= 10 else 2):
            return named(hops(whole, -part), "count-back")
        if whole > IN_FRAMES:
            return count_up(part, whole) if left < min(part, 10) else self._jump_back(whole, part)
        if whole <= 10 or left <= 3 or left == part or (part in (8, 9) and left < 10):
            return other_part(part, whole)
        if part < 10:
            return named(take_away(whole, part), "ones" if left >= 10 else "back-to-ten")
        return named(take_away(whole, part), "ten-first" if part > 10 else "ten")

    def _jump_back(self, whole: int, part: int) -> Hint:
        if part > 10 and part % 10 == 9 and whole % 10 != 9:
            return named(jumps(whole, [-part - 1, 1]), "round")
        lengths = by_place(whole, -part)
        if len(lengths) == 1:
            return named(jumps(whole, in_units(-part)), "one-place")
        return named(jumps(whole, lengths), "back-to-ten" if part < 10 else "jumps")

    def written(self, numbers: Numbers) -> str:
        return f"{numbers[0]} − {numbers[1]}"
