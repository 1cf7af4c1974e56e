"""The part of a menu that depends on the audience: who is playing, and the start buttons."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from numbersense.language import Text, msg, sentences
from numbersense.playing.saved_games import SavedGame
from numbersense.playing.seats import Seat
from numbersense.screens.child import carrying_on, game_options, rewards
from numbersense.screens.child.part import Part
from numbersense.ui.controls import name_tag, round_tool, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el, icon

if TYPE_CHECKING:
    from numbersense.screens.child.studio import StudioScreen


class PlayersPanel(Part[Any], ABC):
    @abstractmethod
    def menu(self, css_class: str, *about: Node, say: Text) -> Frame:
        """Draws a whole menu around the nodes with which an activity describes itself."""

    @abstractmethod
    def game_menu(self, games: Node) -> Frame:
        """Draws a whole menu around the row of games to choose from."""

    @abstractmethod
    def player(self) -> Node:
        """Draws the child or the class, with a button to change who is here."""

    def options(self) -> Node | None:
        return None

    def starters(self) -> list[Node]:
        return carrying_on.starters(self.table, self.cast)

    def lost_with(self, saved: SavedGame[Any]) -> Text:
        """A warning about anything else that would be lost if that unfinished game were replaced."""
        return ""


class FamilyPanel(PlayersPanel):
    def menu(self, css_class: str, *about: Node, say: Text) -> Frame:
        footer = el(".row.footer", first_seat(self), change_player(), *self.starters())
        return Frame(el(f".table.setup.{css_class}", *about, footer, key="ready"), sentences(say, msg("setup.ready")))

    def game_menu(self, games: Node) -> Frame:
        lobby, words = self.lobby, self.table.words
        goal, note = words(f"goal.{lobby.activity.name}"), game_options.real_die_note(lobby)
        tree = el(
            ".table.setup",
            games,
            el(
                ".with-die",
                game_options.next_die(lobby),
                el("p.goal", note or goal, marks={"real-die": note}),
                game_options.on_paper(lobby),
            ),
            el(f".seats.of-{lobby.activity.seats}", *self._seats()),
            el(".row.footer", *game_options.switches(lobby), *self.starters()),
            key="ready",
        )
        title = msg("setup.named", game=words(f"game.{lobby.activity.name}"))
        return Frame(tree, sentences(title, goal, note, words("setup.ready", "to-carry-on" if lobby.resumable else "")))

    def player(self) -> Node:
        return first_seat(self, change_player())

    def _seats(self) -> list[Node]:
        words, seats = self.table.words, self.table.players.seats
        nodes = []
        for place, (seat, portrait) in enumerate(zip(seats, self.cast.portraits(seats, words.theme), strict=True)):
            if place % 2:
                nodes.append(el("span.versus", words("setup.versus")))
            change = change_player(place, aria_label=words("setup.change", name=seat.name))
            decorate = round_tool("studio", words("setup.decorate", name=seat.name), "tab-draw", value=place)
            nodes.append(el(".seat", portrait, _name_plate(seat), el(".row", decorate if seat.id else None, change)))
        return nodes

    @on("seat", Role.ADULT)
    def on_seat(self, tap: Tap) -> None:
        self.screen.picker.open(int(tap.value))

    @on("studio")
    def on_studio(self, tap: Tap) -> Screen:
        return studio_for(self, int(tap.value))


def first_seat(part: Part[Any], *below: Node) -> Node:
    """The character and name of the child whose table it is."""
    seat = part.table.players.seats[0]
    return el(".seat", part.cast.portrait(seat, part.table.words.theme), _name_plate(seat), *below)


def change_player(place: int = 0, **attributes: Any) -> Node:
    return tool("seat", "plain", icon("swap"), msg("setup.swap"), value=place, **attributes)


def studio_for(part: Part[Any], place: int) -> "StudioScreen":
    from numbersense.screens.child.studio import StudioScreen  # imported late, so that the menu opens sooner

    seat = part.table.players.seats[place]
    return StudioScreen(part.host, seat, part.cast, part.table.words, rewards.earned(part.host.outbox, seat))


def _name_plate(seat: Seat) -> Node:
    """The name, with the class if another child has the same name."""
    child = seat.child
    room = child.class_name if child and child.has_namesake else ""
    return name_tag(seat.name, room and el("span.note", f" {room}"))
