"""Topics, and reading the facts that a teacher types."""

from random import Random

import pytest

from numbersense.core.checks import InputError
from numbersense.core.years import Year
from numbersense.tutor.choosing import typed_facts
from numbersense.tutor.choosing.topics import Topic
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.standards import every_standard
from tests.tutor.test_questions import pinned_at


@pytest.mark.parametrize(
    ("typed", "facts"),
    [
        ("8 + 7, 13 - 5, double 6", [("add", (8, 7)), ("subtract", (13, 5)), ("double", (6,))]),
        ("8+7=; 13 − 5 = ?\nDouble 6 = 12.,", [("add", (8, 7)), ("subtract", (13, 5)), ("double", (6,))]),
        ("7 + ? = 10, __ + 7 = 10, 10 = 7 + □", [("bond", (10, 7))] * 3),
        ("3 x 5, 3×5, 3 groups of 5", [("groups", (3, 5))] * 3),
        ("half of 8, 9 take away 4, 2 plus 3 + 4", [("half", (8,)), ("subtract", (9, 4)), ("add", (2, 3, 4))]),
        ("4 + 3 = 5 + ?", [("balance", (4, 3, 5))]),
        (" , ", []),
    ],
)
def test_facts_are_read_as_a_teacher_writes_them(typed, facts):
    assert typed_facts.read(typed) == facts


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("8 + 7, " * 200_000, "That is 200000 facts. Keep to 20"), ("8 + " * 200_000, "cannot be read")],
    ids=["many", "long"],
)
def test_an_outsized_list_is_refused_before_it_is_parsed(typed, reason, monkeypatch):
    monkeypatch.delattr(typed_facts, "_in_signs")
    with pytest.raises(InputError, match=reason):
        typed_facts.read(typed)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("eight and seven", "cannot be read"),
        ("8 + 7 9 + 6", "cannot be read"),
        ("2.5 + 1", "cannot be read"),
        ("5 - 9", "below zero"),
        ("12 + ? = 10", "below zero"),
        ("900 + 900", "Adding goes up to 999"),
        ("half of 7", "not a question"),
        ("0 + 0", "not a question"),
        ("8 + 7 = 16", "the answer is 15"),
    ],
)
def test_what_cannot_be_asked_is_quoted_with_the_reason(typed, reason):
    with pytest.raises(InputError) as refusal:
        typed_facts.read(f"6 + 6, {typed}")
    assert f"“{typed}”" in str(refusal.value)
    assert reason in str(refusal.value)
    assert "6 + 6" not in str(refusal.value)


@pytest.mark.parametrize("year", Year)
def test_a_standard_stops_at_its_reach_and_gives_a_strong_child_its_hardest(year):
    rng = Random(0)
    for standard in every_standard(year):
        topic, skill = Topic(standard.skill, standard.code, standard.reach), SKILLS[standard.skill]
        assert standard.code in str(topic.title)
        for level in range(1, len(skill.levels) + 1):
            asked = [topic.numbers_for(pinned_at(level), 0, rng) for _ in range(12)]
            assert max(map(skill.largest, asked)) <= standard.reach, (standard, level)
            assert max(map(skill.size, asked)) <= skill.level(level).top, (standard, level)
        assert max(map(skill.largest, asked)) > standard.reach / 2
