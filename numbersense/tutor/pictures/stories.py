"""The story that two numbers tell. Only the numbers are stored, so the whole story must follow from them."""

from enum import StrEnum
from typing import NamedTuple

from numbersense.core.facts import Numbers


class Plot(StrEnum):
    ARRIVE = "arrive"
    GO = "go"
    CAME = "came"  # how many came?
    WENT = "went"  # how many went?
    BEFORE_COMING = "before-coming"  # how many were there at first?
    BEFORE_GOING = "before-going"
    MORE_THAN = "more-than"  # you have this many more than a friend
    HOW_MANY_MORE = "how-many-more"


# For each plot, the size from which it is told, and the things that it can be about.
SUMS = {
    Plot.ARRIVE: (0, ("hearts", "soldiers", "stars")),
    Plot.BEFORE_GOING: (12, ("hearts", "apples")),
    Plot.MORE_THAN: (12, ("stars",)),
}
DIFFERENCES = {
    Plot.GO: (0, ("hearts", "soldiers", "apples")),
    Plot.CAME: (8, ("soldiers", "stars")),
    Plot.WENT: (8, ("hearts", "apples")),
    Plot.BEFORE_COMING: (12, ("stars",)),
    Plot.HOW_MANY_MORE: (12, ("soldiers", "apples")),
}


class Story(NamedTuple):
    plot: Plot
    things: str
    larger: int
    smaller: int

    @property
    def is_sum(self) -> bool:
        return self.plot in SUMS

    @property
    def answer(self) -> int:
        return self.larger + self.smaller if self.is_sum else self.larger - self.smaller

    @property
    def size(self) -> int:
        return max(self.larger, self.answer)


def story_of(numbers: Numbers) -> Story:
    """The story is a difference if the first number is the larger, and otherwise a sum."""
    a, b = numbers
    if a > b == 1:
        return Story(Plot.GO, "hearts", a, b)  # a game asks this about the hearts on its table
    size, plots = (a, DIFFERENCES) if a > b else (a + b, SUMS)
    told = [plot for plot, (first, _) in plots.items() if size >= first]
    turn, which = divmod(size + min(a, b), len(told))
    things = plots[told[which]][1]
    return Story(told[which], things[turn % len(things)], max(a, b), min(a, b))
