"""Page elements as nested lists. Strings in them only ever become text nodes, never markup."""

import hashlib
import json
from collections.abc import Iterable
from functools import cache
from typing import Any

Node = list[Any]


class Asset:
    """Something heavy, such as a photo, that is sent to a view once and then referred to."""

    def __init__(self, data: object) -> None:
        self.data = data
        self.id = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


@cache
def _parsed(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    return tag or "div", " ".join(filter(None, classes))


@cache
def _spelt(attribute: str) -> str:
    return attribute.replace("_", "-")


def el(selector: str, *children: Any, **attributes: Any) -> Node:
    """`el("p.note", "Hello", aria_live="polite")`. A child that is None, False or "" is left out."""
    tag, classes = _parsed(selector)
    own = {_spelt(name): v for name, v in attributes.items() if v is not None and v is not False}
    if classes:
        own["class"] = classes
    kept = (child for child in children if child is not None and child is not False and child != "")
    return [tag, own, *(child if isinstance(child, list) else str(child) for child in kept)]


def art(drawing: str, /, **details: Any) -> Node:
    """One of the browser's drawings."""
    return [f"@{drawing}", details]


def icon(name: str) -> Node:
    return art("icon", name=name)


def move(action: str, look: str, *children: Any, **attributes: Any) -> Node:
    return el(f"button.{look}", *children, type="button", data_move=action, key=action, **attributes)


def tool(name: str, look: str, *children: Any, value: object = None, **attributes: Any) -> Node:
    """A button that calls the screen's `on_<name>`."""
    return el(f"button.{look}", *children, type="button", data_tool=name, data_value=value, **attributes)


def round_tool(name: str, label: str, picture: str = "", **attributes: Any) -> Node:
    return tool(name, "round", icon(picture or name), aria_label=label, title=label, **attributes)


def toggle(name: str, look: str, on: bool, *children: Any, **attributes: Any) -> Node:
    return tool(name, look, *children, aria_pressed=str(on).lower(), **attributes)


def field(label: str, name: str, kind: str = "text", **attributes: Any) -> Node:
    """Its value goes with the next tap. `data_enter` names the tool that the Enter key presses."""
    return el("label.field", el("span", label), el("input", type=kind, name=name, autocomplete="off", **attributes))


def checkbox(label: str, name: str, checked: bool = False) -> Node:
    return el("label.chip", el("input", type="checkbox", name=name, checked=checked), el("bdi", label))


def upload(name: str, label: str, accept: str, most_bytes: int, **attributes: Any) -> Node:
    """Choosing a file calls `on_<name>`. Of a file that is too large, only the size is sent."""
    chooser = el("input", type="file", accept=accept, data_upload=name, data_most_bytes=most_bytes, **attributes)
    return el("label.upload", icon("upload"), label, chooser)


def select(
    label: str, name: str, options: Iterable[tuple[object, str]], chosen: object = "", **attributes: Any
) -> Node:
    """With `data_change`, choosing calls that tool at once."""
    entries = (el("option", text, value=str(value), selected=value == chosen) for value, text in options)
    return el("label.field", el("span", label), el("select", *entries, name=name, key=f"{name}/{chosen}", **attributes))


def table(heads: Iterable[Any], rows: Iterable[Iterable[Any]], look: str = "", **attributes: Any) -> Node:
    """The first cell of each row heads it."""
    body = (el("tr", *(el("td", c) if i else el("th", c, scope="row") for i, c in enumerate(row))) for row in rows)
    head = el("thead", el("tr", *(el("th", cell, scope="col") for cell in heads)))
    return el(f"table.{look}", head, el("tbody", *body), **attributes)
