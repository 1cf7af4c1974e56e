"""Ways to drive games and screens without a browser."""

import base64
import csv
import io
import json
import re
import resource
import time
from contextlib import contextmanager
from itertools import cycle, islice, product
from pathlib import Path
from random import Random

import pytest

import numbersense as ns
from numbersense import host as hosting
from numbersense.cli import main
from numbersense.hosts.tablets import on_this_computer
from numbersense.records import children, editing
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.tutor.learner import heights
from numbersense.tutor.learner.overall import usual_size
from numbersense.tutor.skills import SKILLS
from numbersense.ui.navigator import Navigator
from numbersense.ui.taps import Role

RELEASED_LESSONS = sorted(Path(__file__).with_name("released_lessons").glob("*.ipynb"))  # as families have them


def swept(*values):
    """Marks these values of a test's parameter, so that only the sweep runs them."""
    return [pytest.param(value, marks=pytest.mark.sweep) for value in values]


def pairs(firsts, seconds):
    """Every pair of values for two parameters. The quick suite runs just enough pairs to meet each value."""
    quick = list(islice(zip(cycle(firsts), cycle(seconds)), max(len(firsts), len(seconds))))
    return [pytest.param(*pair, marks=() if pair in quick else pytest.mark.sweep) for pair in product(firsts, seconds)]


def after(state, *actions):
    for action in actions:
        state = state.apply(action)
    return state


def filled(state, first, second):
    return after(state, *(f"roll {roll}" for pair in zip(first, second, strict=True) for roll in pair))


def right(question):
    return question.answer


def wrong(question):
    return next(choice for choice in question.choices if choice != question.answer)


def one_short(question):
    """A child who always is has to tap something else when it is not on offer."""
    return question.answer - 1 if question.answer - 1 in question.choices else wrong(question)


def one_connection():
    """Keeps the records open inside the block, as a tap does. Each look at a table would otherwise open them again."""
    return Outbox.of(Store()).visit()


def play_out(table, first_try=right, seed=0, most=None):
    """Plays to the end, or for `most` questions. Returns each question with its first answer."""
    rng, asked = Random(seed), []
    with one_connection():
        while table.phase != "over" and len(asked) != most:
            if question := table.question:
                given = first_try(question)
                asked.append((question, given))
                table.do(f"answer {given}")
                if given != question.answer:
                    table.do(f"answer {question.answer}")
            else:
                table.do("start" if table.phase == "setup" else rng.choice(table.moves))
    return asked


def take_the_check(child, answer):
    table = ns.check(child, seed=1)
    table.do("start")
    with one_connection():
        while question := table.question:
            table.do(f"answer {answer(question)}")


def child_who_adds_to(sums, name=None, is_pinned=True):
    """Sets every skill to the level that goes with those sums. Gives the child's name."""
    name = name or f"Adder {'I' * len(str(sums))}{chr(ord('a') + sums % 26)}"
    with Store().writing() as db:
        child = children.named(db, name) or children.add(db, Child(given=name))
    for skill in SKILLS:
        level = heights.nearest_level(skill, heights.of_size(skill, usual_size(skill, sums)))
        editing.set_level(Store(), child, skill, level, pinned=is_pinned)
    return name


def to_question(table):
    while not table.question:
        table.do(table.moves[0])
    return table.question


def command(capsys, *arguments):
    """What a command that succeeds prints, parsed if it was asked for JSON."""
    capsys.readouterr()
    status = main(list(map(str, arguments)))
    printed = capsys.readouterr()
    assert status == 0, printed.err
    return json.loads(printed.out) if "--json" in arguments else printed.out


def nodes(tree):
    """Every element of a tree, in the order of the page."""
    waiting = [tree]
    while waiting:
        if isinstance(node := waiting.pop(), list):
            yield node
            waiting += node[:1:-1]


def text_of(tree):
    return " ".join(child for node in nodes(tree) for child in node[2:] if isinstance(child, str))


def answer_to_the_sum(text):
    """What a grown-up who reads the check would type."""
    teen, times = re.search(r"(\d+) × (\d+) =", text).groups()
    return str(int(teen) * int(times))


def host(role=Role.ADULT):
    """The app's host, or a tablet's."""
    return on_this_computer(Store()) if role is Role.ADULT else hosting.Host(Outbox.of(Store()), hosting.PUPIL)


def site_host(device=hosting.Apple.NONE):
    return hosting.Host(Outbox.of(Store()), browser=hosting.Browser(device))


class Viewer:
    """Stands where the browser stands, and can only press what is on screen."""

    def __init__(self, shown, role=None):
        own = host(role) if role else getattr(shown, "host", None) or host()
        self.navigator = getattr(shown, "_navigator", None) or Navigator(shown, own)
        self.send(act="hello")

    def send(self, **message):
        self.scene = json.loads(self.navigator.receive(message))
        if "verdict" in self.scene:
            self.scene = json.loads(self.navigator.receive({"act": "refresh"}))
        while self.scene.get("busy"):
            time.sleep(0.02)
            self.scene = json.loads(self.navigator.receive({"act": "refresh"}))
        return self.scene

    def look(self):
        """As when the window gets the focus."""
        self.send(act="refresh")
        return self

    @property
    def notices(self):
        return " ".join(self.scene[kind] for kind in ("problem", "warning", "news")).strip()

    def having(self, attribute):
        return [node for node in nodes(self.scene["frames"][-1]["tree"]) if attribute in node[1]]

    @property
    def text(self):
        return text_of(self.scene["frames"][-1]["tree"])

    @property
    def moves(self):
        return [node[1]["data-move"] for node in self.having("data-move")]

    def move(self, move):
        """Where an answer is typed, built or placed, the tick can carry any number."""
        assert move in self.moves or (self.having("data-entry") and re.fullmatch("answer [0-9]{1,4}", move))
        return self.send(act="move", value=move, revision=self.scene["revision"])

    def tap(self, tool, value=None, **fields):
        offered = [n[1] for kind in ("data-tool", "data-change") for n in self.having(kind) if n[1][kind] == tool]
        assert offered, f"{tool} is not on screen: {self.text}"
        value = offered[0].get("data-value", "") if value is None else value
        return self.send(act=tool, value=value, fields=fields, revision=self.scene["revision"])

    def as_a_grown_up(self):
        """The fields of a tap that passes the check which is on screen."""
        (box,) = self.having("inputmode")
        return {box[1]["name"]: answer_to_the_sum(self.text)}

    def confirm(self, tool="confirm"):
        return self.tap(tool, **self.as_a_grown_up())

    def choose(self, tool, label, **fields):
        """Taps the first such button that has this text."""
        buttons = [b for b in self.having("data-tool") if b[1]["data-tool"] == tool]
        matches = [b for b in buttons if any(label in node[2:] for node in nodes(b))]
        assert matches, f"{label} is not on screen: {self.text}"
        return self.tap(tool, matches[0][1].get("data-value", ""), **fields)

    def option(self, label):
        """The value of the first entry of a drop-down list that has this text."""
        return next(node[1]["value"] for node in self.having("value") if node[2:] == [label])

    def box(self, label):
        """The name of the tick box that has this text."""
        return next(n[2][1]["name"] for n in self.having("class") if n[1]["class"] == "chip" and text_of(n) == label)

    def upload(self, tool, data, name="file", **fields):
        self.navigator.receive({"piece": base64.b64encode(data).decode(), "from": 0})
        return self.send(act=tool, value=name, fields={"size": len(data), **fields})


@contextmanager
def full_disk():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def exported(capsys, path):
    command(capsys, "export", path)
    return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def failure(capsys, *arguments):
    """The one line that a command that fails prints."""
    capsys.readouterr()
    assert main(list(map(str, arguments))) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def encoded(image, kind, **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()
