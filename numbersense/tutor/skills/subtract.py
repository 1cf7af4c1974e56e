"""Some are taken away. How many are left?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.tutor.pictures import CANVAS, Hint, Look, Mark, Picture, counters, mark, side_by_side, text
from numbersense.tutor.pictures.hints import counting, path
from numbersense.tutor.skills.base import Skill, Slip, ladder, part_of
from numbersense.tutor.strategies.frames import IN_FRAMES, other_part, take_away
from numbersense.tutor.strategies.jumps import by_place, count_up, in_units, jumps
from numbersense.tutor.strategies.working import BY_ONES, MOST_TOUCHES, can_count_by_ones, named, unchanged

MOST_CROSSED_OUT = 30


def _smaller_from_larger(numbers: Numbers) -> list[int]:
    """The slip of taking the smaller digit from the larger, so that 52 − 27 is 50 − 20 and 7 − 2."""
    whole, part = numbers
    short = part % 10 - whole % 10
    return [whole - part + 2 * short] if whole > 20 and short > 0 else []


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

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        if look == Look.NUMERALS or numbers[0] > MOST_CROSSED_OUT:
            return side_by_side(numbers, (), look, "−")
        return Picture(self._crossed_out(numbers)[0])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        (whole, part), left = numbers, self.answer(numbers)
        if not part:
            return named(unchanged(whole, self.written(numbers)), "zero")
        if not left:
            return named(jumps(whole, [-part], self.written(numbers)), "all")
        if look == Look.DOTS and whole <= BY_ONES:
            return counting(*self._crossed_out(numbers))
        if part <= (MOST_TOUCHES if look == Look.DOTS else 3 if part < left and whole <= 10 else 2):
            return named(path(whole, [-1] * part), "count-back")
        if whole > IN_FRAMES:
            return count_up(part, whole) if left < min(part, 10) else self._jump_back(whole, part)
        if whole <= 10 or left <= 3 or left == part or (part in (8, 9) and left < 10):
            return other_part(part, whole)
        if part < 10:
            return named(take_away(whole, part), "ones" if left >= 10 else "back-to-ten")
        return named(take_away(whole, part), "ten-first" if part > 10 else "ten")

    def _jump_back(self, whole: int, part: int) -> Hint:
        question = self.written((whole, part))
        if part > 10 and part % 10 == 9 and whole % 10 != 9:
            return named(jumps(whole, [-part - 1, 1], question), "round")
        hops = by_place(whole, -part)
        if len(hops) == 1:
            return named(jumps(whole, in_units(-part), question), "one-place")
        return named(jumps(whole, hops, question), "back-to-ten" if part < 10 else "jumps")

    def _crossed_out(self, numbers: Numbers) -> tuple[list[Mark], list[Mark]]:
        """Draws the dots with some crossed out. Returns all the marks, and the dots that are left."""
        marks = counters(numbers[0], CANVAS._replace(height=120), 0)
        dots, left = [m for m in marks if m["kind"] == "dot"], self.answer(numbers)
        crosses = [mark("cross", gone["x"], gone["y"], gone["size"], of=1, worth=1) for gone in dots[left:]]
        return [*marks, *crosses, text(self.written(numbers), 180, 150, 36)], dots[:left]

    def written(self, numbers: Numbers) -> str:
        return f"{numbers[0]} − {numbers[1]}"
