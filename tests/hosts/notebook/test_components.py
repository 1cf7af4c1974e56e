"""The touchable pictures as widgets, tapped through the messages that a browser sends."""

import ipywidgets as widgets
import pytest
from traitlets import TraitError

import numbersense as ns
from numbersense.screens.child.components import COMPONENTS
from numbersense.ui.taps import Role
from tests.helpers import Viewer
from tests.hosts.notebook.window import Window

MOST = {"Die": 6, "Hearts": 20, "TenFrame": 20, "NumberLine": 1000, "Blocks": 999}
each = pytest.mark.parametrize("name", MOST)


def numeral(viewer):
    return next(node[2] for node in viewer.having("class") if "numeral" in node[1]["class"].split())


@each
def test_a_touch_changes_the_value_and_the_value_changes_every_window(name):
    picture, seen = getattr(ns, name)(3), []
    picture.observe(lambda change: seen.append((change.old, change.new)), "value")
    one, other = Window(picture, "one"), Window(picture, "other")
    one.tap("step", 1)
    assert (picture.value, numeral(one), numeral(other)) == (4, "4", "4")
    picture.value = 2
    assert (numeral(one), numeral(other), picture.get_state()["value"]) == ("2", "2", 2)
    assert seen == [(3, 4), (4, 2)]
    assert ns.answers() == []


def test_a_tap_is_dropped_if_another_window_has_just_changed_the_picture():
    frame = ns.TenFrame(3)
    one, other = Window(frame, "one"), Window(frame, "other")
    seen = other.scene["revision"]
    one.tap("step", 1)
    other.send(act="step", value=1, revision=seen)
    assert frame.value == 4
    other.look().tap("step", 1)
    assert frame.value == 5


@each
def test_a_wrong_value_is_refused_with_the_range(name):
    picture = getattr(ns, name)(value=MOST[name])
    for given in (-1, MOST[name] + 1, 2.5, "3", True, None):
        with pytest.raises(TraitError, match=f"{name} must be a whole number from 0 to {MOST[name]}, not"):
            picture.value = given
        assert (picture.value, numeral(Window(picture))) == (MOST[name], str(MOST[name]))
    with pytest.raises(ValueError, match="from 0 to 5, not 6"):
        getattr(ns, name)(6, max=5)
    with pytest.raises(ValueError, match='Did you mean "value"'):
        getattr(ns, name)(valeu=3)


@each
@pytest.mark.parametrize("other", MOST)
def test_a_link_holds_whatever_the_two_ranges(name, other):
    first, second, slider = getattr(ns, name)(MOST[name]), getattr(ns, other)(max=5), widgets.IntSlider(0, -5, 5000)
    window = Window(second)
    widgets.link((first, "value"), (second, "value"))
    assert second.value == MOST[name]
    widgets.link((slider, "value"), (first, "value"))
    for number in (0, -5, 7, 21, 100, 5000):
        slider.value = number
        assert (first.value, second.value, numeral(window), window.notices) == (number, number, str(number), "")
    window.tap("step", -1)
    assert (slider.value, first.value, second.value) == (5, 5, 5)


def test_so_does_one_made_in_the_browser():
    die = ns.Die()
    die.set_state({"value": 14})
    assert numeral(Window(die)) == "14"


def test_an_observer_may_put_the_value_back():
    frame = ns.TenFrame(4)
    frame.observe(lambda change: setattr(frame, "value", change.new // 2 * 2), "value")
    window = Window(frame)
    window.let_go(window.hands().carry("bowl", "frame", 3))
    assert (frame.value, numeral(window), window.hands().mat.value("frame")) == (6, "6", 6)


@each
def test_interact_takes_it(name):
    picture, seen = getattr(ns, name)(), []
    widgets.interactive(lambda n: seen.append(n), n=picture)
    Window(picture).tap("step", 1)
    assert seen[-1] == picture.value == (2 if name == "Die" else 1)


def test_a_die_rolls_every_face_and_no_other():
    die = ns.Die(max=4)
    window = Window(die)
    assert {window.tap("roll") and die.value for _ in range(150)} == {1, 2, 3, 4}


def test_counters_stay_where_they_are_put_until_the_value_is_set():
    frame = ns.TenFrame(3)
    window = Window(frame)
    hands = window.hands()
    window.let_go(hands.make(hands.tray("bowl")[0], hands.tray("frame")[0], 9, hands.movable("bowl")[0]))
    assert (frame.value, Window(frame, "other").hands().tray("frame")[1].pieces) == (4, "aaa......a")
    frame.value = 11
    assert window.hands().tray("frame")[1].pieces == "a" * 11 + "." * 9


def test_a_tenth_block_is_traded():
    window = Window(ns.Blocks(199))
    window.tap("step", 1)
    heaps = [window.hands().mat.value(f"heap.{kind}") for kind in ("hundreds", "tens", "ones")]
    assert (numeral(window), heaps) == ("200", [200, 0, 0])


def test_breaking_a_ten_keeps_the_value_and_blocks_beyond_the_max_are_put_back():
    blocks = ns.Blocks(32, max=35)
    window = Window(blocks)
    window.let_go(window.hands().carry("heap.tens", "heap.ones", 1))
    assert (blocks.value, window.hands().mat.value("heap.ones")) == (32, 12)
    window.let_go(window.hands().carry("box.tens", "heap.tens", 1))
    assert blocks.value == window.hands().mat.value("heap") <= 35


def test_a_line_grows_unless_it_has_a_max():
    line = ns.NumberLine()
    window = Window(line)
    for value, top in ((10, 10), (11, 20), (3, 20), (101, 1000), (3, 1000)):
        line.value = value
        assert window.hands().mat.model.high == top
    line.max = 50
    assert window.hands().mat.model.high == 50
    with pytest.raises(ValueError, match="from 3 to 1000, not 2"):
        line.max = 2


@each
def test_a_hidden_number_is_neither_written_nor_said(name):
    window = Window(getattr(ns, name)(3, max=5, numeral=False))
    window.tap("step", 1)
    assert (numeral(window), window.scene["frames"][-1]["say"]) == ("?", "")


@each
def test_a_pupil_can_open_it_without_a_kernel(name):
    viewer = Viewer(COMPONENTS[name](value=MOST[name] - 1), Role.PUPIL)
    for _ in range(2):
        viewer.tap("step", 1)
    assert (numeral(viewer), viewer.notices) == (str(MOST[name]), "")
    assert viewer.scene["frames"][-1]["say"] == str(MOST[name])
