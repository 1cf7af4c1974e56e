"""Tests that repeat another's check with one thing changed. `pytest -m sweep` runs them, and so does `.ci/run`."""

import re

_REPEATS = {
    "layout in WebKit and Firefox": r"journeys/test_(\w*layout|props|print_page)\.py.*\[.*(webkit|firefox)",
    "Chromium through its other driver": r"test_(engines|site_engines|built_in_voice)\.py.*\[.*chromium",
    "more in WebKit and Firefox": r"test_a_class_game\[(webkit|firefox)|plays_clips.*notebook",
    "site data blocked in Firefox": r"test_blocked_storage\.py.*\[firefox",
    "Notebook 7, or with widget state saved": r"notebook-7|widget-state",
    "the dark theme": r"test_axe.*\[dark",
    "an install from git": r"new_environment\[git",
    "the other games in JupyterLab": r"plays_to_its_end\[(coin|tournament|paper-ball|double-trouble)",
    "lessons after the second, under nbval": r"under_nbval.*\[(0[3-9]|[12][0-9])",
    "more days against the ledger": r"differ_from_the_ledger\[\([^0]",
    "paper and keypads in the made-up language": r"no_sheet_has_plain|large_enough_to_use.*pseudo",
    "a lesson's start on an upright tablet": r"start_shows_the_whole_table\[upright",
    "Today's voice in a notebook": r"a_whole_today_in_a_notebook",
    "every screen's layout in other languages": r"(spanish|pseudo)_layout\.py::test_nothing_lies",
    "every screen's words and clips": r"test_no_screen_falls_back|test_every_screen\[",
    "the Spanish voice": r"test_built_in_voice\.py.*\[es-",
}


def includes(test):
    return any(re.search(pattern, test) for pattern in _REPEATS.values())
