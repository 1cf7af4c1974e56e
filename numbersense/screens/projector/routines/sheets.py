"""The maths of a routine: a white sheet with the problem or a way on it, and the ways so far along its foot."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat

from numbersense.language import msg
from numbersense.pieces.marks import Box
from numbersense.pieces.track import Track
from numbersense.playing.activities.talk import PROBLEM, SIDE_BY_SIDE, TalkState
from numbersense.tutor.routines.base import Way
from numbersense.tutor.routines.counting import Count
from numbersense.tutor.routines.dots import Dots
from numbersense.tutor.routines.figures import RING_COLOURS, TERM_COLOURS, Figure, Jumps, Pieces, Spots, Strips, Terms
from numbersense.tutor.routines.strings import Sum
from numbersense.tutor.routines.true_or_false import Statement
from numbersense.tutor.strategies.jumps import written
from numbersense.tutor.strategies.steps import Hint
from numbersense.ui.controls import toggle, tool
from numbersense.ui.tree import Node, art, el, icon

# A figure's room on a projector, in pixels. Its numerals keep their size in a narrow one.
WIDE, WHOLE, HALF, THIRD = (Box(0, 0, width, 290) for width in (1080, 720, 540, 350))


def drawn(figure: Figure, box: Box = WHOLE) -> Node:
    if isinstance(figure, Spots):
        label = " ".join(figure.labels) or msg("routine.dots", count=len(figure.places))
        return el(".figure", art("spots", **figure._asdict()), role="img", aria_label=label)
    if isinstance(figure, Pieces):
        return el(".figure", art("backdrop", marks=figure.marks(box), width=box.width, height=box.height))
    return el(".figure", art("strips" if isinstance(figure, Strips) else "jumps", sums=figure.sums, wide=box.width))


def _side(terms: Terms, colours: Iterator[str]) -> list[Node | str]:
    parts: list[Node | str] = []
    for term, colour in zip(terms, colours, strict=False):
        parts += [
            " −\u00a0" if term < 0 else " +\u00a0" if parts else "",
            el("span", abs(term), data_ink=colour or None),
        ]
    return parts


def sentence(way: Way) -> Node:
    colours = chain(way.colours, repeat(""))
    left = _side(way.left, colours)
    right = _side(way.right, colours if isinstance(way.figures[0], Strips) else repeat(""))
    return el(".equation", *left, " ", el("span", f"{way.sign} ", *right))


def card(way: Way, box: Box) -> Node:
    if len(way.figures) == 1:
        return el(".way", el(".figures", drawn(way.figures[0], box)), sentence(way))
    is_narrow = box.width <= HALF.width
    half = box._replace(height=box.height / 2) if is_narrow else box._replace(width=box.width / 2 - 20)
    return el(".way", el(".figures", *(drawn(f, half) for f in way.figures), marks={"piled": is_narrow}), sentence(way))


def _side_by_side(ways: Sequence[Way]) -> Node:
    """Wide patterns of dots go two by two."""
    first = ways[0].figures[0]
    across, down = (
        (max(each) - min(each) + 1 for each in zip(*first.places, strict=True)) if isinstance(first, Spots) else (1, 1)
    )
    cards = (card(way, HALF if len(ways) == 2 else THIRD) for way in ways)
    return el(".side-by-side", *cards, marks={"two-by-two": len(ways) > 2 and across > 1.6 * down})


def _kept(state: TalkState, *more: Node | None) -> Node | None:
    """The ways so far. Each is a button that shows it again."""
    if not state.takes_ways:
        return None
    problem, chips = state.problem, []
    for index, way in enumerate(state.ways):
        is_short = isinstance(problem, Dots) or (isinstance(problem, Sum) and way.right == (problem.a + problem.b,))
        ink = RING_COLOURS[index] if isinstance(problem, Count) else None
        is_shown, label = index == state.shown, written(*way.left) if is_short else way.sentence
        label = "…" if state.kept[index].pieces and not state.kept[index].moves else label
        chips.append(toggle("show", "kept", is_shown, label, value=PROBLEM if is_shown else index, data_ink=ink))
    return el(".kept-ways", *chips, *more)


def _another_way(state: TalkState) -> Node:
    if state.shown == PROBLEM:
        return el("span.note", icon("tab-draw"), msg("routine.ring-them"))
    return tool("show", "another", msg("routine.another-way"), value=PROBLEM)


def _dots(state: TalkState, dots: Dots, is_flashing: bool) -> list[Node | None]:
    if is_flashing:
        return [el(".way.flash", drawn(dots.spots))]
    if not state.takes_ways:
        face = icon("eye") if not state.step else el("span", "?")
        return [tool("flash", "curtain", face, aria_label=msg("routine.flash"), disabled=not state.step)]
    way = state.ways[state.shown] if state.shown >= 0 else None
    said = sentence(way) if way else el(".equation")
    pattern = el(".way", drawn(way.figures[0] if way else dots.spots), said)
    return [el(".beside", pattern, _kept(state, _another_way(state)))]


def _count(state: TalkState, count: Count) -> list[Node | None]:
    """Its ways are side by side as rings on the same rows."""
    shown = [index for index in range(len(state.kept)) if state.shown in (index, SIDE_BY_SIDE)]
    rings = tuple(figure.rings[0] for i in shown if isinstance(figure := state.ways[i].figures[0], Spots))
    rows = count.spots(state.step)._replace(rings=rings, colours=tuple(RING_COLOURS[index] for index in shown))
    return [drawn(rows), _kept(state, _another_way(state) if not state.kept else None)]


def _letters(line: str) -> str:
    """The style by which a line is made as large as fits."""
    return f"--letters:{len(line)}"


def _string(state: TalkState, now: Sum, working: Node | None) -> list[Node | None]:
    asked = written(now.a, now.b)
    rows = [el("li", each.found) for each in state.problems[: state.place]]
    rows.append(el("li.now", now.found if state.takes_ways else asked))
    rows += (el("li.to-come") for _ in state.problems[state.place + 1 :])
    answer = el("span", now.a + now.b) if state.takes_ways else el("span.to-find", "?")
    large = el(
        ".way",
        now.picture and drawn(now.picture),
        el(".equation.large", f"{asked} = ", answer, style=_letters(now.found)),
    )
    return [el(".beside", el("ol.string", *rows), working or large), _kept(state)]


def _verdict(is_true: bool) -> Node:
    word = msg("routine.true") if is_true else msg("routine.false")
    return el(".verdict", icon("tick" if is_true else "cross"), el("span", word), marks={"true": is_true})


def _statement(state: TalkState, statement: Statement, working: Node | None) -> list[Node | None]:
    """The verdict waits for a proof."""
    is_proved = any(kept.moves or not kept.pieces for kept in state.kept)
    if is_proved:
        claim = el(".equation.judged", statement.claim)
    else:
        claim = el(
            ".equation", written(*statement.left), el("span.in-doubt", "\u00a0=\u00a0"), written(*statement.right)
        )
    heading = el(
        ".claim",
        claim,
        _verdict(statement.is_true) if is_proved else None,
        marks={"large": not working},
        style=_letters(statement.found),
    )
    choice = None if is_proved else el(".verdicts", _verdict(True), _verdict(False))
    return [heading, working or choice, _kept(state) if state.shown != SIDE_BY_SIDE else None]


def contents(state: TalkState, pieces: Node | None, is_flashing: bool) -> list[Node | None]:
    """`pieces` is the mat, while a way is being made with one."""
    problem, ways = state.problem, state.ways
    if isinstance(problem, Count):
        return _count(state, problem)
    compared = _side_by_side(ways) if state.shown == SIDE_BY_SIDE else None
    working = (
        compared
        or pieces
        or (card(ways[state.shown], WHOLE if isinstance(problem, Sum) else WIDE) if state.shown >= 0 else None)
    )
    if isinstance(problem, Statement):
        return _statement(state, problem, working)
    if compared:
        return [compared]
    if isinstance(problem, Dots):
        return _dots(state, problem, is_flashing)
    assert isinstance(problem, Sum)
    return _string(state, problem, working)


def worked(hint: Hint) -> Node | None:
    """A hint's jumps, if it has any, with numerals that are large enough for a class."""
    if not isinstance(track := hint.mat.model, Track) or not track.stops:
        return None
    terms = [track.stops[-1]]
    for step in hint.steps:
        length = (step.to or 0) - sum(terms)
        count = abs(length) // step.unit if step.unit else 1
        terms += [length // count] * count if length else []
    way = Way(tuple(terms), (sum(terms),), (Jumps((tuple(terms),)),), TERM_COLOURS)
    return el(".maths.sheet", card(way, WIDE), key="worked")


def recap(state: TalkState) -> Node:
    """What the class has found out, as far as it got."""
    cards = []
    for problem in state.problems[: state.place + 1]:
        if isinstance(problem, Count):
            return el(".maths.sheet", drawn(problem.spots()), key="recap")
        figure = drawn(problem.ways[0].figures[0]) if isinstance(problem, Dots) else None
        said = sentence(problem.ways[0]) if figure else el(".equation", problem.found)
        if isinstance(problem, Statement):
            cards.append(el(".way", el(".equation.judged", problem.claim), _verdict(problem.is_true)))
        else:
            cards.append(el(".way", figure, said))
    return el(".maths.sheet", el(".recap", *cards, marks={"of-dots": isinstance(state.problem, Dots)}), key="recap")
