"""What passes between a browser and a navigator. static/js has the same types for its side."""

import json
from typing import Any, Literal, NotRequired, TypedDict

from numbersense.language import Joined, Message, Text, current
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Asset, Node

HELLO, REFRESH = "hello", "refresh"  # they ask for a scene, and are no taps
Request = TypedDict(
    "Request",
    {
        "act": str,
        "value": str,
        "fields": dict[str, Any],
        "revision": int,  # of the scene that was tapped
        "page": str,  # one loading of the page
        "origin": str,  # the page that it took over from
        "piece": str,  # of a file, in base 64
        "from": int,
    },
    total=False,
)


class Line(TypedDict):
    """One sentence to say. A name or a numeral has no key."""

    key: str
    values: dict[str, object]
    text: str


class SentFrame(TypedDict):
    tree: Node
    say: str
    lines: list[Line]
    hold: int


class Scene(TypedDict):
    revision: int
    screen: str
    phase: str
    language: str
    direction: Literal["ltr", "rtl"]
    frames: list[SentFrame]
    problem: Text
    news: Text
    warning: Text  # while there is one, the browser keeps asking
    busy: Text  # likewise
    caught_up: NotRequired[bool]  # another window had moved the screen on
    pushed: NotRequired[bool]  # it answers no request
    download: NotRequired[str]  # a file's name
    data: NotRequired[str]  # the file, in base 64
    assets: NotRequired[dict[str, object]]


def sent(frame: Frame) -> SentFrame:
    lines = _lines(frame.say)
    return {"tree": frame.tree, "say": " ".join(line["text"] for line in lines), "lines": lines, "hold": frame.hold}


def _lines(say: Text) -> list[Line]:
    if isinstance(say, Joined):
        return [line for part in say.parts for line in _lines(part)]
    if isinstance(say, Message):
        # A question's message is offered its answer too, which must not reach the page.
        used = current().variables(say.key)
        values = {name: _keyed(value) for name, value in say.values if name in used}
        return [{"key": say.key, "values": values, "text": str(say)}]
    return [{"key": "", "values": {}, "text": say}] if say else []


def _keyed(value: object) -> object:
    if isinstance(value, Message):
        return _lines(value)[0]
    if isinstance(value, Joined):
        return {"parts": list(map(_keyed, value.parts)), "between": _keyed(value.between)}
    return value


class Encoder:
    """Gives messages their words, and sends each asset to its window once."""

    def __init__(self) -> None:
        self._assets_sent: set[str] = set()

    def encode(self, scene: Scene) -> str:
        new: dict[str, object] = {}

        def plain(thing: object) -> object:
            if isinstance(thing, Node):
                return [thing.tag, thing.attributes, *thing.children]
            if isinstance(thing, Message | Joined):
                return str(thing)
            if not isinstance(thing, Asset):
                raise TypeError(type(thing))
            if thing.id not in self._assets_sent:
                new[thing.id] = thing.data
            return thing.id

        text = json.dumps(scene, separators=(",", ":"), check_circular=False, default=plain)
        self._assets_sent.update(new)
        return self.encode({**scene, "assets": new}) if new else text
