"""Free play, as the home screen opens it."""

import numbersense as ns
from numbersense.records import children, languages
from numbersense.records.store import Store
from tests.helpers import play_out
from tests.steps import home_screen


def test_it_speaks_the_language_of_the_child_who_is_chosen():
    play_out(ns.practice("Mia", seed=1), most=1)
    with Store().reading() as db:
        mia = children.find(db, "Mia")
    languages.save_childs(Store(), mia, "es")
    assert home_screen().tap("workspace")["language"] == "es"
