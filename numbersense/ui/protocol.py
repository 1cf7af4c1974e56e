"""What passes between a browser and a navigator. The browser has the same types for its side."""

import json
from typing import Any, Literal, NotRequired, TypedDict

from numbersense.language import Joined, Language, Message, Text, current, using
from numbersense.language.marks import COUNT, unmarked
from numbersense.language.messages import InLanguage, OverPicture
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Asset, Node, spoken_in

HELLO, REFRESH = "hello", "refresh"  # they ask for a scene, and are no taps
CLIPS = "clips"  # asks for recordings, and gets no scene
STOP_SHARING = "stop-sharing"  # a tap that an adult's navigator takes on any screen
Request = TypedDict(
    "Request",
    {
        "act": str,
        "value": str,
        "fields": dict[str, Any],
        "revision": int,  # of the scene that was tapped
        "serial": int,  # counts a page's taps, where one may be sent again after a lost connection
        "page": str,  # one loading of the page
        "origin": str,  # the page that it took over from
        "pass": str,  # a tablet's, as it joins
        "piece": str,  # of a file, in base 64
        "from": int,
        "languages": list[str],  # the browser's, with a hello
        "lines": list[list[str]],  # whose clips are wanted
    },
    total=False,
)


class Line(TypedDict):
    """One sentence to say. A name or a numeral has no key."""

    key: str
    values: dict[str, object]
    text: str
    language: NotRequired[str]  # if it is not the frame's
    marked: NotRequired[str]  # the text with its marks, if it has any
    recorded: NotRequired[str]  # what a built-in voice says, if that differs


class SentFrame(TypedDict):
    tree: Node
    say: str
    lines: list[Line]
    hold: int
    language: str
    direction: Literal["ltr", "rtl"]


class Scene(TypedDict):
    revision: int
    screen: str
    phase: str
    language: str
    direction: Literal["ltr", "rtl"]
    voices: list[str]  # the languages that have a built-in one
    frames: list[SentFrame]
    problem: Text
    news: Text
    warning: Text  # while there is one, the browser keeps asking
    busy: Text  # what slow work is going on; the browser keeps asking
    brief: NotRequired[bool]  # the news will pass, so the browser keeps asking
    caught_up: NotRequired[bool]  # it has moved without a tap, if only to make room for news
    pushed: NotRequired[bool]  # it answers no request
    download: NotRequired[str]  # a file's name
    data: NotRequired[str]  # the file, in base 64
    assets: NotRequired[dict[str, object]]


def sent(frame: Frame) -> SentFrame:
    language = frame.language or current()
    with using(language):
        lines = _lines(frame.say)
    return {
        "tree": spoken_in(frame.tree, language),
        "say": " ".join(line["text"] for line in lines),
        "lines": lines,
        "hold": frame.hold,
        "language": language.tag,
        "direction": language.direction,
    }


def _lines(say: Text) -> list[Line]:
    if isinstance(say, InLanguage):
        with using(say.language):
            return [line | {"language": line.get("language", say.language.tag)} for line in _lines(say.parts[0])]
    if isinstance(say, OverPicture):
        return [_counting(line) for line in _lines(say.parts[0])]
    if isinstance(say, Joined):
        return [line for part in say.parts for line in _lines(part)]
    if isinstance(say, Message):
        # A question's message is offered its answer too, which must not reach the page.
        used = current().variables(say.key)
        values = {name: _keyed(value) for name, value in say.values if name in used}
        return [_line(say, values)]
    return [{"key": "", "values": {}, "text": say}] if say else []


def _line(message: Message, values: dict[str, object]) -> Line:
    marked, recorded = message.marked(), message.marked(is_recorded=True)
    line: Line = {"key": message.key, "values": values, "text": unmarked(marked)}
    if marked != line["text"]:
        line["marked"] = marked
    if recorded != marked:
        line["recorded"] = recorded
    return line


def _counting(line: Line) -> Line:
    """Unless the line says when, the picture's steps are counted before it."""
    if "marked" not in line:
        line["marked"] = COUNT + line["text"]
        if "recorded" in line:
            line["recorded"] = COUNT + line["recorded"]
    return line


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
                if thing.language and thing.language is not current():
                    return in_its_own(thing, thing.language)
                return [thing.tag, thing.attributes, *thing.children]
            if isinstance(thing, Message | Joined):
                return str(thing)
            if not isinstance(thing, Asset):
                raise TypeError(type(thing))
            if thing.id not in self._assets_sent:
                new[thing.id] = thing.data
            return thing.id

        def in_its_own(node: Node, language: Language) -> object:
            attributes = {**node.attributes, "lang": language.tag, "dir": language.direction}
            with using(language):
                return json.loads(json.dumps([node.tag, attributes, *node.children], default=plain))

        text = json.dumps(scene, separators=(",", ":"), check_circular=False, default=plain)
        self._assets_sent.update(new)
        return self.encode({**scene, "assets": new}) if new else text
