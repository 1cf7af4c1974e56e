"""No move loses or makes a piece, and what cannot be done is refused."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numbersense.pieces import blocks
from numbersense.pieces.beads import rack
from numbersense.pieces.counters import bowl, frames
from numbersense.pieces.line import open_line
from numbersense.pieces.mat import MOST_MOVES, SHAPES, moves_in
from numbersense.pieces.track import Track
from numbersense.pieces.tray_mat import mat
from numbersense.pieces.trays import FLIP, FREE, TOUCH, ImpossibleMove, Trays
from numbersense.screens.child.workspace import WorkspaceScreen
from numbersense.tutor.skills import SKILLS
from tests.pieces.hands import Hands
from tests.tutor.solving import TASKS

MATS = {
    name: next(kind for kind in SKILLS[skill].tasks if kind.name == task).make(numbers).mat
    for name, (task, skill, numbers) in TASKS.items()
} | {
    f"workspace-{kind}": WorkspaceScreen(kind, value).mat.now
    for kind, value in {"frames": (8, 6), "beads": (7, 3), "blocks": 199, "line": 7, "square": 46}.items()
}
OF_TRAYS = {name: own for name, own in MATS.items() if isinstance(own.model, Trays)}


def worth(model):
    return sum(tray.worth * len(tray.filled) for tray in model.trays)


def fixed(model):
    return [tray.pieces if tray.is_closed else [*filter(str.isupper, tray.pieces)] for tray in model.trays]


@pytest.mark.parametrize("name", OF_TRAYS)
@settings(max_examples=5)
@given(seed=st.integers())
def test_no_sequence_of_moves_loses_or_makes_a_piece(name, seed):
    model = start = OF_TRAYS[name].model
    rng, made = Random(seed), 0
    for _ in range(300):
        source, target = rng.randrange(len(model.trays)), rng.randrange(FLIP, len(model.trays))
        places = model.trays[source].filled[::-1] if rng.random() < 0.8 else [rng.randrange(-1, 21)] * 2
        picked = places[: rng.choice((1, 1, 2, 10))] if rng.random() < 0.6 else rng.sample(places, len(places) // 2)
        try:
            model = model.after([source, target, rng.randrange(-1, 10), *picked])
        except ImpossibleMove:
            continue
        assert (worth(model), fixed(model)) == (worth(start), fixed(start))
        assert [len(tray.pieces) for tray in model.trays] == [len(tray.pieces) for tray in start.trays]
        made += 1
    assert made > 1


def two_frames(**rules):
    return mat(frames("left", "AAaa"), frames("right", "b" * 9), bowl("bowl", "a", 2, 4), **rules)


@pytest.mark.parametrize(
    "move",
    [
        [],
        [0, 1, 0],  # nothing is picked
        [0, 1, 9, 4],  # from an empty place
        [0, 1, 9, 0],  # a fixed counter
        [0, 1, 9, 2, 2],  # one counter twice
        [0, 1, 9, 2, 3],  # into a frame with room for one
        [0, 1, 10, 2],
        [0, 1, -1, 2],
        [-1, 1, 0, 0],
        [0, 3, 0, 2],
        [0, TOUCH, 0, 2],
        [0, FLIP, 0, 2],
        [0, -3, 0, 2],
    ],
)
def test_an_impossible_move_is_refused(move):
    with pytest.raises(ImpossibleMove):
        two_frames().after([move])


@pytest.mark.parametrize("sent", ["0 1", {}, [0], [["0"]], [[True]], [[1.0]], [[None]], [[0]] * (MOST_MOVES + 1)])
def test_moves_of_the_wrong_form_are_refused(sent):
    with pytest.raises(ImpossibleMove):
        moves_in(sent)


def test_a_counter_lands_where_it_is_put_and_can_be_turned_over():
    made = two_frames(flips=True).after([[1, 0, 7, 8], [0, FLIP, 0, 2], [0, 2, 0, 7]])
    assert [tray.pieces for tray in made.model.trays] == ["AAba......", "bbbbbbbb..", "aaa."]
    assert (made.value("a"), made.value("b"), made.value("left+right-2")) == (3, 9, 10)


def test_ten_ones_bundle_and_a_ten_breaks_but_nine_do_not():
    heap = mat(blocks.heap("heap", (0, 2, 10), (0, 3, 20)), trades=True)
    assert [len(tray.filled) for tray in Hands(heap).carry("heap.ones", "heap.tens", 10).mat.model.trays] == [3, 0]
    assert [len(tray.filled) for tray in Hands(heap).carry("heap.tens", "heap.ones", 1).mat.model.trays] == [1, 20]
    for board, count in ((heap, 9), (replace(heap, model=replace(heap.model, trades=False)), 10)):
        with pytest.raises(ImpossibleMove):
            Hands(board).carry("heap.ones", "heap.tens", count)


def test_a_bead_pushes_those_in_its_way_and_stays_on_its_rod():
    beads = mat(rack(3))
    assert beads.after([[1, 0, 3, 6, 5, 4]]).model.trays[0].pieces == "bbbbbw...."
    for move in ([1, 0, 3, 4], [0, 2, 0, 2]):
        with pytest.raises(ImpossibleMove):
            beads.after([move])


def test_a_jump_stays_on_the_line_and_on_an_open_one_is_only_tens_or_only_ones():
    line = open_line(37, [20, 5])
    assert line.after([[57], [62], [61]]).model.jumps == [20, 5, -1]
    for move in ([62], [37], [137], [-3], [47, 57], []):
        with pytest.raises(ImpossibleMove):
            line.after([move])


@pytest.mark.parametrize("name", MATS)
def test_nothing_lies_off_the_mat_and_no_two_counters_overlap(name):
    for view in map(MATS[name].view, SHAPES):
        solid = [m for m in view.marks if m["kind"] in ("place", "area", "grip", "tray", "tile")]
        for m in solid:
            wide, tall = m["size"] / 2, m.get("tall", m["size"]) / 2
            assert wide - 1 <= m["x"] <= view.width + 1 - wide, m
            assert tall - 1 <= m["y"] <= view.height + 1 - tall, m
        if not isinstance(MATS[name].model, Track):
            cells = [(m["x"], m["y"]) for m in solid if m.get("look") in ("cell", "spot")]
            assert all(max(abs(x - u), abs(y - v)) >= 60 for i, (x, y) in enumerate(cells) for u, v in cells[:i])
            assert sum(m["kind"] == "place" for m in solid) == sum(len(t.pieces) for t in MATS[name].model.trays)
            assert any(FREE in tray.pieces for tray in MATS[name].model.trays)
