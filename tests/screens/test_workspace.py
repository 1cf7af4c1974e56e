"""Free play, as the home screen opens it."""

import numbersense as ns
from numbersense.records import languages
from numbersense.records.store import Store
from tests.helpers import play_out
from tests.steps import child, home_screen


def test_it_speaks_the_language_of_the_child_who_is_chosen():
    play_out(ns.practice("Mia", seed=1), most=1)
    languages.save_childs(Store(), child("Mia"), "es")
    assert home_screen().tap("workspace")["language"] == "es"
