"""Buttons, boxes and lists to choose from."""

import re
from collections.abc import Iterable
from typing import Any

from numbersense.language import Text
from numbersense.ui.tree import Content, Node, el, icon


def name_tag(name: Text, *notes: Content) -> Node:
    """A long name is cut short, but never the number that tells namesakes apart."""
    if isinstance(name, str) and (numbered := re.fullmatch(r"(.+) (\(\d+\))", name)):
        return el("bdi.name.namesake", el("span", numbered[1]), el("span.twin", numbered[2]), *notes)
    return el("bdi.name", name, *notes)


def move(action: str, look: str, *children: Content, **attributes: Any) -> Node:
    return el(f"button.{look}", *children, type="button", data_move=action, key=action, **attributes)


def packed(value: object) -> object:
    """Turns a NamedTuple into a string for a button's or an option's value. `Tap.read` reverses it."""
    return " ".join(map(str, value)) if isinstance(value, tuple) else value


def tool(name: str, look: str, *children: Content, value: object = None, **attributes: Any) -> Node:
    """A button that sends the tap `name`."""
    return el(f"button.{look}", *children, type="button", data_tool=name, data_value=packed(value), **attributes)


def round_tool(name: str, label: Text, picture: str = "", **attributes: Any) -> Node:
    return tool(name, "round", icon(picture or name), aria_label=label, title=label, **attributes)


def toggle(name: str, look: str, on: bool, *children: Content, **attributes: Any) -> Node:
    return tool(name, look, *children, aria_pressed=str(on).lower(), **attributes)


def field(label: Text, name: str, kind: str = "text", **attributes: Any) -> Node:
    """A labelled input whose value is sent with the next tap. `data_enter` names the tap that Enter sends."""
    return el("label.field", el("span", label), el("input", type=kind, name=name, autocomplete="off", **attributes))


def checkbox(label: Text, name: str, checked: bool = False, **attributes: Any) -> Node:
    return el("label.chip", el("input", type="checkbox", name=name, checked=checked, **attributes), el("bdi", label))


def upload(name: str, label: Text, accept: str, most_bytes: int, **attributes: Any) -> Node:
    """A file chooser that sends the tap `name`. If the file is too large, only its size is sent."""
    chooser = el("input", type="file", accept=accept, data_upload=name, data_most_bytes=most_bytes, **attributes)
    return el("label.upload", icon("upload"), label, chooser)


def select(
    label: Text, name: str, options: Iterable[tuple[object, Text]], chosen: object = "", **attributes: Any
) -> Node:
    """A labelled drop-down list. `data_change` names a tap to send as soon as an option is chosen."""
    entries = (el("option", text, value=str(packed(value)), selected=value == chosen) for value, text in options)
    attributes.setdefault("key", f"{name}/{chosen}")
    return el("label.field", el("span", label), el("select", *entries, name=name, **attributes))


def figures(heads: Iterable[Content], rows: Iterable[Iterable[Content]], look: str = "", **attributes: Any) -> Node:
    """An HTML table, in which the first cell of each row is that row's heading."""
    body = (el("tr", *(el("td", c) if i else el("th", c, scope="row") for i, c in enumerate(row))) for row in rows)
    head = el("thead", el("tr", *(el("th", cell, scope="col") for cell in heads)))
    return el(f"table.{look}", head, el("tbody", *body), **attributes)
