"""Answers that are made with the pieces: built, shared, jumped to, or placed on a line."""

from numbersense.core.answers import Way
from numbersense.core.facts import Choice, Numbers
from numbersense.language import Text, Words, listed, msg
from numbersense.pieces.blocks import PLACES, digits
from numbersense.pieces.line import to_place_on
from numbersense.pieces.marks import Box
from numbersense.pieces.mat import AnyMat
from numbersense.tutor.pictures import MOST_IN_FRAMES, WIDTH, Look, Picture, in_pieces
from numbersense.tutor.responses.base import Asked, Response, Tries, choice_button
from numbersense.tutor.responses.buttons import Places, parts_marked
from numbersense.tutor.responses.entering import Entering, tick_row
from numbersense.tutor.strategies.landmarks import NEAR_PERCENT
from numbersense.tutor.tasks import Task
from numbersense.ui.tree import Node, art, el, icon

CHOICE_HEIGHT = 280
CHOICE_BOX = Box(12, 12, WIDTH - 24, CHOICE_HEIGHT - 24)
QUARTERS = 4


class ByHand(Entering):
    """The pieces on the task's mat are the answer, and the tick sends what they make."""

    kind = "hands"
    way = Way.HANDS

    def __init__(self, task: Task, usual: Response) -> None:
        self.task, self.usual, self.wording = task, usual, task.wording

    def parse(self, given: str, question: Asked) -> Choice | None:
        return self.usual.parse(given, question) if self.task.word else super().parse(given, question)

    def mat(self, question: Asked, tries: Tries) -> AnyMat:
        """After a miss, the sentence shows what the child has made."""
        return self.task.mat.showing() if tries.misses else self.task.mat

    def about_a_miss(self, words: Words, question: Asked, given: Choice) -> Text:
        """Says which way the child's pieces were out."""
        if isinstance(given, str):
            return ""
        return words("pieces.over" if given > int(question.answer) else "pieces.under", self.wording, given=given)

    def _parts(self, question: Asked, tries: Tries) -> list[Node]:
        task = self.task
        wanted = el(".wanted", icon(task.word) if task.word else task.wanted) if task.word or task.wanted else None
        return [tick_row(wanted)]

    def _choices(self, question: Asked, tries: Tries) -> Node:
        """The usual buttons would not do where the task has named its own answer."""
        offers = self.task.offers
        if callable(offers):
            faces = ((choice, el("span", offers(choice))) for choice in question.choices)
            buttons = [choice_button(choice, question, tries, "number.made", face) for choice, face in faces]
            return el(f".choices.of-{len(buttons)}", *buttons)
        if not offers:
            return self.usual.draw(question, tries)
        offered = list(map(int, question.choices))
        return el(".choices.amounts", *(_amount(number, offered, question, tries) for number in offered))


def _amount(number: int, offered: list[int], question: Asked, tries: Tries) -> Node:
    picture = Picture(in_pieces(number, CHOICE_BOX, 0, offered), CHOICE_HEIGHT)
    drawing = art("picture", **picture.as_details())
    return choice_button(number, question, tries, "amount", drawing, aria_label=_label(number, max(offered)))


def _label(number: int, most: int) -> Text:
    if most <= MOST_IN_FRAMES:
        return listed([msg("board.dot")] * number) or msg("entry.nothing")
    places = zip(PLACES, digits(number), strict=True)
    return listed(msg(f"entry.blocks-{worth}", count=count) for worth, count in places if count or worth == 1)


class OnTheLine(ByHand):
    """The child puts the ball on a line, which ends at the question's second number."""

    way = Way.LINE

    def __init__(self, numbers: Numbers) -> None:
        number, top = numbers
        super().__init__(Task(to_place_on(top, ball=str(number)), "line", "place"), Places())

    def mat(self, question: Asked, tries: Tries) -> AnyMat:
        number, top = question.numbers
        parts = max(parts_marked(question, tries), QUARTERS if tries.misses and top % QUARTERS == 0 else 1)
        middle = [top // 2] if tries.misses and top % 2 == 0 else []
        return to_place_on(top, parts, middle, str(number))

    def score(self, given: Choice, question: Asked) -> bool:
        if not isinstance(given, int) or not may_be_near(given, question.numbers):
            return False
        return abs(given - int(question.answer)) <= _tolerance(question)


def may_be_near(place: int, numbers: Numbers) -> bool:
    """Whether the place is close enough to be right in the most lenient question on these numbers."""
    number, top = numbers
    return place <= top and abs(place - number) <= top * NEAR_PERCENT // 100


def _tolerance(question: Asked) -> int:
    """How far off a touch may be: less than half way to a wrong choice, and not at all if every step is marked."""
    if question.look == Look.DOTS:
        return 0
    gaps = (abs(int(choice) - int(question.answer)) for choice in question.choices if choice != question.answer)
    return (min(gaps) - 1) // 2
