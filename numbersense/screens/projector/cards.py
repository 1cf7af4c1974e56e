"""The projector while cards are held up. It shows who has not been read, and never what anybody showed."""

from numbersense.core import tick_sheets
from numbersense.core.cards import LETTERS, PATTERNS, SHAPES
from numbersense.language import msg
from numbersense.playing.classroom.cards import Cards
from numbersense.playing.classroom.coach import ClassCoach
from numbersense.tutor.responses.base import ANSWER
from numbersense.ui.controls import tool
from numbersense.ui.tree import Node, el, icon

CAMERA_TROUBLES = ("none", "refused")
SIZES = {"few": 8, "several": 16, "some": 26}  # the most names that there is room for at each


def edge(side: int) -> Node:
    """As it is printed on that edge of every card."""
    return el("span.edge", icon(f"edge-{SHAPES[side]}"), el("b", LETTERS[side]))


def with_edges(node: Node, cards: Cards) -> Node:
    """A question's panel, with an edge beside each choice."""
    sides = {f"{ANSWER}{choice}": side for side, choice in enumerate(cards.question.choices)}
    if (side := sides.get(str(node.attributes.get("data-move")))) is not None:
        return Node(node.tag, {**node.attributes, "data-letter": LETTERS[side]}, [edge(side), *node.children])
    children = [with_edges(child, cards) if isinstance(child, Node) else child for child in node.children]
    return Node(node.tag, node.attributes, children, node.language)


def roll_call(coach: ClassCoach, cards: Cards, camera: str) -> Node:
    """The browser's camera runs for as long as this shows."""
    question, read, present = cards.question, cards.sides, coach.company.present
    unread = [el("bdi", coach.short_names[id], key=id) for id in present if id not in read]
    if camera in CAMERA_TROUBLES and not read:
        place = tick_sheets.place_of(question.number).label
        middle = el("p.no-camera", msg(f"gathering.camera-{camera}"), " ", msg("gathering.by-hand", place=place))
    elif unread:
        names = el("span.note", msg("gathering.unread")), *unread
        size = next((size for size, most in SIZES.items() if len(unread) <= most), "many")
        middle = el(f".unread.{size}", *names)
    else:
        middle = el(".unread.all-in", icon("tick"), msg("gathering.all-read"))
    count = el(".tally", icon("tab-photo"), msg("gathering.count", count=len(read), all=len(present)))
    look, label = ("go", msg("gathering.collect")) if read else ("plain", msg("gathering.mark-later"))
    buttons = el(
        ".row",
        tool("correct", "plain", msg("gathering.correct"), value=question.id),
        tool(
            "collect",
            look,
            icon("tick") if read else None,
            label,
            value=question.id,
            data_main=True,
            data_default=bool(read),
        ),
    )
    return el(
        ".roll-call",
        el(".row.spread", count, buttons),
        middle,
        data_cards=question.id,
        data_patterns=" ".join(f"{number}:{PATTERNS[number - 1]}" for number in cards.holders),
        data_read=len(read),
        key="roll-call",
    )
