"""The app's first screen: who is playing, and the buttons for Today, Play, Practice and the pieces."""

from typing import Any

from numbersense.characters.design import Design
from numbersense.host import Host
from numbersense.language import Words, for_setting, in_language, sentences
from numbersense.playing.activities.base import remembered_theme
from numbersense.playing.seats import Seat
from numbersense.records import children, classes
from numbersense.records.children import Child
from numbersense.screens.child import opening
from numbersense.screens.child.cast import Cast, drawing
from numbersense.screens.child.picking import STARTERS
from numbersense.screens.child.pupils import PupilsScreen
from numbersense.screens.child.table import TableScreen
from numbersense.ui.controls import name_tag, toggle, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, art, el, for_adults, icon


def activity_buttons(words: Words) -> Node:
    return el(
        ".doors",
        tool("today", "door.go", icon("sun"), words("home.today"), icon("egg")),
        tool("play", "door.side-door", art("game", game="hearts", theme=words.theme), words("home.play")),
        tool("practice", "door.side-door", icon("trophy"), words("home.practice")),
        tool("workspace", "door.side-door", icon("pieces"), words("home.workspace")),
    )


class ChildrensHome(Screen):
    role = Role.PUPIL

    def __init__(self, host: Host) -> None:
        self.host, self.outbox = host, host.outbox
        self._chosen: Child | None = None
        self._last: TableScreen[Any] | None = None

    def frame(self) -> Frame:
        theme = remembered_theme(self.outbox)
        words, cast = Words(theme), Cast(self.outbox)
        family = [
            Seat.of(child, self.host.viewer)
            for child in self.outbox.read(children.everyone) or []
            if not child.class_name
        ]
        self._keep_chosen(family)
        tiles = [
            toggle(
                "child",
                "tile",
                seat.child == self._chosen,
                cast.portrait(seat, theme),
                name_tag(seat.name),
                value=seat.id,
            )
            for seat in family
        ]
        tiles += [
            tool("pupils", "tile", icon("classroom"), el("bdi.name", room.name), value=room.id)
            for room in self.outbox.read(classes.every) or []
            if not room.demo and self.role is Role.ADULT
        ]
        newcomer = tool("new-child", "tile", icon("plus"), words("home.new"))
        parade = (drawing(Design(body, colour)) for body, colour in STARTERS.items())
        tree = el(
            ".table.setup.home",
            el("h1", words("home.title")),
            el(".tiles", *tiles, newcomer) if tiles else el(".parade", *parade),
            activity_buttons(words),
            for_adults(footer) if (footer := self._footer()) else None,
        )
        # Until a child is chosen, the instruction is spoken in every child's language.
        heard = [for_setting(self._chosen.language)] if self._chosen else [seat.language for seat in family]
        languages = list(dict.fromkeys(heard))
        say = sentences(*(in_language(words("home.say"), language) for language in languages))
        return Frame(tree, say, language=languages[0] if len(languages) == 1 else for_setting(""))

    def _footer(self) -> Node | None:
        return None

    def _keep_chosen(self, family: list[Seat]) -> None:
        """The child who has just played stays chosen, and an only child is always chosen."""
        last, self._last = self._last and self._last.table.players.chosen, None
        chosen = last.child if last else self._chosen
        now = chosen and self.outbox.read(lambda db: children.with_id(db, chosen.id))
        if now and not now.class_name:
            self._chosen = now
        else:
            self._chosen = family[0].child if len(family) == 1 else None

    @on("child", Role.ADULT)
    def on_child(self, tap: Tap) -> None:
        self._chosen = Child(tap.value)

    @on("new-child", Role.ADULT)
    def on_new_child(self, tap: Tap) -> Screen:
        self._last = opening.play(self.host)
        self._last.picker.open(0, is_for_newcomer=True)
        return self._last

    @on("pupils", Role.ADULT)
    def on_pupils(self, tap: Tap) -> Screen:
        return PupilsScreen(self.host, int(tap.value))

    @on("today")
    def on_today(self, tap: Tap) -> Screen:
        self._last = opening.today(self.host, self._chosen)
        return self._last

    @on("play")
    def on_play(self, tap: Tap) -> Screen:
        self._last = opening.play(self.host, [self._chosen] if self._chosen else [])
        return self._last

    @on("practice")
    def on_practice(self, tap: Tap) -> Screen:
        self._last = opening.practice(self.host, self._chosen)
        return self._last

    @on("workspace")
    def on_workspace(self, tap: Tap) -> Screen:
        from numbersense.screens.child.workspace import WorkspaceScreen

        return WorkspaceScreen(language=for_setting(self._chosen.language) if self._chosen else None)
