"""The studio, and the character that each child starts with."""

from itertools import cycle

import pytest

import numbersense as ns
from numbersense.characters.design import Design
from tests.helpers import Viewer, play_out
from tests.steps import add_class, details_of


@pytest.mark.parametrize("steps", [["done"], []], ids=["Done", "closed"])
def test_a_new_page_never_leaves_a_child_invisible(steps):
    viewer = Viewer(ns.play("Mia"))
    viewer.tap("studio")
    viewer.tap("body", "owl")
    viewer.tap("tab", "draw")
    for tool in ("blank", *steps):
        viewer.tap(tool)
    body = Viewer(ns.play("Mia")).having("design")[0][1]["design"].get("body")
    assert body == "owl" if steps else body


def character(name):
    design = Viewer(ns.report(name)).having("design")[0][1]["design"]
    return design["body"], design["colour"]


def test_classmates_have_characters_of_their_own(tmp_path, capsys):
    names = [f"{given} {number}" for given, number in zip(cycle(["Ada", "Ben", "Cy"]), range(32))]
    add_class(capsys, tmp_path, "Room 4", *(f"{name}th" for name in names))
    assert len({character(f"{name}th") for name in names}) == 32


def test_a_character_stays_the_same_after_a_rename():
    play_out(ns.practice("Mai"), most=1)
    before = character("Mai")
    details_of("Mai").tap("save", given="Mia", family="", **{"class": ""})
    assert character("Mia") == before


def test_siblings_start_as_different_animals():
    for name in ("Mia", "Leo"):
        play_out(ns.practice(name), most=1)
    one, other = (node[1]["design"]["body"] for node in Viewer(ns.play("Mia", "Leo")).having("design")[:2])
    assert one != other


def test_a_character_is_kept_with_the_child():
    viewer = Viewer(ns.play("Mia"))
    viewer.tap("studio")
    viewer.tap("tab", "parts")
    viewer.tap("part", "sword")
    viewer.tap("part", "boots")
    viewer.tap("undo")
    viewer.tap("tab", "name")
    viewer.tap("done", name="Zap", power="Flies")
    design = Viewer(ns.play("Mia")).having("design")[0][1]["design"]
    assert (design["parts"], design["name"], design["power"]) == (
        [*Design.default("Mia").parts, "sword"],
        "Zap",
        "Flies",
    )
