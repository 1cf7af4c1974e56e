"""The projector while cards are held up. It shows who has not been read, and never what anybody showed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from numbersense.core import tick_sheets
from numbersense.core.cards import LETTERS, SHAPES
from numbersense.language import Text, msg, sentences
from numbersense.playing.audiences.cards import CardReadings
from numbersense.playing.audiences.classroom import Classroom
from numbersense.screens.child import asking
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import ANSWER, Tries
from numbersense.ui.controls import tool
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, el, icon

if TYPE_CHECKING:
    from numbersense.screens.child.game_view import GameView

CAMERA_TROUBLES = ("none", "refused")
SIZES = {"few": 8, "several": 16, "some": 26}  # the most names that fit at each size


class Camera(NamedTuple):
    """What the browser last reported of its camera."""

    status: str = ""
    question_id: str = ""
    seen: Mapping[str, object] = {}


def reading(view: "GameView[Any]", audience: Classroom, question: Question, camera: Camera) -> Frame:
    cards = audience.round.cards(question)
    panel = asking.open_question(view.words, question, Tries(), view.portrait(question))
    panel = panel._replace(
        look=f"{panel.look}.with-cards",
        answers=[_with_edges(part, cards) for part in panel.answers if part],
        say=sentences(panel.say, msg("class.cards-up")),
    )
    frame = view.framed(view.waiting(view.session.position), panel)
    table = frame.tree
    return frame._replace(tree=Node(table.tag, table.attributes, [*table.children, _unread_panel(cards, camera)]))


def edge(side: int) -> Node:
    """The shape and letter that are printed on that edge of every card."""
    return el("span.edge", icon(f"edge-{SHAPES[side]}"), el("b", LETTERS[side]))


def _with_edges(node: Node, cards: CardReadings) -> Node:
    """Adds a card edge beside each of a question's choices."""
    sides = {f"{ANSWER}{choice}": side for side, choice in enumerate(cards.question.choices)}
    if (side := sides.get(str(node.attributes.get("data-move")))) is not None:
        return Node(node.tag, {**node.attributes, "data-letter": LETTERS[side]}, [edge(side), *node.children])
    children = [_with_edges(child, cards) if isinstance(child, Node) else child for child in node.children]
    return Node(node.tag, node.attributes, children, node.language)


def _unread_panel(cards: CardReadings, camera: Camera) -> Node:
    """Counts the cards read, and names those still unread. The browser runs the camera while this shows."""
    question, read, present = cards.question, cards.sides, cards.participants.present
    kept_up = cards.kept_up(camera.seen) - read.keys() if camera.question_id == question.id else set()
    unread = [_name(cards, id, id in kept_up) for id in present if id not in read]
    to_mark = cards.to_mark
    if camera.status in CAMERA_TROUBLES and to_mark:
        place = tick_sheets.place_of(question.number).label
        middle = el("p.no-camera", msg(f"gathering.camera-{camera.status}"), " ", msg("gathering.by-hand", place=place))
    elif unread:
        why = el("span.note.kept-up", icon("again"), msg("gathering.kept-up")) if kept_up else None
        names = why, el("span.note", msg("gathering.unread")), *unread
        size = next((size for size, most in SIZES.items() if len(unread) <= most), "many")
        middle = el(f".unread.{size}", *names)
    else:
        middle = el(".unread.all-in", icon("tick"), msg("gathering.all-read"))
    count = el(".tally", icon("tab-photo"), msg("gathering.count", count=len(read), all=len(present)))
    label = (
        msg("gathering.mark-rest-later" if read else "gathering.mark-later") if to_mark else msg("gathering.collect")
    )
    buttons = el(
        ".row",
        tool("correct", "plain", msg("gathering.correct"), value=question.id),
        tool(
            "collect",
            "plain" if to_mark else "go",
            None if to_mark else icon("tick"),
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
        data_patterns=" ".join(map(str, cards.holders)),
        data_earlier=" ".join(f"{pattern}:{side}" for pattern, side in cards.earlier.items()),
        data_read=len(read),
        key="roll-call",
    )


def _name(cards: CardReadings, id: str, is_kept_up: bool) -> Node:
    return el(
        "bdi",
        icon("again") if is_kept_up else None,
        cards.participants.short_names[id],
        marks={"kept-up": is_kept_up},
        key=id,
    )


def collected(cards: CardReadings) -> Text:
    """Says how many cards were saved, and whether any are left to mark by hand."""
    saved = msg("gathering.collected", count=len(cards.sides), all=len(cards.participants.present))
    waits = msg("gathering.left-to-mark", place=tick_sheets.place_of(cards.question.number).label)
    return sentences(saved if cards.sides else None, waits if cards.to_mark else None)
