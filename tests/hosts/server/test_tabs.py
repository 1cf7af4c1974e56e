"""Which screens belong to which browser tab."""

from itertools import count

import pytest

from numbersense.hosts.server.tabs import CLOSED_REMEMBERED, Tabs


@pytest.fixture
def tabs():
    """Each tab's screens are a number of their own."""
    return Tabs(count(1).__next__)


def come_and_go(tabs, how_many):
    for n in range(how_many):
        tabs.open(f"other {n}", "page", connection := object())
        tabs.close(f"other {n}", connection)


def test_no_open_tab_is_forgotten(tabs):
    screens = tabs.open("game", "page", object())
    come_and_go(tabs, 2 * CLOSED_REMEMBERED)
    assert tabs.open("game", "page", object()) == screens


@pytest.mark.parametrize(("others", "is_kept"), [(CLOSED_REMEMBERED - 1, True), (CLOSED_REMEMBERED, False)])
def test_only_the_tabs_that_closed_last_are_remembered(others, is_kept, tabs):
    screens = tabs.open("game", "page", connection := object())
    tabs.close("game", connection)
    come_and_go(tabs, others)
    assert (tabs.open("game", "reloaded", object()) == screens) == is_kept


def test_a_duplicate_is_told_from_a_page_that_reconnects(tabs):
    tabs.open("game", "page", object())
    assert [tabs.is_open_elsewhere("game", page) for page in ("page", "duplicate")] == [False, True]
