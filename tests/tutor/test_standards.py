"""Every standard about number is either judged, or named in the manual as one that cannot be."""

import re
from pathlib import Path

import pytest

from numbersense.core.years import Year
from numbersense.tutor.skills.standards import before, every_standard, standards

# Each cluster or strand, with the numbers of its standards.
PUBLISHED = {
    "K.CC.A.": "123", "K.CC.B.": "45", "K.CC.C.": "67", "K.OA.A.": "12345", "K.NBT.A.": "1",
    "1.OA.A.": "12", "1.OA.B.": "34", "1.OA.C.": "56", "1.OA.D.": "78",
    "1.NBT.A.": "1", "1.NBT.B.": "23", "1.NBT.C.": "456",
    "2.OA.A.": "1", "2.OA.B.": "2", "2.OA.C.": "34", "2.NBT.A.": "1234", "2.NBT.B.": "56789",
    "1NPV-": "12", "1NF-": "12", "1AS-": "12", "2NPV-": "12", "2NF-": "1", "2AS-": "1234", "2MD-": "12",
    "3NPV-": "1234", "3NF-": "123", "3AS-": "123", "3MD-": "1", "3F-": "1234",
}  # fmt: skip


def test_none_is_passed_over_in_silence():
    manual = (Path(__file__).parents[2] / "docs" / "tutor.md").read_text("utf-8")
    rows = " ".join(re.findall(r"^\| Not judged.*", manual, re.MULTILINE))
    not_judged = set(re.findall(r"\b[K1-3][.A-Z]+[.-]\d", rows))
    judged = {own.code for year in Year for own in every_standard(year)}
    assert not judged & not_judged
    assert judged ^ not_judged == {"2.MD.B.6", *(f"{stem}{n}" for stem, numbers in PUBLISHED.items() for n in numbers)}


@pytest.mark.parametrize("year", Year)
def test_a_year_is_judged_by_the_furthest_standard_so_far(year):
    latest = before(year) | {own.skill: own for own in standards(year)}
    so_far = [own for each in year.curriculum.years[: year.stage + 1] for own in every_standard(each)]
    assert [own for own in so_far if own.reach > latest[own.skill].reach] == []
