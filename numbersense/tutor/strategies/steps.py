"""A hint is a mat, and the steps that the child is asked to take on it. The tutor can take them too."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from numbersense.language import Text, msg
from numbersense.pieces.mat import AnyMat

BY_ONES = 10  # the most that a child is asked to count one by one
MOST_HOPS = 6


class Carry(NamedTuple):
    """So many pieces go from a tray to another. With no target they are touched, and may lie in several trays."""

    sources: tuple[str, ...]
    target: str
    pieces: int


class Step(NamedTuple):
    """Either carries, in any order, or a place for the marker to reach."""

    ask: Text  # a first step needs none, if the hint's own line says what to do
    says: str  # the amount that is said after each move
    carries: tuple[Carry, ...] = ()
    to: int | None = None
    unit: int = 0  # how many pieces or places the tutor moves at a time, if not all
    near: int = 0  # a ball that is placed this close to `to` is there


@dataclass(frozen=True)
class Hint:
    mat: AnyMat
    steps: tuple[Step, ...] = ()
    strategy: str = ""  # picks the sentences that go with it, such as `hint-make-ten`
    values: Mapping[str, int] = field(default_factory=dict)  # the values that those sentences use
    jumps: tuple[int, ...] = ()  # the jumps that add up to the answer, which those sentences list

    def steps_as_sent(self) -> list[dict[str, Any]]:
        return [step._asdict() for step in self.steps]


def named(hint: Hint, strategy: str, **values: int) -> Hint:
    """The hint with its strategy's name, and with more values for its sentences."""
    return replace(hint, strategy=strategy, values={**hint.values, **values})


def asks(what: str, **values: int) -> Text:
    return msg(f"pieces.ask-{what}", **values) if what else ""


def carry(source: str, target: str, pieces: int, ask: Text = "", says: str = "", unit: int = 0) -> Step:
    return Step(ask, says, (Carry((source,), target, pieces),), unit=unit)


def touch(*sources: str, pieces: int, ask: Text = "", says: str = "touched", unit: int = 1) -> Step:
    return Step(ask, says, (Carry(sources, "", pieces),), unit=unit)


def needed(*steps: Step) -> tuple[Step, ...]:
    """Leaves out the steps that would move nothing."""
    return tuple(step for step in steps if any(carried.pieces for carried in step.carries))


def can_count_by_ones(amount: int) -> bool:
    """Whether a child might add or take away this amount by ones, and so be one out. Nobody does with 30."""
    return 0 < amount <= BY_ONES or amount % 10 > 0
