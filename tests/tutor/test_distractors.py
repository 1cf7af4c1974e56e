"""No answer can be had from the choices alone."""

from collections import Counter
from random import Random

import pytest

from numbersense.tutor.skills import SKILLS

DEALS, BETTER_THAN_LUCK = 2400, 1.4
NUMBER_SKILLS = [skill for skill in SKILLS.values() if not skill.words]


def best(choices, merit):
    merits = [merit(choice) for choice in choices]
    highest = max(merits)
    return [choice for choice, own in zip(choices, merits, strict=True) if own == highest]


def picks(choices):
    """What each rule would tap, with ties left in."""
    middle, mean = (choices[0] + choices[-1]) / 2, sum(choices) / len(choices)

    def within(distance):
        return lambda choice: sum(abs(choice - other) <= distance for other in choices)

    return {
        **{f"place {place}": [choice] for place, choice in enumerate(choices)},
        "the middle": best(choices, lambda choice: -abs(choice - middle)),
        "the mean": best(choices, lambda choice: -abs(choice - mean)),
        "most neighbours": best(choices, within(1)),
        "most near it": best(choices, within(3)),
        "fewest neighbours": best(choices, lambda choice: -within(1)(choice)),
        "ten from another": best(choices, lambda choice: sum(abs(choice - other) == 10 for other in choices)),
        "commonest last digit": best(choices, lambda choice: sum(choice % 10 == other % 10 for other in choices)),
    }


def dealt(skill, level, deals=DEALS):
    rng = Random(f"{skill.name}/{level}")
    for _ in range(deals):
        numbers = skill.invent(rng.randint(level.low, level.top), rng)
        yield numbers, skill.answer(numbers), skill.choices(numbers, rng)


@pytest.mark.parametrize("skill", NUMBER_SKILLS, ids=lambda skill: skill.name)
def test_no_rule_that_ignores_the_question_beats_luck(skill):
    """An answer under 5 or 6 has too few numbers below it to take every place."""
    levels_tried = 0
    for level in {(level.low, level.top): level for level in skill.levels}.values():
        asked = [each for each in dealt(skill, level) if skill.name == "number-line" or each[1] >= skill.least + 5]
        if len(asked) < DEALS / 6:
            continue
        levels_tried += 1
        scores = Counter()
        for (answer, choices), times in Counter((answer, choices) for _, answer, choices in asked).items():
            for rule, picked in picks(choices).items():
                if answer in picked:
                    scores[rule] += times / len(picked)
        ((rule, score),) = scores.most_common(1)
        assert score / len(asked) <= BETTER_THAN_LUCK * skill.luck, (level, rule)
    assert levels_tried


@pytest.mark.parametrize("skill", [skill for skill in SKILLS.values() if skill.words], ids=lambda skill: skill.name)
def test_no_word_beats_luck(skill):
    for level in skill.levels:
        answers = Counter(answer for _, answer, _ in dealt(skill, level))
        assert max(answers.values()) / DEALS <= BETTER_THAN_LUCK * skill.luck, level


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("add", (9, 3)),
        ("add", (8, 9)),
        ("bond", (20, 7)),
        ("difference", (15, 7)),
        ("double", (4,)),
        ("subtract", (14, 5)),
    ],
)
def test_one_question_has_its_answer_in_every_place_alike(name, numbers):
    skill, rng = SKILLS[name], Random(0)
    places = Counter(skill.choices(numbers, rng).index(skill.answer(numbers)) for _ in range(1200))
    assert len(places) == 6
    assert max(places.values()) < 1200 / 6 * 1.2


@pytest.mark.parametrize(
    ("name", "numbers", "unit"),
    [("add", (30, 40), 10), ("bond", (100, 35), 5), ("double", (8,), 2), ("groups", (7, 5), 5), ("half", (70,), 5)],
)
def test_picking_a_round_or_even_choice_does_not_pay(name, numbers, unit):
    dealt = [SKILLS[name].choices(numbers, Random(seed)) for seed in range(600)]
    score = sum(1 / sum(choice % unit == 0 for choice in choices) for choices in dealt) / len(dealt)
    assert score <= BETTER_THAN_LUCK / 6


@pytest.mark.parametrize(
    ("name", "numbers", "slipped"),
    [("add", (8, 7), 14), ("add", (27, 15), 32), ("subtract", (82, 27), 65), ("place-value", (0, 5, 4), 45)],
)
def test_what_a_slip_gives_is_often_offered(name, numbers, slipped):
    assert sum(slipped in SKILLS[name].choices(numbers, Random(seed)) for seed in range(200)) > 20


@pytest.mark.parametrize("skill", NUMBER_SKILLS, ids=lambda skill: skill.name)
def test_the_choices_are_distinct_in_order_and_make_sense(skill):
    for level in skill.levels:
        for _, answer, choices in dealt(skill, level, 100):
            assert answer in choices
            assert list(choices) == sorted(set(choices))
            assert len(choices) == round(1 / skill.luck)
            assert choices[0] >= skill.least
