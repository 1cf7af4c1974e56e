"""Only a declared tap, on the screen that is showing, from a connection with its role, does anything."""

import base64
import importlib
import json
import pkgutil

import pytest

import numbersense as ns
from numbersense import screens
from numbersense.core.checks import InputError
from numbersense.records import children
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.screens.child import opening
from numbersense.screens.child.home import ChildrensHome
from numbersense.screens.projector.opening import classroom
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, TapTaker, on
from numbersense.ui.tree import el
from tests.helpers import Viewer, host, play_out

NOT_HERE, NOT_THEIRS = "Oops, that did not work", "That is for a grown-up"


def tap_takers():
    for module in pkgutil.walk_packages(screens.__path__, "numbersense.screens."):
        importlib.import_module(module.name)

    def below(kind):
        return {kind}.union(*map(below, kind.__subclasses__()))

    return [kind for kind in below(TapTaker) if kind.__module__.startswith("numbersense.screens")]


class Counter(Screen):
    role = Role.PUPIL
    count = 0

    def frame(self):
        return Frame(el("p", self.count))

    @on("more")
    def on_more(self, tap):
        self.count += 1

    @on("reset", Role.ADULT)
    def on_reset(self, tap):
        self.count = 0

    def on_secret(self, tap):
        self.count = 99

    @on("door")
    def on_door(self, tap):
        return HomeScreen(host())


@pytest.mark.parametrize("act", ["secret", "on_secret", "frame", "__init__", ""])
def test_a_method_that_is_not_declared_cannot_be_reached(act):
    viewer = Viewer(Counter())
    assert NOT_HERE in viewer.send(act=act)["problem"]
    assert viewer.text == "0"


def test_a_tap_needs_its_role():
    pupil = Viewer(counter := Counter(), Role.PUPIL)
    pupil.send(act="more")
    assert NOT_THEIRS in pupil.send(act="reset")["problem"]
    assert counter.count == 1
    Viewer(counter, Role.ADULT).send(act="reset")
    assert counter.count == 0


def test_no_tap_opens_an_adults_screen_for_a_pupil():
    pupil = Viewer(Counter(), Role.PUPIL)
    assert NOT_THEIRS in pupil.send(act="door")["problem"]
    assert pupil.text == "0"


def test_nor_does_a_pupil_start_on_one(room):
    for screen in (HomeScreen(host()), classroom(host(), "Room 4")):
        with pytest.raises(InputError, match=NOT_THEIRS):
            Viewer(screen, Role.PUPIL)


def test_every_screen_outside_the_childs_is_an_adults():
    open_to_pupils = {kind.__module__ for kind in tap_takers() if kind.role == Role.PUPIL}
    assert {module.split(".")[2] for module in open_to_pupils} == {"child"}


def test_every_handler_is_declared():
    for kind in tap_takers():
        declared = {tap.method for tap in kind.declared.values()}
        assert {name for name in dir(kind) if name.startswith("on_")} == declared, kind


def test_a_table_takes_only_the_taps_of_the_part_that_is_showing():
    table = ns.play("Mia", seed=1)
    viewer = Viewer(table)
    assert NOT_HERE in viewer.send(act="pick-grown-up")["problem"]
    viewer.move("start")
    for act, value in (("game", "coin"), ("size", "1"), ("seat", "0"), ("again", ""), ("add-name", "")):
        assert NOT_HERE in viewer.send(act=act, value=value, fields={"name": "Ben"})["problem"]
    assert (table.phase, table.state.size) == ("move", 5)


def test_a_pupil_can_play_but_cannot_change_seats_or_send_files():
    play_out(ns.practice("Ben", seed=1), most=1)
    pupil = Viewer(opening.play(host(Role.PUPIL), ["Mia"], game="quick", hearts=1, seed=1))
    for act in ("seat", "theme", "armies"):
        assert NOT_THEIRS in pupil.send(act=act, value="0")["problem"]
        assert "Ben" not in json.dumps(pupil.scene)
    pupil.navigator.receive({"piece": base64.b64encode(b"x").decode(), "from": 0})
    assert pupil.navigator._upload is None
    while pupil.moves:
        shown = [node[1]["data-move"] for node in pupil.having("data-move") if "tried" not in node[1]["class"]]
        assert pupil.move(shown[0])["problem"] == ""
    assert pupil.scene["phase"] == "over"


def test_a_pupil_is_never_shown_everybodys_names(room):
    pupil = Viewer(ChildrensHome(host(Role.PUPIL)))
    assert NOT_THEIRS in pupil.tap("play")["problem"]
    assert "Room 4" not in pupil.text


def test_nor_when_their_own_child_is_deleted_in_mid_game(room):
    pupil = Viewer(opening.play(host(Role.PUPIL), ["Mia"], seed=1))
    pupil.move("start")
    with Store().writing() as db:
        children.delete(db, children.find(db, "Mia"))
    assert NOT_THEIRS in pupil.look().text
    assert "Room 4" not in pupil.text
