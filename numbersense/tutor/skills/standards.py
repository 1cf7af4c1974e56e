"""What each curriculum expects by the end of a school year, as a reach in one of the skills.

England's codes are those of the Department for Education's ready-to-progress criteria. Where a standard names no number
that fits the skill, a comment says how its reach was chosen. docs/tutor.md lists the standards that no reach can judge.
"""

from typing import NamedTuple

from numbersense.core.years import Year

# A reach that is close to a standard meets it, because reach is never more than the largest number solved, and 999
# itself is hardly ever asked.
SMALL, CLOSE_IF_SMALL, CLOSE = 20, 0.9, 0.8


class Standard(NamedTuple):
    year: Year
    code: str  # several skills may share one
    skill: str
    reach: int  # the largest number, in a question or its answer

    @property
    def least(self) -> float:
        """The reach that counts as meeting it."""
        return self.reach * (CLOSE_IF_SMALL if self.reach <= SMALL else CLOSE)


# Where several in one skill have the same reach, reports name the first.
_BY_YEAR = {
    Year.KINDERGARTEN: (
        ("K.CC.B.5", "count", 20),
        ("K.CC.C.7", "compare", 10),
        ("K.CC.A.2", "sequence", 20),  # as the year's numerals
        ("K.CC.A.1", "sequence", 100),  # the skill also counts back, and in twos and fives
        ("K.OA.A.2", "add", 10),
        ("K.OA.A.2", "subtract", 10),
        ("K.OA.A.4", "bond", 10),
        ("K.OA.A.2", "story", 10),
        ("K.NBT.A.1", "place-value", 19),
        ("K.CC.A.3", "count", 20),  # the child picks or types the numeral
        ("K.CC.B.4", "count", 10),  # as the year's sums
        ("K.CC.C.6", "compare", 10),  # as K.CC.C.7
        ("K.OA.A.3", "bond", 10),
        ("K.OA.A.5", "add", 5),
        ("K.OA.A.5", "subtract", 5),
    ),
    Year.GRADE_1: (
        ("1.NBT.A.1", "count", 120),
        ("1.NBT.B.3", "compare", 99),
        ("1.NBT.A.1", "sequence", 120),
        ("1.OA.C.6", "add", 20),
        ("1.NBT.C.4", "add", 100),
        ("1.OA.C.6", "double", 20),
        ("1.OA.C.6", "subtract", 20),
        ("1.OA.B.4", "bond", 20),  # as the year's sums
        ("1.OA.A.1", "story", 20),
        ("1.OA.A.1", "difference", 20),
        ("1.NBT.B.2", "place-value", 99),
        ("1.OA.D.7", "balance", 20),  # as the year's sums
        ("1.OA.D.8", "bond", 20),  # as the year's sums
        ("1.NBT.C.5", "sequence", 99),  # the skill counts on and back in tens from any number
    ),
    Year.GRADE_2: (
        ("2.NBT.A.4", "compare", 999),
        ("2.NBT.A.2", "sequence", 1000),
        ("2.NBT.B.5", "add", 100),
        ("2.NBT.B.7", "add", 1000),
        ("2.OA.C.3", "parity", 20),
        ("2.NBT.B.5", "subtract", 100),
        ("2.OA.A.1", "story", 100),
        ("2.OA.A.1", "difference", 100),
        ("2.MD.B.6", "number-line", 100),
        ("2.NBT.A.1", "place-value", 999),
        ("2.OA.C.3", "half", 20),
        ("2.OA.C.4", "groups", 25),
        ("2.OA.B.2", "add", 20),
        ("2.OA.B.2", "subtract", 20),
        ("2.NBT.A.3", "place-value", 999),
        ("2.NBT.B.8", "sequence", 1000),  # as 1.NBT.C.5, and in hundreds
    ),
    Year.YEAR_1: (
        ("1NPV-2", "compare", 20),
        ("1NPV-1", "sequence", 100),
        ("1NF-1", "add", 10),
        ("1AS-1", "parity", 10),
        ("1NF-1", "subtract", 10),
        ("1AS-1", "bond", 10),
        ("1AS-2", "story", 10),  # as the year's sums
        ("1NPV-2", "number-line", 20),
        ("1NF-2", "sequence", 100),  # to ten tens
    ),
    Year.YEAR_2: (
        ("2NPV-2", "compare", 99),  # as placing two numbers in order
        ("2AS-4", "add", 100),
        ("2AS-4", "subtract", 100),
        ("2AS-2", "difference", 20),  # across ten, as in 2AS-1
        ("2NPV-2", "number-line", 100),
        ("2NPV-1", "place-value", 99),
        ("2MD-1", "groups", 100),  # the tables of 2, 5 and 10, to ten tens
        ("2NF-1", "add", 10),
        ("2NF-1", "subtract", 10),
        ("2AS-1", "add", 20),
        ("2AS-1", "subtract", 20),
        ("2AS-3", "add", 100),
        ("2AS-3", "subtract", 100),
    ),
    Year.YEAR_3: (
        ("3NPV-3", "compare", 999),  # as placing two numbers in order
        ("3AS-2", "add", 999),  # the standard asks for column addition, and the tutor sees only the answer
        ("3AS-1", "bond", 100),
        ("3NPV-3", "number-line", 1000),
        ("3NPV-2", "place-value", 999),
        ("3NF-1", "add", 20),
        ("3NF-1", "subtract", 20),
    ),
}


def every_standard(year: Year) -> list[Standard]:
    return [Standard(year, *row) for row in _BY_YEAR[year]]


def standards(year: Year) -> list[Standard]:
    """The year's hardest standard in each skill, unless an earlier year has asked for more."""
    earlier, hardest = before(year), dict[str, Standard]()
    for own in every_standard(year):
        if own.reach > hardest.setdefault(own.skill, own).reach:
            hardest[own.skill] = own
    return [own for own in hardest.values() if own.reach >= earlier.get(own.skill, own).reach]


def before(year: Year) -> dict[str, Standard]:
    """For each skill, the latest standard of an earlier year."""
    return {own.skill: own for earlier in year.curriculum.years[: year.stage] for own in standards(earlier)}
