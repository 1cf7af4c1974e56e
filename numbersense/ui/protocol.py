"""The messages between a browser and a navigator. `web/protocol.d.ts` has the same types."""

import json
from typing import Any, Literal, NotRequired, TypedDict

from numbersense.language import Joined, Language, Message, Text, current, using
from numbersense.language.marks import COUNT, unmarked
from numbersense.language.messages import InLanguage, OverPicture
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Asset, Node, spoken_in

HELLO, REFRESH = "hello", "refresh"  # these only ask for the current scene
CLIPS = "clips"  # asks for voice recordings instead of a scene
STOP_SHARING = "stop-sharing"  # a tap that an adult's navigator takes on any screen
Request = TypedDict(
    "Request",
    {
        "act": str,
        "value": str,
        "fields": dict[str, Any],
        "revision": int,  # the revision of the scene that was tapped
        "serial": int,  # numbers a page's taps, so that one resent after a lost connection counts once
        "page": str,  # an id for one loading of the page
        "origin": str,  # the id of the page that this one replaced or was copied from
        "pass": str,  # sent by a tablet when it reconnects
        "piece": str,  # part of an uploaded file, in base 64
        "from": int,
        "languages": list[str],  # the browser's languages, sent with a hello
        "lines": list[list[str]],  # the lines whose clips are wanted
    },
    total=False,
)


class Line(TypedDict):
    """One sentence to say. A name or a numeral has no key."""

    key: str
    values: dict[str, object]
    text: str
    language: NotRequired[str]  # present if it differs from the frame's
    marked: NotRequired[str]  # the text with its marks, if it has any
    recorded: NotRequired[str]  # what a built-in voice says, if that differs


class SentFrame(TypedDict):
    tree: Node
    say: str
    lines: list[Line]
    hold: int
    quiet: bool
    longest: int
    language: str
    direction: Literal["ltr", "rtl"]


class Scene(TypedDict):
    revision: int
    screen: str
    phase: str
    language: str
    direction: Literal["ltr", "rtl"]
    voices: list[str]  # the languages that have a built-in voice
    frames: list[SentFrame]
    problem: Text
    news: Text
    warning: Text  # the browser polls while there is a warning
    busy: Text  # describes any slow work; the browser polls until it ends
    brief: NotRequired[bool]  # the news will expire, so the browser polls
    caught_up: NotRequired[bool]  # the scene or its news changed without a tap
    pushed: NotRequired[bool]  # the scene was sent without a request
    download: NotRequired[str]  # the name of a file to save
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
        "longest": frame.longest,
        "quiet": frame.is_quiet,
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
        # A question's message is given the answer as a value, which must not reach the page unless it is used.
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
    """Adds a mark to count the picture's steps before the line, unless the line has marks of its own."""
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
    """Turns a scene into JSON. It translates the messages, and sends each asset to its window only once."""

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
