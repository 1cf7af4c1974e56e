"""What a child can be asked to do with a pencil, in each skill."""

from collections.abc import Callable
from typing import NamedTuple

from numbersense.core.facts import Numbers
from numbersense.language import Message, msg
from numbersense.paper.worksheets.tasks import counting, sums
from numbersense.paper.worksheets.tasks.card import Card
from numbersense.tutor.pictures import Look
from numbersense.tutor.skills.base import Level

PICTURED = (Look.DOTS, Look.BOTH)


class Task(NamedTuple):
    name: str  # of its instruction in worksheet.ftl
    card: Callable[..., Card | None]  # from the numbers, the look, and the answer's place if the task has `places`
    suits: Callable[[Level], bool] = lambda level: True
    takes: Callable[[Numbers], bool] = lambda numbers: True
    places: int = 0  # how many places the answer may be put in

    def cards(self, numbers: Numbers, look: Look) -> list[Card]:
        forms: list[tuple[int, ...]] = [(place,) for place in range(self.places)] or [()]
        return [card for form in forms if (card := self.card(numbers, look, *form))]

    @property
    def instruction(self) -> Message:
        return msg(f"worksheet.{self.name}")


TASKS = {
    "count": (Task("count", counting.count), Task("count-draw", counting.draw_dots, lambda level: level.top <= 20)),
    "glance": (Task("glance", counting.see_the_parts), Task("glance-find", counting.find_the_pattern, places=3)),
    "compare": (
        Task("compare", counting.ring_the_larger, takes=lambda numbers: numbers[0] != numbers[1]),
        Task("compare-signs", counting.write_the_sign, lambda level: level.top > 30),
    ),
    "sequence": (
        # Among smaller numbers, each run would print the end of another.
        Task("sequence", counting.next_number, lambda level: level.top > 10),
        Task("sequence-gap", counting.missing_number, places=4),
    ),
    "add": (Task("add", sums.add),),
    "parity": (
        Task("parity-pairs", counting.ring_the_pairs, lambda level: level.look in PICTURED),
        Task("parity", counting.even_or_odd, lambda level: level.look not in PICTURED),
    ),
    "double": (Task("double", sums.double), Task("double-spots", sums.ladybird, lambda level: level.look in PICTURED)),
    "subtract": (Task("subtract", sums.subtract),),
    "bond": (
        Task("bond-draw", sums.fill_the_frame, lambda level: level.look in PICTURED),
        Task("bond", sums.part_and_whole),
        Task("bond-sum", sums.missing_part, lambda level: level.look not in PICTURED),
    ),
    "story": (Task("story", sums.story),),
    "difference": (
        Task("difference", sums.match_the_rows, lambda level: level.look in PICTURED),
        Task("difference-jump", sums.jump_the_gap, lambda level: level.look not in PICTURED),
    ),
    "number-line": (
        Task("number-line", counting.mark_the_line),
        Task("number-line-read", counting.read_the_line, lambda level: level.look == Look.DOTS),
    ),
    "place-value": (
        Task("place-value", counting.read_the_blocks),
        Task(
            "place-value-split",
            counting.split_into_blocks,
            lambda level: level.top < 100,
            lambda numbers: max(numbers) < 10,
        ),
    ),
    "half": (Task("half", sums.share), Task("half-colour", sums.colour_half, lambda level: level.look == Look.DOTS)),
    "balance": (Task("balance", sums.balance),),
    "groups": (
        Task("groups", sums.groups),
        Task("groups-draw", sums.fill_the_plates, lambda level: level.look == Look.DOTS),
    ),
}
