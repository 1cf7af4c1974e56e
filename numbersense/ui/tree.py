"""Page elements as data. Text in them only ever becomes a text node, never markup."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias

from numbersense.language import Language, Text, for_setting

Content: TypeAlias = "Node | Text | int | None"


class Node:
    """A page element. A tag that starts with @ names one of the browser's drawings."""

    __slots__ = ("attributes", "children", "language", "tag")

    def __init__(
        self,
        tag: str,
        attributes: Mapping[str, object],
        children: Sequence["Node | Text"] = (),
        language: Language | None = None,  # set only if it differs from the parent's
    ) -> None:
        self.tag, self.attributes, self.children, self.language = tag, attributes, children, language


class Asset:
    """Something heavy, such as a photo, that is sent to a window once and then referred to."""

    def __init__(self, data: object) -> None:
        self.data = data
        self.id = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


@cache
def _parsed(selector: str) -> tuple[str, tuple[str, ...]]:
    tag, *classes = selector.split(".")
    return tag or "div", tuple(filter(None, classes))


@cache
def _spelt(attribute: str) -> str:
    return attribute.replace("_", "-")


def el(selector: str, *children: Content, marks: Mapping[str, object] | None = None, **attributes: Any) -> Node:
    """`el("p.note", words, marks={"fresh": is_new}, aria_live="polite")`. Each mark that is true is a class too.

    A child or an attribute that is None or False is left out, as is a child that is "".
    """
    tag, classes = _parsed(selector)
    if marks:
        classes += tuple(name for name, is_on in marks.items() if is_on)
    own = {_spelt(name): v for name, v in attributes.items() if v is not None and v is not False}
    if classes:
        own["class"] = " ".join(classes)
    kept: list[Node | Text] = []
    for child in children:
        if isinstance(child, int):
            if child is not False:
                kept.append(str(child))
        elif child:
            kept.append(child)
    return Node(tag, own, kept)


def spoken_in(node: Node, language: Language) -> Node:
    return Node(node.tag, node.attributes, node.children, language)


def for_adults(node: Node) -> Node:
    """Shows part of a child's screen in the adult's language."""
    return spoken_in(node, for_setting(""))


def art(drawing: str, /, **details: Any) -> Node:
    return Node(f"@{drawing}", details)


def icon(name: str) -> Node:
    return art("icon", name=name)
