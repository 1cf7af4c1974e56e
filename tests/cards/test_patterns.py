import hashlib
from itertools import combinations, combinations_with_replacement, permutations

import numpy as np

from numbersense.core.cards import MOST_CARDS, PATTERNS

GRIDS = [np.array(list(f"{pattern:016b}"), dtype=int).reshape(4, 4) for pattern in PATTERNS]


def nearest(one, other, turns=range(4)):
    return min(np.sum(one != np.rot90(other, turn)) for turn in turns)


def test_cards_that_are_already_printed_keep_working():
    assert len(PATTERNS) == MOST_CARDS
    assert hashlib.sha256(repr(PATTERNS[:50]).encode()).hexdigest()[:16] == "df7e34aeba08c748"


def test_four_cells_must_be_misread_to_take_one_card_for_another():
    assert min(nearest(one, other) for one, other in combinations(GRIDS, 2)) >= 4


def test_or_one_edge_for_another():
    assert min(nearest(grid, grid, turns=(1, 2, 3)) for grid in GRIDS) >= 4


def test_or_to_read_a_card_through_its_back_or_in_a_mirror():
    assert min(nearest(one, np.fliplr(other)) for one, other in combinations_with_replacement(GRIDS, 2)) >= 4


def test_covering_cells_with_one_shade_never_makes_another_card():
    assert not any(np.all(np.rot90(one, turn) <= other) for one, other in permutations(GRIDS, 2) for turn in range(4))


def test_no_pattern_looks_like_a_plain_or_half_covered_square():
    for grid in GRIDS:
        assert 6 <= grid.sum() <= 10
        assert all(2 <= np.rot90(grid, turn)[:2].sum() <= 6 for turn in range(4))
