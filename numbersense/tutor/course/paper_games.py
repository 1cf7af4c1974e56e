"""Every game that can be played away from the screen, and which of them suit a child."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from numbersense.core import lesson_files
from numbersense.language import Message, Text, msg
from numbersense.tutor.course import LESSONS
from numbersense.tutor.learner.profile import Learner

PROMPTS = 3  # for each skill
FEWEST = 4  # games that are found for any child
WITHIN_REACH = 0.8  # a game suits a child whose band reaches this share of its size
NOT_TOO_EASY = 0.3  # unless its size is under this share of their band
_NEAREST_PROMPTS = {"glance": "count", "story": "subtract", "half": "parity", "number-line": "compare"}
_IN_A_NOTEBOOK = re.compile(r"^## [^:\n]+: (.+)\n\n(.+)", re.MULTILINE)  # the one heading with a colon, "On paper: …"
_SIGN = re.compile(r"([dhxbs^~ocf])(\d+)")


class Sign(NamedTuple):
    """One thing in a rule's picture, which is written as a row of words.

    "d5" is a die, "h8" a heart, "h0" an empty one, "x8" a broken one, "b3" some bricks, "s7" a stone, "^7" a spring,
    "~7" a puddle, "o4" some dots, "c7" a card and "f7" a ten-frame. ">" is an arrow and "," a gap. Anything else is
    written as it is.
    """

    kind: str
    number: int
    word: str


def signs_in(picture: str) -> list[Sign]:
    found = ((word, _SIGN.fullmatch(word)) for word in picture.split())
    return [Sign(sign[1], int(sign[2]), word) if sign else Sign("", 0, word) for word, sign in found]


@dataclass(frozen=True)
class PaperGame:
    key: str
    skill: str
    size: int  # of its numbers, as its skill measures them
    pictures: tuple[str, ...]
    own_name: Text = ""
    own_rules: tuple[Text, ...] = ()
    asks: str = ""  # the skill that its questions are about, if not the one that decides whom it suits
    lesson: int = 0  # if it is one lesson's, whose notebook has its name and rules

    @property
    def name(self) -> Text:
        return self._in_its_lesson()[0] if self.lesson else self.own_name

    @property
    def rules(self) -> Sequence[Text]:
        return self._in_its_lesson()[1:] if self.lesson else self.own_rules

    def _in_its_lesson(self) -> list[str]:
        text = "\n\n".join(cell.source for cell in lesson_files.cells_of(self.lesson))
        (found,) = _IN_A_NOTEBOOK.findall(text)
        return list(found)

    def prompt(self, turn: int) -> Message:
        """Something to ask during the game, whatever the dice show."""
        return msg(f"tonight.{self.asks or _NEAREST_PROMPTS.get(self.skill, self.skill)}-{turn % PROMPTS + 1}")

    def suits(self, learner: Learner) -> bool:
        top = learner.band(self.skill).top
        return learner.may_try(self.skill) and NOT_TOO_EASY * top <= self.size <= top / WITHIN_REACH


def _own(key: str, skill: str, size: int, picture: str) -> PaperGame:
    rules = msg(f"table-game.{key}-rules", top=size)
    return PaperGame(key, skill, size, (picture,), msg(f"table-game.{key}"), (rules,))


def _screen(key: str, skill: str, size: int, rules: Sequence[str], *pictures: str) -> PaperGame:
    return PaperGame(key, skill, size, pictures, msg(f"game.{key}"), tuple(map(msg, rules)), _ASKS.get(key, ""))


def _thinking(key: str, skill: str, size: int, *pictures: str) -> PaperGame:
    return _screen(key, skill, size, [f"thinking-sheet.{key}-{number}" for number in (1, 2, 3)], *pictures)


def _on_the_rule_sheet(*ids: str) -> list[str]:
    return [f"rule-sheet.{id}" for id in ids]


_ASKS = {"hearts": "compare", "quick": "compare", "coin": "subtract", "race": "sequence"}
_HEARTS = _on_the_rule_sheet(*(f"hearts-{id}" for id in ("draw", "fill", "add", "attack", "again", "win")))
_ARMIES = _on_the_rule_sheet(*(f"armies-{id}" for id in ("set-out", "spend", "split", "double", "win")))
FROM_THE_SCREEN = {
    game.key: game
    for game in (
        _screen("hearts", "add", 12, _HEARTS, "d5 > x3 h6 h5"),
        _screen("quick", "add", 12, _on_the_rule_sheet("as-hearts", "quick"), "d4 > h5 x2 h6"),
        _screen("coin", "count", 5, _on_the_rule_sheet("as-hearts", "coin"), "h0 h0 x0"),
        _screen("tournament", "add", 15, _on_the_rule_sheet("as-hearts", "tournament"), "h4 + h2 + h5 = 11"),
        _screen("double-trouble", "bond", 6, _ARMIES, "d5 = c2 + c3"),
        _screen("paper-ball", "subtract", 10, _on_the_rule_sheet("ball-throw"), "o8 − o3 = 5"),
        _thinking("shields", "add", 12, "d5 d3 d2", "d5 + d3 = 8", "8 > x6 h7 h10"),
        _thinking("race", "add", 20, "d2 d5", "s1 + d5 = s6", "^7 + 2 , ~10 − 2"),
        _thinking("wall", "subtract", 30, "d5 d3", "5 , 3 , 5+3 , 5−3", "b3 − d3 = 0"),
        _thinking("split", "bond", 10, "d5 d3", "5 , 3 , 5+3", "8 = x1 + x3 + x4"),
        _thinking("big-hearts", "place-value", 66, "d3 d5", "d5 d3 = 53", "53 > x48 h57"),
    )
}
_LESSONS_PICTURES = {
    1: "d5 > x3 h6 h5", 2: "o6 , o4", 3: "d3 + d2 = o5", 4: "o3 o2 = 5", 5: "s4 s5 s6", 6: "o3 + o3 = 6",
    7: "o8 − o3 = 5", 8: "c7 + c3 = f10", 9: "f10 + o7 = 17", 10: "6 > 7 , 8 , 9", 11: "o9 > o6 + ?",
    12: "f8 + f7 = 15", 13: "d6 − d4 = o2", 14: "4 + 1 = 2 + 3", 15: "f10 f10 o3 = 23", 16: "d6 d2 > c6 c2",
    17: "13 > 10 > 8", 18: "o4 + o3 = o7", 19: "24 > 12 > 6 > 3", 20: "s0 , , s50 , , s100", 21: "c5 c3 + c4 c1 = 94",
    22: "26 > 30 > 32", 23: "c3 c0 c6 = 306", 24: "o4 o4 o4 = 12", 25: "o7 > o4 + ?", 26: "b5 , b3 > ?",
    27: "d6 > 6 + 6 + 1", 28: "c7 c5 > 12 − 7", 29: "s99 s100 s101", 30: "s54 + 10 = s64", 31: "c3 c8 < c5 c2",
    32: "24 + d3 , 24 + 30",
}  # fmt: skip
_LESSONS_ASK = {26: "difference", 28: "bond", 30: "sequence"}
_OF_LESSON = {
    n: PaperGame(f"lesson-{n}", own.skill, own.top, (_LESSONS_PICTURES[n],), asks=_LESSONS_ASK.get(n, ""), lesson=n)
    for n, own in LESSONS.items()
}
FROM_THE_LESSONS = tuple(_OF_LESSON.values())
# A game that comes in several sizes has the smallest first.
WITH_A_DIE = (
    _own("high", "compare", 6, "d5 d3 > s5 3"),
    *(_own("path", "sequence", top, "s4 + d3 = s7") for top in (10, 20)),
    *(_own("fill", "bond", top, "d4 > f4 + ? = 10" if top == 10 else "d4 > b6 , 4 + ? = 6") for top in (6, 10)),
    *(_own("down", "subtract", top, f"{top} − d4 = {top - 4}") for top in (7, 10, 20, 50)),
    *(_own("up", "add", top, f"{top - 6} + d4 = {top - 2}") for top in (10, 20, 50)),
    _own("bingo", "double", 6, "d4 > 4 + 4 = c8"),
    _own("towers", "difference", 10, "b5 , b3 > 2"),
    _own("pairs", "parity", 12, "d4 + d3 = o7"),
    _own("level", "balance", 12, "d4 + d3 = d5 + ?"),
    _own("stars", "groups", 36, "d3 d2 > o2 o2 o2"),
    *(_OF_LESSON[number] for number in (1, 3, 15, 16, 21)),
)


def with_a_die(learner: Learner) -> list[PaperGame]:
    """The games for a die and a pencil that suit the child, one of each, with the easiest to make up numbers."""
    suitable = {game.key: game for game in WITH_A_DIE if game.suits(learner)}
    for game in (_OF_LESSON[1], *WITH_A_DIE[:2], _OF_LESSON[3]):
        if len(suitable) < FEWEST:
            suitable.setdefault(game.key, game)
    return sorted(suitable.values(), key=lambda game: -learner.need(game.skill))
