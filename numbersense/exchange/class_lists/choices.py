"""What an adult can say about a class list, and the questions that ask them to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from numbersense.core.checks import InputError
from numbersense.language import Text, msg

NO_HEADINGS = 0  # in place of a row's number
NO_COLUMN = -1


class Order(StrEnum):
    GIVEN_FIRST = "given-first"
    FAMILY_FIRST = "family-first"
    TWO_FAMILY_LAST = "two-family-last"
    TWO_FAMILY_FIRST = "two-family-first"


class NameColumns(NamedTuple):
    """Counted from 0."""

    given: int | None = None
    family: int | None = None
    second_family: int | None = None
    full: int | None = None

    @property
    def are_enough(self) -> bool:
        return self.given is not None or self.full is not None


@dataclass(frozen=True)
class Choices:
    """Whatever is None is worked out from the file, or asked about."""

    encoding: str | None = None
    sheet: int | None = None  # counted from 0, among those that are filled
    heading_row: int | None = None
    columns: NameColumns | None = None
    order: Order | None = None
    class_column: int | None = None
    classes: frozenset[str] | None = None  # as the file spells them
    is_child: Mapping[int, bool] = field(default_factory=dict)  # by row number


class Question(InputError):
    """A reading is in doubt, so the adult is asked."""


class WhichEncoding(Question):
    def __init__(self, samples: Mapping[str, Text]) -> None:
        super().__init__(msg("list-reading.is-spelt-right", names=next(iter(samples.values()))))
        self.samples = samples  # some names as each encoding spells them, the detected one first


class WhichSheet(Question):
    pass


class WhichColumns(Question):
    pass


class WhichClass(Question):
    pass


class WhichOrder(Question):
    def __init__(self, example: str, orders: Sequence[Order] = tuple(Order)) -> None:
        super().__init__(msg("list-reading.which-order", example=example))
        self.example, self.orders = example, orders


class WhichRows(Question):
    def __init__(self, numbers: list[int]) -> None:
        super().__init__(msg("list-reading.which-rows", count=len(numbers)))
        self.numbers = numbers


class Mark(NamedTuple):
    """The children who have one value in a column."""

    column: Text
    cell: str
    names: Mapping[int, str]  # by row number


class WhichMarks(Question):
    """It is answered by saying of these rows whether each `is_child`."""

    def __init__(self, marks: Sequence[Mark]) -> None:
        super().__init__(msg("list-reading.which-marks"))
        self.marks = marks
