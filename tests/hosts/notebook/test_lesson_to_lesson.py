"""What a lesson's page says of other lessons, and what a kernel does to get a family to their notebooks."""

import json

import pytest

import numbersense as ns
from numbersense.hosts.notebook import lessons
from numbersense.language import msg
from numbersense.tutor.course import LESSONS
from numbersense.tutor.course.next_step import LessonStatus
from tests.helpers import Viewer, play_out, take_the_check, text_of, to_question, wrong
from tests.hosts.notebook.window import Window


def other_step(viewer):
    return " ".join(text_of(node) for node in viewer.having("class") if "other-step" in node[1]["class"]).strip()


def test_a_page_names_no_third_lesson_to_a_child_who_is_ready_for_none():
    take_the_check("Mia", wrong)
    for _ in range(2):
        play_out(ns.lesson(1, "Mia", seed=1), wrong)
    said = other_step(Viewer(ns.lesson(8, "Mia")))
    assert said.startswith("Lesson 8 is not their next step. Next for them is Today")
    assert [lesson.number for lesson in LESSONS.values() if str(lesson.says("title")) in said] == []


def test_a_page_that_suggests_another_lesson_says_so_and_why():
    play_out(ns.lesson(3, "Mia", seed=1))
    suggestion = "Next for them is a different lesson, “4. See it in a flash”. “Put them together” went well"
    assert other_step(Viewer(ns.lesson(8, "Mia"))).startswith(f"Lesson 8 is not their next step. {suggestion}")
    assert other_step(Viewer(ns.lesson(3, "Mia"))).startswith(f"They have done lesson 3. {suggestion}")
    assert other_step(Viewer(ns.lesson(4, "Mia"))) == ""


@pytest.mark.parametrize("mark", [mark for mark in LessonStatus if mark is not LessonStatus.TAUGHT])
def test_a_page_has_words_for_every_way_that_a_child_can_stand_with_it(mark):
    assert "esson 8" in str(msg(f"lesson.this-{mark}", number=8))


def test_a_page_leads_back_to_the_question_that_waits_in_another_lesson():
    left = ns.lesson(12, "Mia", seed=1)
    question = to_question(left)
    assert "unfinished" not in Viewer(ns.lesson(1, "Ben")).text
    table = ns.lesson(1, "Mia")
    window = Window(table)
    assert "They left a different lesson unfinished: “12. Make a ten”." in window.text
    assert window.tap("left-lesson")["ticket"]["lesson"] == 12
    window.move("resume")
    assert table.question == question


def arrive(ticket, who=None):
    lessons.expect(json.loads(json.dumps(ticket)))
    return ns.lesson(ticket["lesson"], who)


@pytest.mark.parametrize("screen", [lambda: ns.lesson(1, "Mia"), ns.course, lambda: ns.report("Mia")])
def test_the_next_step_goes_to_its_notebook_with_the_child_and_leaves_this_one_as_it_was(screen):
    play_out(ns.lesson(1, "Ben", seed=1))
    play_out(ns.lesson(1, "Mia", seed=1))
    window = Window(screen())
    before = window.text
    ticket = window.tap("next-step")["ticket"]
    assert "Mia" not in json.dumps(ticket)
    assert not {"ticket", "aside"} & window.send(act="handed-over").keys()
    assert window.text == before
    assert Viewer(arrive(ticket)).text == Viewer(ns.lesson(2, "Mia")).text
    assert ns.lesson(2).moves == []  # a ticket is good once
    assert "Ben" in Viewer(arrive(ticket, "Ben")).text


def test_a_name_that_was_only_typed_arrives_too():
    ticket = Window(ns.lesson(8, "Zoe")).tap("next-step")["ticket"]
    assert "Zoe" in Viewer(arrive(ticket)).text


def test_a_class_arrives_with_its_way_of_answering(room):
    window = Window(ns.lesson(8, "Room 4"))
    window.tap("answering", "everyone")
    arrived = Viewer(arrive(window.tap("next-step")["ticket"]))
    assert "Room 4" in arrived.text
    pressed = {node[1]["data-value"]: node[1]["aria-pressed"] for node in arrived.having("aria-pressed")}
    assert pressed["everyone"] == "true"


@pytest.mark.parametrize(("language", "words"), [("en", "not about “2. Higher or lower”"), ("es", "no trata de «2. ")])
def test_where_no_notebook_can_be_opened_the_lesson_plays_here_and_says_so(language, words):
    table = ns.lesson(1, "Mia", seed=1, language=language)
    play_out(table)
    window = Window(table)
    assert "aside" not in window.scene
    aside = window.tap("next-step")["aside"]
    assert words in aside
    assert "02-higher-or-lower.ipynb" in aside
    window.tap("notes")
    assert "ticket" not in window.tap("back")
    window.move("start")
    assert to_question(table).skill == "compare"


def test_an_endings_score_leaves_out_the_tries_that_had_their_hint():
    table = ns.lesson(7, "Mia", seed=1)
    asked = play_out(table, lambda question: question.answer if question.guided else wrong(question))
    alone = sum(not question.guided for question, _ in asked)
    assert alone < len(asked)
    assert f"0 of {alone} were right first time" in Viewer(table).text
