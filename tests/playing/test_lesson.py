"""A lesson from its start to its end, for a child and for a class."""

import re
from collections import Counter
from random import Random

import pytest

import numbersense as ns
from numbersense.language import Words
from numbersense.language.catalogue import ENGLISH
from numbersense.screens.child import asking
from numbersense.tutor.course import LESSONS, YEARS, place_of, questions
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, command, exported, play_out, take_the_check, text_of, to_question, wrong

each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def stages(table):
    seen = []
    while table.phase != "over":
        if table.phase != "setup" and seen[-1:] != [table.state.stage]:
            seen.append(table.state.stage)
        table.do(f"answer {table.question.answer}" if table.question else table.moves[0])
    return seen


def test_the_course_has_every_number_once_and_every_skill_and_builds_on_what_came_before():
    assert [len(year) for year in YEARS] == [10, 14, 8]
    assert sorted(LESSONS) == list(range(1, 33))
    assert {lesson.skill for lesson in LESSONS.values()} == set(SKILLS)
    assert all(place_of(LESSONS[own.builds_on]) < place_of(own) for own in LESSONS.values() if own.builds_on)


@each_lesson
def test_a_lesson_keeps_to_its_idea_and_its_table_and_a_child_who_gets_them_right_moves_on(lesson, capsys):
    table, asked, on_the_idea, chosen = ns.lesson(lesson.number, "Mia", seed=lesson.number), [], 0, Counter()
    while table.phase != "over":
        asked.append(question := to_question(table))
        assert table.activity == f"lesson-{lesson.number:02}"
        is_on_the_idea = question.skill in lesson.skills and question.numbers in lesson.facts
        moment = table.state.moment(table.pending) if table.state.stage == "play" else None
        settles_a_roll = moment and moment.battle and moment.is_settled_by(question.skill, question.numbers)
        assert is_on_the_idea or settles_a_roll
        assert not moment or moment.raises(question.skill, question.numbers)
        on_the_idea += is_on_the_idea
        chosen[question.skill, question.numbers] += not settles_a_roll
        play_out(table, most=1)
    assert on_the_idea >= 11
    assert max(chosen.values()) <= 2
    assert [question.guided for question in asked] == [True] * 3 + [False] * (len(asked) - 3)
    assert len(asked) <= 26
    assert command(capsys, "report", "Mia", "--json")["right"] == len(asked) - 3
    assert f"Next: {list(LESSONS.values())[(place_of(lesson) + 1) % len(LESSONS)].title}" in Viewer(table).text


@each_lesson
def test_a_lesson_has_a_line_for_each_slide_and_no_more(lesson):
    wanted = {"title", "goal", "other-title", "try", "play", "talk-1", "talk-2", "learned"}
    for name, slides in (("watch", lesson.watch), ("other", lesson.other_way)):
        for place, slide in enumerate(slides, 1):
            wanted |= {f"{name}-{place}", *([f"{name}-{place}-then"] if slide.plays else [])}
    lines = ENGLISH.paths[f"lesson-{lesson.number:02}"].read_text(encoding="utf-8").splitlines()
    assert {line.partition(" = ")[0] for line in lines if " = " in line} == wanted
    assert not any(slide.shows == other.shows for slide in lesson.watch for other in lesson.other_way)


@each_lesson
def test_no_favourite_answer_gets_a_child_through(lesson):
    learner = Learner("", "", lambda skill: [], {})
    for seed in range(40):
        five = [questions.to_show(learner, lesson, done, str(seed), Random(done)) for done in range(5)]
        answers = [question.answer for question in five]
        assert len({question.numbers for question in five}) == 5
        assert max(map(answers.count, answers)) < 4


@pytest.mark.parametrize(
    ("number", "kinds"),
    [
        (26, ("apples. Owl has", "You and Owl have", "How many fewer")),
        (30, ("10 more than", "10 less than")),
        (32, (r"\b\d\b", r"\b\d0\b")),
    ],
)
def test_the_last_five_have_each_kind_that_the_lesson_teaches(number, kinds):
    learner = Learner("", "", lambda skill: [], {})
    for seed in range(40):
        five = (questions.to_show(learner, LESSONS[number], done, str(seed), Random(done)) for done in range(5))
        asked = " ".join(str(asking.sentence(Words(), "ask", question)) for question in five)
        assert all(re.search(kind, asked) for kind in kinds), asked


@pytest.mark.parametrize("who", ["Mia", "Room 4"])
def test_the_lesson_on_signs_asks_with_signs_even_in_its_game_and_after_a_pause(who, room):
    table, stages_seen = ns.lesson(31, who, seed=1), set()
    while table.phase != "over":
        question = to_question(table)
        stages_seen.add(table.state.stage)
        table = ns.lesson(31, who)
        table.do("resume")
        assert table.question.answer == question.answer in ("higher", "same", "lower")
        assert "> greater than = equal to < less than" in Viewer(table).text
        play_out(table, most=1)
    assert stages_seen >= {"try", "play", "show"}


def test_a_child_watches_tries_plays_and_shows_and_a_class_also_talks(room):
    assert stages(ns.lesson(2, "Mia", seed=2)) == ["watch", "try", "play", "show"]
    assert stages(ns.lesson(14, "Room 4")) == ["watch", "talk", "try", "play", "talk", "more", "show"]


@pytest.mark.parametrize("who", ["Mia", "Room 4"])
@pytest.mark.parametrize("number", [2, 6, 14])
def test_its_game_ends_with_its_winner(number, who, room):
    viewer = Viewer(table := ns.lesson(number, who, seed=1))
    said = [frame["say"] for frame in viewer.move("start")["frames"]]
    while table.phase != "over":
        scene = viewer.move(f"answer {table.question.answer}" if table.question else table.moves[0])
        said += [frame["say"] for frame in scene["frames"]]
    assert len([line for line in said if re.search("wins!|both win", line)]) == 1


def test_a_slide_is_told_before_it_moves_and_can_be_watched_again():
    viewer = Viewer(ns.lesson(1, "Mia"))
    for scene in (viewer.move("start"), viewer.tap("watch-again")):
        assert [frame["say"][:12] for frame in scene["frames"]] == ["Look, some s", "One, two, th"]
    assert viewer.moves == ["next"]


def test_a_hint_teaches_the_lessons_way_whatever_the_childs_level():
    take_the_check("Mia", wrong)
    sums = [question for question, _ in play_out(ns.lesson(12, "Mia")) if question.skill == "add"]
    assert {question.hint().strategy for question in sums} == {"make-ten"}


@pytest.mark.parametrize("answered", [0, 2, 6, 12])
def test_a_lesson_carries_on_where_it_was_left_and_only_in_that_lesson(answered):
    table = ns.lesson(2, "Mia", seed=1)
    play_out(table, most=answered)
    question = to_question(table)
    assert ns.lesson(3, "Mia").moves == ns.play("Mia").moves == ns.lesson(2, "Ben").moves == ["start"]
    later = ns.lesson(2, "Mia")
    later.do("resume")
    assert (later.question, later.state) == (question, table.state)
    play_out(later)
    assert "Next: 3." in Viewer(later).text


@pytest.mark.parametrize("number", [0, 33, "3", 2.0, True, None])
def test_there_is_no_such_lesson(number):
    with pytest.raises(ValueError, match="from 1 to 32"):
        ns.lesson(number, "Mia")


def test_the_export_tells_the_five_that_were_alone(tmp_path, capsys):
    table, heard = ns.lesson(7, "Mia"), []
    table.on_answer(heard.append)
    asked = play_out(table)
    games = [row["game"] for row in exported(capsys, tmp_path / "all.csv")]
    assert games == [row["game"] for row in heard]
    assert games == ["lesson-07"] * (len(asked) - 5) + ["lesson-07-show"] * 5


def test_the_projector_calls_everyone_and_shows_no_name_with_a_miss_or_a_score(room):
    table = ns.lesson(12, "Room 4", seed=1)
    viewer, called = Viewer(table), set()
    while table.phase != "over":
        if not (question := table.question):
            viewer.move(table.moves[0])
            continue
        called.add(question.child)
        for given in (wrong(question), question.answer):
            frame = viewer.move(f"answer {given}")["frames"][0]
            assert question.child.split()[0] not in text_of(frame["tree"]) + frame["say"]
    assert called == set(room)
    assert "right first time" not in viewer.text
    assert "Next: 28." in viewer.text


def test_ask_all_keeps_to_the_lessons_question(room):
    table = ns.lesson(12, "Room 4", seed=1)
    question = to_question(table)
    Viewer(table).tap("everyone")
    assert (table.question.numbers, table.question.guided, table.question.number) == (question.numbers, True, 1)


def test_a_teacher_finds_the_class_from_a_notebook_that_names_nobody(room):
    viewer = Viewer(ns.lesson(5))
    viewer.tap("room", "Room 4")
    viewer.tap("whole-class")
    viewer.tap("answering", "together")
    viewer.move("start")
    assert viewer.moves == ["next"]
