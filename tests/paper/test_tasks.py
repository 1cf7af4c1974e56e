"""Every skill on paper, at every level."""

import re
from datetime import date

import pytest

from numbersense.language import Theme, Words
from numbersense.paper.sheet import Sheet
from numbersense.paper.worksheets import pen
from numbersense.paper.worksheets.page import childs_page
from numbersense.paper.worksheets.tasks import TASKS
from numbersense.tutor.skills import SKILLS
from tests.paper.reading import answers_in, asked, each_skill, enrolled, missing_from, pages, stones, worksheet
from tests.tutor.truths import truth

every_skill = pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
# Where the pencil does not give the answer as the screen takes it.
ON_PAPER = {
    "compare": lambda answer, a, b: {"higher": a, "lower": b}[answer],
    "compare-signs": lambda answer, a, b: {"higher": ">", "same": "=", "lower": "<"}[answer],
    "place-value-split": lambda answer, *places: ", ".join(str(answer)),
}


def expected(part, question):
    if part.skill == "sequence":
        return str(missing_from(stones(question.card)))
    answer = truth(part.skill).answer(*question.numbers)
    return str(ON_PAPER[part.task.name](answer, *question.numbers) if part.task.name in ON_PAPER else answer)


def sheets_at_each_level(skill):
    return [worksheet(enrolled(f"Mia {n}", n), skill.name) for n in range(1, len(skill.levels) + 1)]


@pytest.mark.parametrize("name", each_skill("compare"))
def test_the_printed_answers_are_true_and_numbered_as_the_questions_are(name):
    skill = SKILLS[name]
    children = [enrolled(f"Mia {n}", n) for n in range(1, len(skill.levels) + 1)]
    printed, wanted = pages("Oak", skill.name), []
    for child in sorted(children, key=lambda child: child.name):
        questions = [(part, q) for part in worksheet(child, skill.name, date.today()).parts for q in part.questions[1:]]
        wanted += [(number, expected(*each)) for number, each in enumerate(questions, 1)]
    assert answers_in(" ".join(printed[len(children) :])) == wanted


@pytest.mark.parametrize(("skill", "level"), [("add", 1), ("add", 6), ("add", 22), ("subtract", 16), ("double", 9)])
def test_a_reader_who_works_out_the_page_gets_the_answer_page(skill, level):
    enrolled("Mia", level)
    page, answers = pages("Mia", skill)
    *example, shown = re.search(r"(\d+) ([+−]) (\d+) = ?(\d+)", page).groups()
    questions = re.findall(r"(\d+)[ +]+(\d+) ([+−]) (\d+) =", page.partition("=")[2])

    def worked(a, sign, b):
        return str(int(a) + int(b) if sign == "+" else int(a) - int(b))

    assert shown == worked(*example)
    assert len(questions) >= 5
    assert [(int(number), worked(*rest)) for number, *rest in questions] == answers_in(answers)


@every_skill
def test_each_question_has_its_true_answer_and_is_within_the_level_and_asked_once(skill):
    used = set()
    for level, sheet in zip(skill.levels, sheets_at_each_level(skill), strict=True):
        sizes = [skill.size(numbers) for _, numbers in asked(sheet)]
        assert len(sizes) >= 4
        assert level.low * 0.8 <= max(sizes) <= level.top
        if level.top >= 20:  # below that, two tasks may have to share a few numbers
            assert len(set(asked(sheet))) == len(sizes)
        for part in sheet.parts:
            used.add(part.task)
            assert [str(q.card.answer) for q in part.questions] == [expected(part, q) for q in part.questions]
            assert len({question.numbers for question in part.questions}) == len(part.questions)
    assert used == set(TASKS[skill.name])


@pytest.mark.parametrize("name", each_skill("bond"))
def test_only_the_example_is_filled_in_and_a_child_has_room_to_write(name, monkeypatch):
    pencil, boxes, draw = [], [], pen.Pen.draw

    def noted(self, marks):
        pencil.append(any(mark.get("pencil") for mark in marks))
        boxes.extend(mark["tall"] * self.scale for mark in marks if mark["kind"] == "blank")
        draw(self, marks)

    monkeypatch.setattr(pen.Pen, "draw", noted)
    paper = Sheet("letter")
    for level, sheet in enumerate(sheets_at_each_level(SKILLS[name]), 1):
        pencil.clear()
        boxes.clear()
        childs_page(paper, sheet, Words(Theme.GENTLE))
        assert sum(pencil) == len(sheet.parts)
        assert all(millimetres >= (15 if level == 1 else 10.5) for millimetres in boxes)


def counted(card, *kinds, pencil=False):
    marks = [mark for mark in card.marks if mark["kind"] in kinds and bool(mark.get("pencil")) == pencil]
    return sum({"rod": 10, "flat": 100, "die": mark.get("worth")}.get(mark["kind"], 1) for mark in marks)


def place_on_the_line(card):
    left, right = (mark for mark in card.marks if mark["kind"] == "text" and not mark.get("pencil"))
    (pointed,) = (mark for mark in card.marks if mark["kind"] == "text" and mark.get("pencil"))
    return round(int(right["text"]) * (pointed["x"] - left["x"]) / (right["x"] - left["x"]))


def ringed(card):
    (ring,) = (mark for mark in card.marks if mark["kind"] == "loop")
    return card._replace(marks=[mark for mark in card.marks if abs(mark["x"] - ring["x"]) < ring["size"] / 2])


FROM_THE_PICTURE = {
    "count": lambda card: counted(card, "thing", "dot", "cube", "rod", "flat"),
    "count-draw": lambda card: counted(card, "dot", pencil=True),
    "glance": lambda card: counted(card, "dot"),
    "glance-find": lambda card: counted(ringed(card), "dot", "die"),
    "compare": lambda card: counted(ringed(card), "dot", "die") or int(ringed(card).marks[0]["text"]),
    "double-spots": lambda card: counted(card, "dot") + counted(card, "dot", pencil=True),
    "bond-draw": lambda card: counted(card, "cell") - counted(card, "dot"),
    "half-colour": lambda card: counted(card, "thing", pencil=True),
    "groups-draw": lambda card: counted(card, "dot") * counted(card, "tray"),
    "number-line": place_on_the_line,
    "number-line-read": place_on_the_line,
}


@pytest.mark.parametrize("task", FROM_THE_PICTURE)
def test_the_picture_gives_the_answer(task):
    (skill,) = (SKILLS[name] for name, tasks in TASKS.items() if task in [each.name for each in tasks])
    parts = [part for sheet in sheets_at_each_level(skill) for part in sheet.parts if part.task.name == task]
    assert parts
    for part in parts:
        for question in part.questions:
            assert str(FROM_THE_PICTURE[task](question.card)) == expected(part, question)
