"""What is said after a miss or a right answer fits the numbers, the picture and what the child did."""

import re
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from numbersense.core.answers import Attempt
from numbersense.language import Words, msg, shipped, speaking
from numbersense.language.marks import COUNT
from numbersense.screens.child import asking
from numbersense.tutor.course import LESSONS
from numbersense.tutor.learner.slips import habits
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.strategies.steps import Hint
from tests.helpers import swept
from tests.pieces.hands import mats_of
from tests.tutor.reading import counts, numbers_shown, things_in
from tests.tutor.test_hints import hints

WORDS = Words()
each_skill = pytest.mark.parametrize("skill", SKILLS)


@pytest.fixture(params=["en", *swept("es")])
def language(request):
    with speaking(shipped()[request.param]):
        yield


def asked(skill, *numbers, level=None):
    return Question("Mia", skill, level or len(SKILLS[skill].levels), numbers, ())


def after(question, *misses):
    return str(asking.open_question(WORDS, replace(question, choices=misses), Tries(misses)).say)


@cache
def explained(skill):
    """Each different question and hint, with its three lines: the hint, the worked answer and the idea."""
    different = {(question.numbers, hint.strategy): (question, hint) for question, hint in hints(skill)}
    return [
        (q, hint, [asking.sentence(WORDS, kind, q, str(q.answer)) for kind in ("hint", "worked", "idea")])
        for q, hint in different.values()
    ]


def spoken(line):
    return [int(number) for number in re.findall(r"\d+", re.sub(r"\b(five|cinco)s?\b", "5", str(line)))]


@each_skill
def test_a_hint_says_only_numbers_that_its_picture_shows(language, skill):
    for question, hint, lines in explained(skill):
        shown = numbers_shown(hint)
        assert [
            str(line) for line in (*lines, *(step.ask for step in hint.steps)) if set(spoken(line)) - shown
        ] == [], question.numbers


@pytest.mark.parametrize("skill", ["add", "subtract", "double", "bond", "difference", "story"])
def test_the_jumps_that_are_said_are_those_that_are_drawn(language, skill):
    """A line either counts along with its picture, or names every jump in order, or names none."""
    checked = 0
    for question, hint, lines in explained(skill):
        jumps = list(map(abs, getattr(mats_of(hint)[-1].model, "jumps", ())))
        ends = {*question.numbers, question.answer, *map(int, counts(hint))} - set(jumps)
        for line in lines[1:] if len(jumps) > 1 else ():
            if COUNT not in line.marked() and set(spoken(line)) - ends - {*question.numbers, question.answer}:
                said = iter(spoken(line))
                assert all(jump in said for jump in jumps if jump > 1), (str(line), jumps)
            checked += 1
    assert checked


# What must be in the picture, for a line to speak of it.
NAMED = {
    r"dots?|partner": {"dot"},
    r"hops?|jumps?": {"hop"},
    r"rods?|new ten": {"rod"},
    r"ones decide": {"rod", "pairs"},
    r"big square": {"flat"},
    r"boxes|frame": {"frame"},
    r"basket": {"basket"},
    r"[Ss]lide": {"bead"},
    r"crossed": set(),
    r"pairs?": {"dot", "rod", "bead"},
}


@each_skill
def test_a_line_speaks_only_of_things_in_its_picture(skill):
    """A slip's opener is held to this too, so it cannot bring another strategy than the hint after it."""
    for question, hint, lines in explained(skill):
        slipped = {given for slip in SKILLS[skill].slips for given in list(slip.gives(question.numbers))[:2]}
        said = " ".join([*map(str, lines), *(after(question, given) for given in slipped - {question.answer})])
        said = " ".join([said, *(str(step.ask) for step in hint.steps)])
        kinds = things_in(hint)
        kinds |= {"rod"} if "flat" in kinds or SKILLS[skill].size(question.numbers) > 999 else set()
        kinds |= {"dot", "rod"} if 0 in question.numbers or not kinds & {"dot", "hop", "rod", "bead"} else set()
        for words, needed in NAMED.items():
            assert kinds & needed or not re.search(rf"\b({words})\b", said), (question.numbers, said)


@pytest.mark.parametrize(
    ("skill", "numbers", "given"),
    [
        ("add", (21, 14), 25),  # no ten is made
        ("add", (10, 3), 3),
        ("add", (30, 40), 69),  # nobody counts on by ones
        ("subtract", (50, 20), 31),
        ("subtract", (50, 20), 29),
        ("count", (40,), 39),  # there are only rods
        ("count", (0,), 1),
        ("glance", (18,), 23),  # the frames hold twenty
        ("parity", (46,), "odd"),  # nobody counts 23 pairs
    ],
)
def test_a_slip_is_not_named_where_it_cannot_happen(skill, numbers, given):
    question = asked(skill, *numbers)
    assert after(question, given).startswith("Not yet.")
    assert habits(skill, [question.attempt(given, at) for at in range(30)]) == []


def test_a_ten_is_lost_only_where_the_ones_make_one():
    for a, b in product(range(1, 60), repeat=2):
        slip = SKILLS["add"].slip((a, b), a + b - 10)
        carries = (a + b) // 10 > a // 10 + b // 10
        assert (slip is not None and slip.key == "ten-lost") == (carries and a + b > 10), (a, b)
    (habit,) = habits("add", [Attempt(at, 15, "27 15", "42", "32", False) for at in range(30)])
    assert habit.slip.key == "ten-lost"


def test_either_part_of_a_glance_is_known_for_one_part():
    assert [given for given in range(1, 7) if SKILLS["glance"].slip((7,), given)] == [2, 5]


@pytest.mark.parametrize(
    ("question", "given", "said"),
    [
        (asked("subtract", 15, 9), 7, "Nearly! Find the other part. Fill up to 10, and then to 15."),
        (asked("subtract", 15, 9), 24, "Taking away leaves fewer. Find the other part. Fill up to 10, and then to 15."),
        (asked("subtract", 15, 2), 14, "Nearly! Count only the hops. Start at 15, and hop back 2."),
        (asked("add", 27, 15), 32, "Remember the new ten! Put the tens together first."),
        (asked("parity", 10), "odd", "Look at the dots, not the digits. Move them into pairs. Is one left over?"),
        (asked("bond", 8, 1), 6, "Not yet. Count on from 1 to 8. How many hops?"),
        (asked("bond", 6, 3), 2, "Not yet. It is a double! Make the other row the same."),
    ],
)
def test_a_miss_gets_one_strategy(question, given, said):
    assert after(question, given) == said


def test_the_opener_and_the_hint_never_pull_opposite_ways():
    for question, _, _ in explained("difference"):
        said = after(question, sum(question.numbers)).lower()
        assert not ("not adding" in said and "add up" in said), said


def test_three_jumps_are_said_as_three():
    assert "5 plus 30 plus 4 makes 39" in after(asked("difference", 64, 25), 1, 2)


def test_a_frame_is_filled_by_way_of_ten_or_at_once():
    for skill, whole, part in product(("bond", "subtract"), range(2, 21), range(1, 20)):
        if part < whole and (hint := asked(skill, whole, part).hint()).strategy == "fill-up":
            assert (hint.values["stop"], 2 * part != whole) == (10, True), (whole, part)


@each_skill
def test_praise_is_the_plain_fact_whatever_the_hint_would_teach(language, skill):
    by_numbers = {}
    for question, _ in hints(skill)[::7]:
        said = str(asking.praise(WORDS, question, 0).say)
        assert by_numbers.setdefault(question.numbers, said) == said
        assert not re.search(r"You (?!have|had|got)|[Dd]e \d+ en \d+|Quitas", said), said
        assert set(spoken(said)) <= {*question.numbers, question.answer, SKILLS[skill].size(question.numbers)}, said


def test_only_a_second_try_of_their_own_is_credited():
    question, fact = asked("groups", 7, 2), "Yes! 7 groups of 2 make 14."
    said = [str(asking.praise(WORDS, question, misses).say) for misses in range(4)]
    assert said == [fact, f"You kept going! {fact}", fact, fact]
    assert {str(asking.praise(WORDS, replace(question, guided=True), misses).say) for misses in range(3)} == {fact}


def test_rows_and_trains_have_more_or_fewer():
    """With one above the other, "higher" would seem to mean the top one."""
    for lesson in LESSONS.values():
        for stage, slides in (("watch", lesson.watch), ("other", lesson.other_way)):
            for place, slide in enumerate(slides, 1):
                if isinstance(slide.shows, Hint) and "row" in things_in(slide.shows):
                    names = f"{stage}-{place}", *[f"{stage}-{place}-then"] * slide.plays
                    assert not re.search("higher|lower", " ".join(str(lesson.says(name)) for name in names)), names
    for numbers, given in (((5, 3), "lower"), ((2, 4), "higher")):
        assert re.search("has (more|fewer)", after(asked("compare", *numbers), given, "same"))
        assert not re.search("it is (higher|lower)", after(asked("compare", *numbers), given, "same"))


def test_taking_away_is_of_a_part_from_the_whole():
    assert str(msg("lesson-07.play")) == "Take the part from the whole."


def test_the_middle_of_a_line_is_half_way():
    for question, hint, lines in explained("number-line"):
        if "middle" in str(lines[0]):
            assert 2 * int(counts(hint)[0]) == question.numbers[1], question.numbers
