"""One next step everywhere, and where it leads the strongest and the weakest child."""

import re
import time
from datetime import datetime
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest

import numbersense as ns
from numbersense.core.answers import Attempt, new_answer
from numbersense.core.years import Year
from numbersense.language import msg
from numbersense.paper import printing
from numbersense.playing.activities.lesson import class_step, path_of
from numbersense.records import children, classes, editing, log
from numbersense.records.store import Store
from numbersense.screens.adult.course import CourseScreen
from numbersense.tutor.course import LESSONS
from numbersense.tutor.course.next_step import NextStep, for_class
from numbersense.tutor.course.remedies import REMEDIES
from numbersense.tutor.course.runs import runs_in
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, child_who_adds_to, command, host, play_out, right, take_the_check, wrong
from tests.paper.pdf import texts


def step_of(name):
    with Store().reading() as db:
        if room := classes.named(db, name):
            return class_step(db, room)
        return path_of(db, children.find(db, name).id).next_step


def follow(name, answer):
    step = step_of(name)
    seed = len(ns.answers(name))
    play_out(ns.lesson(step.lesson.number, name, seed=seed) if step.lesson else ns.today(name, seed=seed), answer)
    return str(step.title)


def up_to(limit):
    return lambda q: right(q) if SKILLS[q.skill].largest(q.numbers) <= limit else wrong(q)


@pytest.mark.parametrize("answer", [right, wrong])
def test_the_ending_the_course_the_report_the_terminal_and_paper_agree(answer, capsys):
    table = ns.lesson(7, "Mia")
    play_out(table, answer)
    step = step_of("Mia")
    (page,) = texts(printing.pdf(Store(), "report", "Mia"))
    screens = (table, ns.course(), ns.report("Mia"), ns.lesson(1, "Mia"))
    for text in (*(Viewer(screen).text for screen in screens), command(capsys, "report", "Mia")):
        text = re.sub(r"\s+", " ", text)
        assert str(step.title) in text
        assert str(step.reason) in text
    assert str(msg(f"family-page.on-{step.lesson.skill}")) in " ".join(page.split())


def test_a_child_who_gets_everything_right_goes_through_in_order():
    play_out(ns.lesson(1, "Mia"))
    numbers = [1]
    while lesson := step_of("Mia").lesson:
        numbers.append(lesson.number)
        follow("Mia", right)
    assert numbers == [number for number in LESSONS if number in numbers]
    assert numbers[:11] == [1, 2, 3, 4, 5, 6, 7, 25, 8, 26, 9]
    assert "Every lesson is done" in Viewer(ns.course()).text


def test_a_child_starts_where_the_check_put_them():
    starts = []
    for limit in (4, 12, 40):
        take_the_check(f"To {limit}", up_to(limit))
        starts.append(step_of(f"To {limit}").lesson)
        assert limit / 2 <= starts[-1].top <= 2 * limit
    assert 1 == starts[0].number < starts[1].number < starts[2].number


def test_a_skill_that_never_came_up_does_not_send_a_strong_child_back():
    for skill in ("count", "compare", "add", "bond", "bond", "bond"):
        play_out(ns.practice("Mia", skill, seed=1))
    assert step_of("Mia").lesson.number > 4


def test_a_later_check_moves_the_child_and_a_later_lesson_goes_on_from_itself():
    play_out(ns.lesson(1, "Mia"))
    take_the_check("Mia", up_to(40))
    placed = step_of("Mia").lesson.number
    assert placed > 12
    play_out(ns.lesson(2, "Mia"))
    assert step_of("Mia").lesson.number == placed


def test_a_child_who_is_stuck_gets_another_way_then_an_earlier_lesson_then_a_rest():
    play_out(ns.lesson(12, "Mia"), wrong)
    assert "Stop at ten on the way" in Viewer(ns.lesson(12, "Mia")).text
    again = Viewer(ns.lesson(12, "Mia"))
    assert "I break the four in two" in again.move("start")["frames"][0]["say"]
    titles = [follow("Mia", up_to(10)) for _ in range(2)]
    assert titles == ["Stop at ten on the way (another way in)", "8. Friends of ten"]
    play_out(ns.lesson(1, "Ben"), wrong)
    assert [follow("Ben", wrong)[:7] for _ in range(2)] == ["Move it", "Today, "]


def test_a_guesser_never_gets_the_same_lesson_twice_running_or_is_left_resting():
    rng = Random(1)
    play_out(ns.lesson(7, "Mia", seed=1), wrong)
    titles = [follow("Mia", lambda question: rng.choice(question.choices)) for _ in range(14)]
    assert all(one != other or one.startswith("Today") for one, other in pairwise(titles))
    assert any(one.startswith("Today") and not other.startswith("Today") for one, other in pairwise(titles))


def test_a_lesson_that_is_beyond_the_child_waits_and_today_builds_up_to_it():
    take_the_check("Mia", up_to(4))
    titles = [follow("Mia", up_to(4)) for _ in range(10)]
    assert titles[0] == "1. How many?"
    assert any(title.startswith("Today") for title in titles)
    assert all(int(title.split(".")[0]) <= 8 for title in titles if title[0].isdigit())


def test_work_from_the_teacher_comes_first(room):
    plan = Viewer(ns.classroom())
    for step in ("plan", "set-work"):
        plan.tap(step)
    plan.choose("skill", "Adding")
    assert (step_of("Ada Ash").lesson, "Adding" in str(step_of("Ada Ash").reason)) == (None, True)
    assert step_of("Room 4").lesson.number == 1
    play_out(ns.today("Ada Ash"))
    assert step_of("Ada Ash").lesson


def test_a_sibling_has_their_own_step_and_it_travels_in_an_export(home, tmp_path, capsys):
    play_out(ns.lesson(4, "Mia"))
    play_out(ns.lesson(4, "Ben"), wrong)
    before = [str(step_of(name).title) for name in ("Mia", "Ben")]
    assert before == ["5. One more, one less", "Build it part by part (another way in)"]
    command(capsys, "export", tmp_path / "all.xlsx")
    (home / "records.sqlite").unlink()
    command(capsys, "import", tmp_path / "all.xlsx")
    assert [str(step_of(name).title) for name in ("Mia", "Ben")] == before


def test_five_that_were_left_half_way_do_not_count_with_the_next_five():
    left = [(1, "lesson-03", True), (2, "lesson-03-show", True), (3, "lesson-03-show", True)]
    again = [(4, "lesson-03", True), *((5 + n, "lesson-03-show", n < 3) for n in range(5))]
    assert runs_in(left) == []
    assert runs_in(left + again) == [(3, 3, 9)]


def test_a_class_starts_at_its_year_and_goes_on_from_what_it_was_taught(room):
    assert step_of("Room 4").lesson.number == 1
    with Store().writing() as db:
        classes.set_year(db, found := classes.find(db, "Room 4"), Year.YEAR_2)
    assert step_of("Room 4").lesson.number == step_of("Ada Ash").lesson.number == 9
    table = ns.lesson(9, "Room 4")
    play_out(table, wrong)
    for screen in (CourseScreen(host(), found), ns.report("Room 4")):
        assert "10. Count on" in Viewer(screen).text
    table.undo()
    assert step_of("Room 4").lesson.number == 9


@pytest.mark.parametrize(
    ("taught", "following"), [([7], 25), ([7, 25], 8), ([26], 9), ([16], 31), ([32], 17), ([24], 1)]
)
def test_a_class_goes_on_in_the_courses_order_and_not_by_number(taught, following):
    assert for_class(taught, None, []).lesson.number == following


def test_a_class_starts_at_its_middle_childs_place_in_the_course():
    def pupil(number):
        return SimpleNamespace(learner=SimpleNamespace(is_known=True), in_order=NextStep("", "", LESSONS[number]))

    assert for_class([], None, map(pupil, (25, 9, 17))).lesson.number == 9


def test_ten_more_is_offered_early_but_not_again_to_a_child_who_found_it_hard():
    name = child_who_adds_to(20)
    play_out(ns.lesson(15, name))
    play_out(ns.lesson(29, name))
    assert step_of(name).lesson.number == 30
    for _ in range(4):
        play_out(ns.lesson(30, name), wrong)
    for _ in range(7):
        play_out(ns.practice(name, "count"))
    assert step_of(name).lesson is not LESSONS[30]


def answered(name, skill, questions):
    """Each is its numbers, and the answer that was given if it was wrong."""
    with Store().writing() as db:
        child = next((own for own in children.everyone(db) if own.name == name), None)
        child = child or children.add(db, children.Child(given=name), None)
        for numbers, given in questions:
            expected, level = str(SKILLS[skill].answer(numbers)), SKILLS[skill].difficulty(1, numbers)
            written = " ".join(map(str, numbers))
            attempt = Attempt(time.time(), level, written, expected, str(given or expected), not given)
            log.save(db, new_answer(attempt, child.id, "practice", skill))


OVER_TEN = [(8, 3), (9, 2), (9, 3), (8, 5), (7, 4), (9, 5), (11, 2), (12, 3), (8, 4), (7, 5), (9, 4), (6, 5)]
ONE_SHORT = [(numbers, sum(numbers) - 1) for numbers in OVER_TEN]


def test_every_slip_has_been_given_its_lessons():
    assert {name: set(own) for name, own in REMEDIES.items()} == {
        name: {slip.key for slip in skill.slips} for name, skill in SKILLS.items()
    }
    for lessons in (lessons for own in REMEDIES.values() for lessons in own.values() if lessons):
        assert list(lessons) == sorted({0, *lessons})
        assert set(lessons.values()) <= set(LESSONS)


@pytest.mark.parametrize(
    ("skill", "questions", "title"),
    [
        ("add", ONE_SHORT, "10. Count on"),
        ("add", [((a, b), a + b - 10) for a in (7, 8, 9) for b in (5, 6, 7)], "12. Make a ten"),
        ("add", [((a, b), a + b - 10) for a in (27, 38, 49) for b in (15, 26, 37)], "21. Add tens, then ones"),
        ("difference", [((a, b), a) for a in (7, 8, 9) for b in (3, 4, 5)], "13. How many more?"),
    ],
)
def test_the_step_after_a_named_slip_is_the_lesson_that_treats_it(skill, questions, title):
    play_out(ns.lesson(5, "Mia"))
    answered("Mia", skill, questions)
    assert "A pattern in the misses" in Viewer(ns.report("Mia")).text
    assert str(step_of("Mia").title) == title
    assert "slip" in str(step_of("Mia").reason)


def test_a_slips_lesson_comes_again_only_if_the_slip_does():
    answered("Mia", "add", ONE_SHORT)
    assert follow("Mia", right) == "10. Count on"
    assert "went well" in str(step_of("Mia").reason)
    answered("Mia", "add", ONE_SHORT)
    assert str(step_of("Mia").title) == "10. Count on"


def test_a_class_does_not_start_at_a_slips_lesson(room):
    answered("Ada Ash", "add", ONE_SHORT * 2)
    assert (step_of("Ada Ash").lesson.number, step_of("Room 4").lesson.number) == (10, 1)


@pytest.mark.parametrize("year", [None, Year.GRADE_1])
def test_only_the_first_lesson_is_called_the_first(year, room):
    with Store().writing() as db:
        classes.set_year(db, classes.find(db, "Room 4"), year)
    answered("Ada Ash", "add", [((20 + n, 14), 3 + n if n in (0, 2, 4) else None) for n in range(8)])
    answered("Ada Ash", "place-value", [((0, 2, n), None) for n in range(4)] if year else [])
    step = step_of("Ada Ash")
    assert step.lesson.number not in (1, 9)
    assert "first lesson" not in str(step.reason)


def test_a_strength_is_not_called_new():
    answered("Mia", "count", [((2 + n % 3,), None) for n in range(20)])
    text = Viewer(ns.report("Mia")).text
    assert all(words in text for words in ("Strongest: Counting dots", "1. How many?"))
    assert "new to them" not in text
    assert "It practises “Counting dots” with numbers up to 6" in text


def marks(name):
    with Store().reading() as db:
        course = Viewer(CourseScreen(host(), children.find(db, name)))
    return {int(node[1]["data-value"]): node[1]["data-mark"] for node in course.having("data-mark")}


def test_only_answers_in_a_skill_show_that_its_lesson_is_known():
    asked = {"Mia": {question.skill for question, _ in play_out(ns.lesson(18, "Mia"))}}
    answered("Mia", "parity", [((20,), None)] * 8)
    take_the_check("Ben", right)
    asked["Ben"] = {row["skill"] for row in ns.answers("Ben")}
    for name, skills in asked.items():
        assert {LESSONS[number].skill for number, mark in marks(name).items() if mark == "known"} <= skills
        assert "likely" in marks(name).values()
    assert marks("Ben")[3] == "known"


def test_a_level_that_an_adult_set_is_not_called_practice():
    play_out(ns.lesson(3, "Mia"), wrong)
    with Store().reading() as db:
        child = children.find(db, "Mia")
    editing.set_level(Store(), child, "add", 12, pinned=False)
    assert step_of("Mia").lesson.number != 3
    assert "with practice" not in str(step_of("Mia").reason)


def test_a_lesson_belongs_to_the_childs_own_day(capsys):
    play_out(ns.lesson(4, "Mia"))
    evening = datetime.fromisoformat("2026-03-02T23:30-12:00").timestamp()  # the next day almost everywhere else
    with Store().writing() as db:
        db.execute("UPDATE answers SET at = ?1 + rowid, rank = ?1 + rowid, offset = -720", (evening,))
    assert "went well" in command(capsys, "report", "Mia", "--to", "2026-03-02")


@pytest.mark.parametrize(
    ("taught", "following"),
    [([27], 9), ([27, 9], 10), ([27, 9, 10, 11], 12), ([15, 16], 31), ([9, 10, 3], 11), ([9, 10, 3, 11], 27)],
)
def test_one_lesson_out_of_turn_skips_nothing_and_two_in_a_row_move_the_class(taught, following):
    assert for_class(taught, Year.GRADE_1, []).lesson.number == following
