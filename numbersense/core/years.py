"""The three school years of children from 5 to 8, as each curriculum names them."""

from enum import StrEnum

from numbersense.language import Message, msg


class Curriculum(StrEnum):
    COMMON_CORE = "common-core"
    ENGLAND = "england"

    @property
    def label(self) -> Message:
        return msg(f"year.{self}")

    @property
    def years(self) -> list["Year"]:
        return [year for year in Year if year.curriculum is self]


class Year(StrEnum):
    """A school year. These values are stored in the records, so they must not change."""

    KINDERGARTEN = "kindergarten"
    GRADE_1 = "grade-1"
    GRADE_2 = "grade-2"
    YEAR_1 = "year-1"
    YEAR_2 = "year-2"
    YEAR_3 = "year-3"

    @property
    def curriculum(self) -> Curriculum:
        return Curriculum.ENGLAND if self.startswith("year") else Curriculum.COMMON_CORE

    @property
    def stage(self) -> int:
        """Which of the three years it is: 0 for children of 5 to 6, then 1 and 2."""
        return self.curriculum.years.index(self)

    @property
    def label(self) -> Message:
        return msg(f"year.{self}")
