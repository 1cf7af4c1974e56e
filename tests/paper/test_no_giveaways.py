"""No answer on a worksheet can be had from the rest of the page, or from a pattern."""

import re
from collections import Counter
from datetime import timedelta
from itertools import pairwise, permutations

import pytest

from numbersense.tutor.skills import SKILLS
from tests.paper.reading import DAY, each_skill, enrolled, missing_from, stones, worksheet

SUMS = ("add", "subtract", "bond", "story", "difference", "double", "half")
ROOMY = 10  # a level that goes this far has answers enough for none to stand out


def sheets(skill, days=3):
    """With the level of each. Without a skill, they are the mixed sheets."""
    for level in range(1, len(SKILLS[skill or "subtract"].levels) + 1):
        child = enrolled(f"Mia {level}", level)
        yield from ((level, worksheet(child, skill, DAY + timedelta(day))) for day in range(days))


def facts(part, question):
    """Each fact that the card has: (its numbers, those of them that are printed, and the one that is not)."""
    numbers, answer = question.numbers, question.card.answer
    if part.skill == "sequence":
        run = stones(question.card)
        whole = [missing_from(run) if number is None else number for number in run]
        for pair, printed in zip(pairwise(whole), pairwise(run), strict=True):
            yield ("run", *sorted(pair)), (set(), int(answer)) if None in printed else (set(pair), None)
    elif part.skill == "balance":
        a, b, c = numbers
        yield tuple(sorted((a, b, a + b))), ({a, b} - {int(answer)}, None)
        yield tuple(sorted((c, int(answer), a + b))), ({c} - {int(answer)}, int(answer))
    elif part.skill in SUMS:
        twin = {"double": numbers, "half": [int(answer)]}.get(part.skill, ())
        yield tuple(sorted((*numbers, *twin, int(answer)))), (set(numbers) - {int(answer)}, int(answer))
    else:
        yield (part.skill, str(answer) if part.skill == "place-value" else frozenset(numbers)), (set(), "answer")


def giveaways(sheet):
    cards = [(question, list(facts(part, question))) for part in sheet.parts for question in part.questions]
    for (question, own), (other, theirs) in permutations(cards, 2):
        for fact, (_, wanted) in own if question.number else ():
            for printed, _ in (each for same, each in theirs if same == fact and wanted is not None):
                if wanted in printed or not other.number:
                    yield question.numbers, other.numbers


def shares(part):
    """How often each way of answering without looking is right."""
    cards = [question.card for question in part.questions[1:]]
    rings = [mark["x"] for card in cards for mark in card.marks if mark["kind"] == "loop"]
    if part.task.name in ("compare", "glance-find", "parity"):
        yield "place", max(Counter(rings).values()), len(cards)
    answers = Counter(str(card.answer) for card in cards)
    yield "number" if re.match(r"\d", next(iter(answers))) else "place", max(answers.values()), len(cards)


@pytest.mark.parametrize("skill", [*each_skill("subtract"), None])
def test_no_answer_is_printed_elsewhere_and_no_guess_pays(skill):
    for level, sheet in sheets(skill):
        assert list(giveaways(sheet)) == [], level
        for part in sheet.parts:
            is_roomy = SKILLS[part.skill].level(level).top >= ROOMY
            for kind, most, questions in shares(part):
                share = 2 / 3 if kind == "place" or not is_roomy else 1 / 4
                assert most <= max(2, share * questions + (kind == "place") / 2), (level, part.task.name)
            answers = [str(question.card.answer) for question in part.questions[1:]]
            if len(answers) > 3:
                assert answers[2:] != answers[:-2], level
                if all(map(str.isdigit, answers)):
                    assert len({int(b) - int(a) for a, b in pairwise(answers)}) > 1, level
        if all(SKILLS[part.skill].level(level).top >= ROOMY for part in sheet.parts):
            numbers = [a for part in sheet.parts for q in part.questions[1:] if (a := str(q.card.answer)).isdigit()]
            assert max(Counter(numbers).values(), default=0) <= max(3, len(numbers) / 4), level


@pytest.mark.sweep
def test_a_run_can_have_any_gap_and_any_answer():
    gaps, in_ones = Counter(), Counter()
    for level, sheet in sheets("sequence", days=6):
        pairs = [fact for part in sheet.parts for question in part.questions for fact, _ in facts(part, question)]
        assert level < 6 or len(set(pairs)) == len(pairs)  # no run is printed again, even in part
        for part in sheet.parts:
            for question in part.questions[1:]:
                run = stones(question.card)
                gaps[len(run), run.index(None)] += part.task.name == "sequence-gap"
                if level > 6 and abs(question.numbers[1] - question.numbers[0]) == 1:
                    in_ones[missing_from(run) % 10] += 1
    assert min(gaps[length, gap] for length in (3, 4) for gap in range(length)) >= 10
    assert max(in_ones.values()) <= in_ones.total() / 3
    assert 0.4 <= sum(in_ones[digit] for digit in (1, 3, 5, 7, 9)) / in_ones.total() <= 0.6


def test_the_pattern_to_find_can_be_in_any_place():
    places = {}
    for _, sheet in sheets("glance", days=6):
        for question in (q for part in sheet.parts if part.task.name == "glance-find" for q in part.questions):
            (ring,) = (mark for mark in question.card.marks if mark["kind"] == "loop")
            places.setdefault(question.numbers[0], set()).add(ring["x"])
    assert [len(places[number]) for number in range(1, 7)] == [3] * 6


def test_a_story_does_not_print_its_equation():
    for _, sheet in sheets("story"):
        marks = (mark for part in sheet.parts for question in part.questions for mark in question.card.marks)
        assert [mark["text"] for mark in marks if re.search("[+−=]", str(mark.get("text")))] == []
