"""Building a number that is shown and said, from counters or from blocks."""

from abc import abstractmethod

from numbersense.language import Text, listed, msg
from numbersense.tutor import pictures
from numbersense.tutor.pictures import WIDTH, Box, Mark, Picture
from numbersense.tutor.responses.base import Asked, Tries, choice_button
from numbersense.tutor.responses.entering import Entering, put, tick_row, wanted
from numbersense.ui.tree import Node, art, el, icon

MOST_COUNTERS = 20
MOST_BLOCKS = {100: 9, 10: 20, 1: 20}  # the most blocks of each value
LARGEST_BUILT = 999
CHOICE_HEIGHT = 280
CHOICE_BOX = Box(12, 12, WIDTH - 24, CHOICE_HEIGHT - 24)


class Building(Entering):
    wording = "build"
    replaces_picture = True

    def _choices(self, question: Asked, tries: Tries) -> Node:
        """The choices are pictures, because the numeral is already in the question."""
        offered = list(map(int, question.choices))
        buttons = []
        for number in offered:
            picture = Picture(self._marks(number, offered), height=CHOICE_HEIGHT)
            drawing = art("picture", **picture.as_details(), mode="still")
            buttons.append(choice_button(number, question, tries, "amount", drawing, aria_label=self._label(number)))
        return el(".choices.amounts", *buttons)

    @abstractmethod
    def _marks(self, number: int, offered: list[int]) -> list[Mark]:
        """Draws one choice, to the same scale as all those on offer."""

    @abstractmethod
    def _label(self, number: int) -> Text: ...


class Counters(Building):
    kind = "counters"

    def _parts(self, question: Asked, tries: Tries) -> list[Node]:
        tray = el(
            ".tray",
            data_part="frames",
            data_most=MOST_COUNTERS,
            data_each=msg("board.dot"),
            role="img",
            aria_label=msg("entry.frames"),
        )
        sample = el("span.sample", data_part="sample")
        return [wanted(question.answer), tray, tick_row(_adder("counter", sample, msg("entry.add-counter")))]

    def _marks(self, number: int, offered: list[int]) -> list[Mark]:
        return pictures.counters(number, CHOICE_BOX, 0, max(offered))

    def _label(self, number: int) -> Text:
        return listed([msg("board.dot")] * number) or msg("entry.nothing")


class Blocks(Building):
    kind = "blocks"

    def draw(self, question: Asked, tries: Tries) -> Node:
        """After a miss the hint leaves no room to build, so choices are shown: pictures, or numerals from 100."""
        if not tries.misses:
            return super().draw(question, tries)
        if tries.answer_is_shown or int(question.answer) >= 100:
            return self.usual.draw(question, tries)
        return self._choices(question, tries)

    def _parts(self, question: Asked, tries: Tries) -> list[Node]:
        worths = [worth for worth in MOST_BLOCKS if worth <= max(int(question.answer), 10)]
        return [wanted(question.answer), el(".mats", *map(_block_mat, worths)), tick_row()]

    def _marks(self, number: int, offered: list[int]) -> list[Mark]:
        most = [max(place) for place in zip(*map(pictures.digits, offered), strict=True)]
        return pictures.blocks(pictures.digits(number), CHOICE_BOX, 0, most)

    def _label(self, number: int) -> Text:
        places = zip(MOST_BLOCKS, pictures.digits(number), strict=True)
        return listed(_so_many(worth, count) for worth, count in places if count or worth == 1)


def _so_many(worth: int, count: int) -> Text:
    return msg(f"entry.blocks-{worth}", count=count)


def _block_mat(worth: int) -> Node:
    """A tray for one kind of block. Its button shows a numeral, because a one drawn to scale would be a speck."""
    says = listed((_so_many(worth, count) for count in range(MOST_BLOCKS[worth] + 1)), "|")
    tray = el(".tray", data_part="pile", data_worth=worth, data_most=MOST_BLOCKS[worth], data_says=says, role="img")
    return el(".mat", tray, _adder(worth, el("strong", worth), msg(f"entry.add-{worth}")))


def _adder(piece: object, face: Node, label: Text) -> Node:
    return put(piece, "adder", icon("plus"), face, aria_label=label, title=label)
