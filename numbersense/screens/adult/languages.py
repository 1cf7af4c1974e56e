"""Choosing the adult's language, each child's, and this device's voice."""

from collections.abc import Iterable

from numbersense.core.checks import clean_name, one_of
from numbersense.host import Host
from numbersense.language import Text, asked_for, in_language, listed, msg, shipped
from numbersense.playing.seats import Seat
from numbersense.records import children, documents, editing, languages
from numbersense.records.children import Child
from numbersense.screens.child.cast import Cast
from numbersense.ui.controls import field, select, toggle, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

VOICES = ("best", "built-in", "device")


def _names() -> dict[str, Text]:
    """Each language's name in that language, for somebody who can read no other."""
    return {tag: in_language(msg("common.language"), language) for tag, language in shipped().items()}


def button() -> Node:
    names = listed(_names().values(), " · ")
    return tool("languages", "plain.languages", icon("globe"), names, title=msg("languages.title"))


class LanguagesScreen(Screen):
    def __init__(self, host: Host) -> None:
        self.host, self.store = host, host.store
        self._added = ""  # the id of the child who was last added here

    def frame(self) -> Frame:
        with self.store.reading() as db:
            own, everyone = documents.settings(db).get(documents.LANGUAGE, ""), children.everyone(db)
        fixed = el("p.caution", msg("languages.fixed")) if asked_for() else None
        adults = _choices("adults", msg("languages.yours"), own, msg("languages.browsers"), "")
        yours = el(
            ".card",
            el("h3", msg("languages.yours")),
            el("p", msg("site.about-your-language" if self.host.browser else "languages.about-yours")),
            adults,
        )
        voice = el(".card", el("h3", msg("languages.voice")), el("p", msg("languages.about-voice")), *_voices())
        theirs = el(".card", el("h3", msg("languages.children")), *self._adding(everyone), *_children(everyone))
        cards = el(".cards", yours, voice), theirs
        return Frame(el(".page.language-page", el("h2", msg("languages.title")), fixed, *cards, data_live=True))

    def _adding(self, everyone: list[Child]) -> Iterable[Node]:
        yield el("p", msg("languages.about-children"))
        yield el(
            ".row.new-child",
            field(msg("languages.new-child"), "name", data_enter="add-child"),
            select(msg("languages.their-language"), "language", {"": msg("languages.as-yours"), **_names()}.items()),
            tool("add-child", "go", icon("tick"), msg("languages.add")),
            key=f"after/{self._added}",  # a new key empties the form
        )
        if added := next((child for child in everyone if child.id == self._added), None):
            face = Cast(self.host.outbox).portrait(Seat.of(added, self.host.viewer))
            yield el(".row.added", face, el("p", msg("languages.added", name=added.name)), role="status")

    @on("adults")
    def on_adults(self, tap: Tap) -> None:
        languages.save_adults(self.store, _checked(tap.value))

    @on("childs")
    def on_childs(self, tap: Tap) -> None:
        child_id, _, tag = tap.value.rpartition(" ")
        languages.save_childs(self.store, self._child(child_id), _checked(tag))

    @on("add-child")
    def on_add_child(self, tap: Tap) -> None:
        self._added = editing.add_child(self.store, clean_name(tap.text("name")), _checked(tap.text("language")))

    def _child(self, id: str) -> Child:
        with self.store.reading() as db:
            return children.find(db, id)


def _checked(tag: str) -> str:
    return tag and one_of("unknown.language", tag, shipped())


def _choices(tap: str, label: Text, chosen: str, unset: Text, whose: str) -> Node:
    options = _names() | {"": unset}
    buttons = (toggle(tap, "plain", tag == chosen, name, value=whose + tag) for tag, name in options.items())
    return el(".row", *buttons, role="group", aria_label=label)


def _children(everyone: list[Child]) -> Iterable[Node]:
    for room in sorted({child.class_name for child in everyone}):
        if room:
            yield el("h4", el("bdi", room))
        for child in (child for child in everyone if child.class_name == room):
            choices = _choices("childs", child.label, child.language, msg("languages.as-yours"), f"{child.id} ")
            yield el(".row.childs-language", el("bdi", child.name), choices, key=child.id)


def _voices() -> list[Node]:
    """The voice buttons. The browser stores the choice and marks its button, since each device has its own voices."""
    ways = (tool("voice", "plain", msg(f"languages.voice-{way}"), value=way) for way in VOICES)
    samples = (
        tool(
            "listen",
            "plain",
            icon("replay"),
            name,
            value=tag,
            data_line=in_language(msg("check.goal"), shipped()[tag]),
            data_no_voice=msg("languages.no-voice", language=name),
        )
        for tag, name in _names().items()
    )
    choices = el(".row", *ways, role="group", aria_label=msg("languages.voice"))
    without_clips = el("p.caution.without-clips", msg("languages.without-clips"), hidden=True)
    return [choices, without_clips, el(".row", el("span", msg("languages.listen")), *samples)]
