"""A ball on a number line. It follows a finger."""

from numbersense.language import msg
from numbersense.screens.child.components.base import Component
from numbersense.ui.tree import Node, el

TOPS = (10, 20, 100, 1000)
MOST_GAPS, MOST_NUMBERED, MOST_LONG_NUMBERS = 20, 10, 5


def _step_for(top: int, gaps: int) -> int:
    return next(step for step in (1, 5, 10, 50, 100, 250) if top <= step * gaps)


class NumberLineScreen(Component):
    name, look = "NumberLine", "number-line"
    usual_max = largest_max = TOPS[-1]
    _grown_to = TOPS[0]

    def show(self, value: int, is_touched: bool = False) -> None:
        """Without a `max` the line grows to hold its number. It never shrinks, or it would move under the finger."""
        super().show(value, is_touched)
        self._grown_to = next((top for top in TOPS if top >= max(value, self._grown_to)), TOPS[-1])

    def _parts(self) -> list[Node | None]:
        top = self.max or self._grown_to
        place = max(0, min(self.value, top))
        ball = el(
            "span.rider",
            self.value if self.numeral else "?",
            marks={"off-the-line": place != self.value},
            style=_along(place, top),
            key="ball",
        )
        line = el(
            ".slide",
            el(".span", el("span.travelled", style=f"width:{100 * place / top:.4g}%"), *_marks(top), ball),
            role="slider",
            tabindex=0,
            aria_label=msg("component.ball"),
            aria_valuemin=0,
            aria_valuemax=top,
            aria_valuenow=place,
        )
        return [self._stepper(), line]


def _marks(top: int) -> list[Node]:
    numbered = _step_for(top, MOST_NUMBERED if top <= 100 else MOST_LONG_NUMBERS)

    def mark(number: int) -> Node:
        is_end = number in (0, top)
        is_numbered = is_end or (number % numbered == 0 and top - number > numbered * 0.6)
        # On a narrow screen, only the landmarks keep their numbers.
        marks = {"numbered": is_numbered, "landmark": is_end or 2 * number == top or top <= MOST_NUMBERED}
        return el("span.notch", is_numbered and el("span", number), marks=marks, style=_along(number, top))

    return [mark(number) for number in (*range(0, top, _step_for(top, MOST_GAPS)), top)]


def _along(number: int, top: int) -> str:
    return f"inset-inline-start:{100 * number / top:.4g}%"
