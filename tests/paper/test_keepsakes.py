"""The booklet, the pocket card and the kit."""

import re

import pytest
from pypdfium2 import PdfDocument

from numbersense.games import GAMES
from numbersense.language import shipped, speaking
from numbersense.paper import printing
from numbersense.records.store import Store
from numbersense.tutor.course import LESSONS, table_talk
from numbersense.tutor.course.paper_games import FROM_THE_LESSONS, FROM_THE_SCREEN, PROMPTS, WITH_A_DIE, signs_in
from tests.helpers import child_who_adds_to, failure

EVERY_GAME = (*WITH_A_DIE, *FROM_THE_SCREEN.values(), *FROM_THE_LESSONS)


def pages(kind, name=None):
    return [
        " ".join(page.get_textpage().get_text_range().split())
        for page in PdfDocument(printing.pdf(Store(), kind, name))
    ]


@pytest.mark.parametrize("tag", shipped())
def test_the_booklet_has_every_game_with_its_rules(tag):
    with speaking(shipped()[tag]):
        text = " ".join(pages("booklet"))
        assert [game.key for game in EVERY_GAME if str(game.name) not in text] == []
        assert [game.key for game in FROM_THE_LESSONS if game.rules[0][-25:] not in text] == []
        assert all(str(game.prompt(turn)).endswith(("?", ".")) for game in EVERY_GAME for turn in range(PROMPTS))
    assert (set(FROM_THE_SCREEN), len(FROM_THE_LESSONS)) == (set(GAMES), len(LESSONS))


@pytest.mark.parametrize(
    "picture", sorted({p for game in EVERY_GAME for p in game.pictures if "=" in p and "?" not in p})
)
def test_a_pictures_sum_is_true(picture):
    def worth(side):
        """Dice or cards that stand together are digits, and dots or frames are added."""
        signs, total = signs_in(side), 0
        terms = re.split(r" (?=[+−])", " ".join(str(sign.number) if sign.kind else sign.word for sign in signs))
        for term in terms:
            numbers = re.findall(r"\d+", term)
            value = int("".join(numbers)) if signs[0].kind in ("d", "c") else sum(map(int, numbers))
            total += -value if term.startswith("−") else value
        return total

    left, right = picture.rpartition(">")[2].split("=")
    assert worth(left) == worth(right)


@pytest.mark.parametrize(
    ("skill", "numbers", "question", "answer"),
    [
        ("parity", (4, 3), "Put 4 and 3 together. Is that even or odd?", "odd"),
        ("add", (4, 3, 2), "What is 4 plus 3 plus 2?", "9"),
        ("place-value", (0, 3, 14), "What is 3 tens and 14 ones?", "44"),
        ("count", (7,), "Can you draw exactly 7 dots?", "7"),
    ],
)
def test_a_question_to_ask_aloud_needs_no_picture(skill, numbers, question, answer):
    assert (str(table_talk.aloud(skill, numbers)), str(table_talk.answer_to(skill, numbers))) == (question, answer)


def test_a_pocket_card_is_at_the_childs_level():
    (weak,), (strong,) = (pages("pocket-card", child_who_adds_to(sums)) for sums in (5, 60))
    assert max(map(int, re.findall(r"\d+", weak))) <= 12
    assert "Each of you writes 50" in strong
    assert weak.count("Ask:") == strong.count("Ask:") == 4


def test_a_kit_has_the_boards_that_suit_the_child():
    weak, strong, anybody = (" ".join(pages("kit", name)) for name in (*map(child_who_adds_to, (5, 200)), None))
    for board, who in (("Digit cards", [weak, strong]), ("A path to 20", [weak]), ("Hundreds", [strong])):
        assert [text for text in (weak, strong) if board in text] == who
        assert board in anybody


@pytest.mark.parametrize("kind", ["booklet", "pocket-card", "kit"])
def test_each_takes_a_class_and_refuses_a_stranger(kind, room, tmp_path, capsys):
    assert kind == "kit" or "Room 4" in pages(kind, "Room 4")[0]
    assert "Nobody" in failure(capsys, "print", kind, tmp_path / "out.pdf", "--name", "Nobody")
