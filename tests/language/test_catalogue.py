"""The messages, and the source that names them."""

import ast
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse, serialize

import numbersense
from numbersense.language import Language, Theme, Words, listed, msg, speaking
from numbersense.language.catalogue import ENGLISH
from numbersense.screens.child import asking, rewards
from numbersense.tutor.choosing import practising
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from numbersense.ui.protocol import sent
from numbersense.ui.screen import Frame
from numbersense.ui.tree import el
from tests.tutor.test_questions import pinned_at

PACKAGE = Path(numbersense.__file__).parent
NOT_KEYS = {
    "choice.number",
    "soldier.target",
    "game.own-question",
    "workspace.covered",
    "quiz.meeting",
}  # classes for styles
NOT_KEYS |= {"records.sqlite", "sharing.json", "tablet.js", "tablet.html", "site.html"}  # files
NOT_KEYS |= {"today.menu", "today.check", "lesson.menu", "meeting.menu", "meeting.check"}  # modules


@cache
def sources():
    return {str(path.relative_to(PACKAGE)): ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}


@cache
def entries():
    return {name: parse(path.read_text("utf-8")).body for name, path in ENGLISH.paths.items()}


@cache
def messages():
    return {f"{name}.{e.id.name}": e for name, body in entries().items() for e in body if isinstance(e, ftl.Message)}


def variables(message):
    return set(
        re.findall(r"\$([\w-]+)", serialize(ftl.Resource([ftl.Message(message.id, message.value, message.attributes)])))
    )


def calls():
    """Each `msg` whose key is written out, with the names of its values."""
    for file, tree in sources().items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "msg":
                first = node.args[0]
                for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                    if isinstance(key, ast.Constant):
                        yield file, key.value, {keyword.arg for keyword in node.keywords}


def test_every_file_parses_and_no_name_is_used_twice():
    assert len(ENGLISH.paths) == len(list(ENGLISH.folder.rglob("*.ftl")))
    assert [name for name, body in entries().items() if any(isinstance(entry, ftl.Junk) for entry in body)] == []
    assert len(messages()) == sum(isinstance(entry, ftl.Message) for body in entries().values() for entry in body)


def test_every_message_that_is_named_exists_and_gets_its_values():
    found = list(calls())
    assert len(found) > 300
    assert [(file, key) for file, key, _ in found if key not in messages()] == []
    assert [(f, key) for f, key, given in found if None not in given and variables(messages()[key]) - given] == []


def test_so_does_a_key_that_is_passed_around():
    texts = {n.value for tree in sources().values() for n in ast.walk(tree) if isinstance(n, ast.Constant)}
    keys = {text for text in texts if isinstance(text, str) and re.fullmatch(r"[a-z-]+\.[a-z0-9-]*[a-z0-9]", text)}
    missing = {key for key in keys if key.partition(".")[0] in entries() and key not in messages()}
    assert missing - NOT_KEYS == set()


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_a_skill_has_all_its_words(skill, theme):
    words = Words(theme)
    said = [skill.title, skill.says("advice"), msg(f"family-page.on-{skill.name}"), skill.describe(1)]
    said += [
        skill.says(f"{kind}-{slip.key}", name="Mia") for slip in skill.slips for kind in ("habit", "group", "remedy")
    ]
    for part in (skill.treasure, f"gold-{skill.treasure}"):
        said += [rewards.part_name(words, part), rewards.news_of(words, part, "Mia")]
    for level in range(1, len(skill.levels) + 1):
        question = practising.for_practice(pinned_at(level), skill.name, 0, Random(level))
        miss = next(given for given in question.choices if given != question.answer)
        said += [asking.open_question(words, question, Tries([miss] * misses)).say for misses in range(3)]
        said += [asking.praise(words, question, 1).say, *(panel.say for panel in asking.introductions(words, question))]
        said += [skill.written(question.numbers)]
    assert all(map(str, said))


@pytest.mark.parametrize(
    ("skill", "numbers", "sentence"),
    [
        ("number-line", (1, 10), "1 lives 1 hop along from 0."),
        ("number-line", (2, 10), "2 lives 2 hops along from 0."),
        ("subtract", (3, 2), "Take 2 away from 3, and 1 is left."),
        ("subtract", (3, 1), "Take 1 away from 3, and 2 are left."),
        ("difference", (3, 2), "1 has no partner, so 3 is 1 more than 2."),
    ],
)
def test_one_is_singular(skill, numbers, sentence):
    question = replace(practising.for_practice(pinned_at(1), skill, 0, Random(0)), numbers=numbers)
    assert str(asking.explanation(Words(), question)) == sentence


def test_what_is_spoken_keeps_its_keys():
    question = replace(practising.for_practice(pinned_at(1), "add", 0, Random(0)), numbers=(3, 4), about="own-dice")
    frame = sent(Frame(el(""), asking.open_question(Words(), question, Tries()).say))
    assert frame["say"] == "Here are dice of your own. What is 3 plus 4?"
    assert [line["key"] for line in frame["lines"]] == ["feedback.own-dice", "add.ask"]
    assert frame["lines"][1]["values"]["sum"]["parts"] == ["3", "4"]


def test_an_open_questions_lines_do_not_hold_its_answer():
    for skill in SKILLS:
        question = practising.for_practice(pinned_at(3), skill, 0, Random(0))
        for line in sent(Frame(el(""), asking.open_question(Words(), question, Tries()).say))["lines"]:
            assert set(line["values"]) == variables(messages()[line["key"]])


@pytest.mark.parametrize("name", ["{ $name }", "{", "<b>", "x" * 5000, "-term", "a\nb"])
def test_a_value_stays_text(name):
    assert str(msg("over.wins", name=name)) == f"{name} wins!"
    assert str(listed([name, name])) == f"{name}, {name}"


def test_another_language_has_its_own_plurals_and_falls_back_on_english(tmp_path):
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl" / "board.ftl").write_text(
        "stars = { $count ->\n [one] gwiazdka\n [few] gwiazdki\n*[many] gwiazdek\n}\nleft = { $misspelt }\ntotal = {\n",
        "utf-8-sig",
    )
    with speaking(Language(tmp_path / "pl")):
        assert [str(msg("board.stars", count=n)) for n in (1, 3, 5)] == ["gwiazdka", "gwiazdki", "gwiazdek"]
        english = msg("board.left", count=2), msg("board.total", total=3), msg("common.back")
        assert list(map(str, english)) == ["2 left", "total 3", "Back"]
    assert str(msg("board.stars", count=3)) == "3 stars"


def test_no_sentence_stands_in_the_source():
    """Errors are too many to walk through, so this looks for anything that reads like English."""
    english = re.compile(r"\b[A-Z][a-z]+,? [a-z]{2,}|[a-z]{2} [a-z]+[.?!](\s|$)")
    found = set()
    for tree in sources().values():
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
        found |= {text for text in texts if isinstance(text, str) and english.search(text)}
    assert found == {"A message in the English lab.ftl can hold only text and values."}  # the build says it
