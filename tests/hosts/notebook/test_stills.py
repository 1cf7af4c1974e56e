"""The still picture in a component's or a workspace's output."""

from xml.etree import ElementTree

import ipywidgets
import nbformat
import pytest
from nbconvert import MarkdownExporter

import numbersense as ns
from numbersense.pieces.svg import CRAYONS
from tests.hosts.notebook.window import Window

SVG, WIDGET = "image/svg+xml", "application/vnd.jupyter.widget-view+json"


def still(widget):
    data, _ = widget._repr_mimebundle_()
    assert WIDGET in data
    assert data[SVG] == widget.get_state()["_still"]
    return ElementTree.fromstring(data[SVG])


def title(widget):
    return still(widget).findtext("{*}title")


def shapes(widget, *colours):
    fills = [CRAYONS[colour] for colour in colours]
    return [each for each in still(widget) if each.get("fill") in fills and each.text is None]


def blocks_in(widget):
    sizes = [(float(each.get("width")), float(each.get("height"))) for each in shapes(widget, "blue")]
    rims = sum(each.get("stroke") == "#fff" for each in shapes(widget, "blue"))
    rods = sum(tall > 5 * wide for wide, tall in sizes)
    return 100 * rims + 10 * rods + sum(tall < 20 for _, tall in sizes)


@pytest.mark.parametrize("name", ["Die", "Hearts", "TenFrame"])
def test_there_is_a_piece_for_each_one_of_the_value(name):
    widget = getattr(ns, name)(max=20)
    for widget.value in range(21):
        assert len(shapes(widget, "black", "blue", "red")) == widget.value
        assert title(widget).endswith(f": {widget.value}")


@pytest.mark.parametrize("value", [0, 7, 40, 205, 999])
def test_blocks_make_the_value(value):
    assert blocks_in(ns.Blocks(value)) == blocks_in(ns.workspace("blocks", value)) == value


@pytest.mark.parametrize(
    "make", [lambda: ns.NumberLine(15), lambda: ns.workspace("line", 15), lambda: ns.workspace("square", 15)]
)
def test_the_marker_is_at_the_values_numeral(make):
    (marker,) = shapes(widget := make(), "yellow")
    middle = float(marker.get("x")) + float(marker.get("width")) / 2
    numerals = [float(each.get("x")) for each in still(widget) if each.text == "15" and each.get("x")]
    assert numerals[1:]  # the first is the heading
    assert all(abs(x - middle) < 0.2 for x in numerals[1:])


@pytest.mark.parametrize("name", ["Die", "Hearts", "TenFrame", "NumberLine", "Blocks"])
def test_without_its_numeral_the_number_is_not_written(name):
    widget = getattr(ns, name)(17, max=20)
    assert "17" in "".join(still(widget).itertext())
    widget.numeral = False
    assert "17" not in "".join(still(widget).itertext())


def test_it_follows_a_childs_touches_and_keeps_a_teachers_secret():
    window = Window(workspace := ns.workspace("frames", (4, 3)))
    window.let_go(window.hands().carry("blue", "left", 2))
    assert (title(workspace), len(shapes(workspace, "blue"))) == ("Counters and frames: 6 + 3 = 9", 6)
    window.tap("secret")
    assert title(workspace).endswith("6 + 3 = ?")
    window.tap("cover")
    assert (title(workspace), shapes(workspace, "blue", "red")) == ("Counters and frames: ?", [])


def test_a_linked_value_that_does_not_fit_is_still_true():
    frame = ns.TenFrame(max=10)
    ipywidgets.dlink((ipywidgets.IntText(13), "value"), (frame, "value"))
    assert (len(shapes(frame, "blue")), "+ 3" in still(frame).itertext()) == (10, True)


def test_its_title_stays_in_the_widgets_language():
    die = ns.Die(language="es")
    die.value = 5
    assert title(die) == "Un dado: 5"


def test_games_and_reports_give_none():
    for widget in (ns.play("Mia"), ns.today("Mia"), ns.report("Mia")):
        assert set(widget._repr_mimebundle_()[0]) == {"text/plain", WIDGET}


def test_nbconvert_takes_the_picture():
    data, _ = ns.Die(4)._repr_mimebundle_()
    cell = nbformat.v4.new_code_cell(outputs=[nbformat.v4.new_output("display_data", data)])
    _, resources = MarkdownExporter().from_notebook_node(nbformat.v4.new_notebook(cells=[cell]))
    assert list(resources["outputs"].values()) == [data[SVG].encode()]
