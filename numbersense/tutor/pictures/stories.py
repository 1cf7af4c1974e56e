"""The story that two numbers tell. Only the numbers are stored, so the whole story must follow from them."""

from enum import StrEnum
from typing import NamedTuple

from numbersense.core.facts import Numbers


class Plot(StrEnum):
    """The kinds follow the Common Core's table of addition and subtraction situations."""

    ARRIVE = "arrive"
    GO = "go"
    CAME = "came"  # how many came?
    WENT = "went"  # how many went?
    BEFORE_COMING = "before-coming"  # how many were there at first?
    BEFORE_GOING = "before-going"
    MORE_THAN = "more-than"  # you have this many more than a friend
    HOW_MANY_MORE = "how-many-more"
    TOGETHER = "together"  # two parts, and what is the whole?
    PART = "part"  # the whole and one part, and what is the other?
    HOW_MANY_FEWER = "how-many-fewer"
    FEWER_THAN = "fewer-than"  # you have this many fewer than a friend
    THAT_IS_MORE = "that-is-more"  # a friend has this many more than you, so the word "more" means taking away
    THAT_IS_FEWER = "that-is-fewer"  # the other way round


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
# Stored answers are reported by the plots above. So any other plot shares the numbers of one that has the same
# equation: from each size on, those numbers go in turn to that plot and to these.
RETOLD: dict[Plot, dict[int, tuple[Plot, ...]]] = {
    Plot.ARRIVE: {5: (Plot.TOGETHER,)},
    Plot.GO: {6: (Plot.PART, Plot.HOW_MANY_FEWER), 12: (Plot.FEWER_THAN,)},
    Plot.CAME: {12: (Plot.PART,)},
    Plot.HOW_MANY_MORE: {12: (Plot.HOW_MANY_FEWER,)},
    Plot.BEFORE_COMING: {12: (Plot.THAT_IS_MORE,)},
    Plot.MORE_THAN: {12: (Plot.THAT_IS_FEWER,)},
}
IN_PARTS = (Plot.TOGETHER, Plot.PART)
FIND_THE_GAP = (Plot.CAME, Plot.WENT, Plot.HOW_MANY_MORE, Plot.HOW_MANY_FEWER, Plot.PART)


class Story(NamedTuple):
    plot: Plot
    things: str
    larger: int
    smaller: int
    written_as: Plot

    @property
    def is_sum(self) -> bool:
        return self.written_as in SUMS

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
        return Story(Plot.GO, "hearts", a, b, Plot.GO)  # a game asks this about the hearts on its table
    size, plots = (a, DIFFERENCES) if a > b else (a + b, SUMS)
    told = [plot for plot, (first, _) in plots.items() if size >= first]
    turn, which = divmod(size + min(a, b), len(told))
    usual = told[which]
    others = next((own for first, own in reversed(RETOLD.get(usual, {}).items()) if size >= first), ())
    turn, which = divmod(turn, 1 + len(others))
    plot = (usual, *others)[which]
    things = plots[plot][1] if plot is usual else ("apples" if plot in IN_PARTS else "stars",)
    return Story(plot, things[turn % len(things)], max(a, b), min(a, b), usual)
