"""A class's part of a menu: who is playing, the register, and the way of answering."""

from typing import Any

from numbersense.language import Text, msg
from numbersense.playing.audiences import way
from numbersense.playing.audiences.base import TABLETS
from numbersense.playing.class_players import ClassPlayers
from numbersense.playing.saved_games import SavedGame
from numbersense.records import rounds
from numbersense.screens.child import carrying_on, game_options
from numbersense.screens.child.players_panel import PlayersPanel
from numbersense.screens.projector import whom
from numbersense.screens.projector.dialogs import Register, class_at
from numbersense.screens.sharing import use_tablets
from numbersense.ui.controls import toggle, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el, icon


class ClassPanel(PlayersPanel):
    role = Role.ADULT

    @property
    def _players(self) -> ClassPlayers:
        return class_at(self.table)

    def menu(self, css_class: str, *about: Node, say: Text) -> Frame:
        chosen = self._players.answering
        shares_out_a_list = chosen == "one" and self.lobby.activity.has_fixed_questions
        return self._live(
            f".table.setup.projected.{css_class}",
            *about,
            el(".row", self._whom(), self._register(), self._tablets()),
            self.options(),
            el("p.goal", msg("quiz.about-one") if shares_out_a_list else way(chosen).about),
            el(".row.footer", *self._start()),
        )

    def game_menu(self, games: Node) -> Frame:
        lobby, chosen, topic = self.lobby, self._players.answering, self.lobby.activity.topic
        shares_out_facts = chosen == "one" and topic and topic.facts
        return self._live(
            ".table.setup.projected",
            games,
            el(".row", self._whom(), self._register(), self._tablets(), game_options.next_die(lobby)),
            topic and el("p.todays-topic", icon("bulb"), el("bdi", topic.title)),
            self.options(),
            el("p.goal", msg("topic.one-at-a-time") if shares_out_facts else way(chosen).about),
            el("p.keys", msg("class.keys-gathered" if way(chosen).gathers else "class.keys")),
            el("p.goal.real-die", note) if (note := game_options.real_die_note(lobby)) else None,
            el(".row.footer", *game_options.switches(lobby), *self._start()),
        )

    def player(self) -> Node:
        return el(".seat", icon("classroom"), self._whom(), self._register())

    def options(self) -> Node:
        chosen = self._players.answering
        is_a_check = not self.lobby.activity.allows_retries  # calling out would record nothing
        offered = [name for name in self._players.ways if not (is_a_check and name == "together")]
        ways = (toggle("answering", "plain", n == chosen, way(n).title, value=n) for n in offered)
        return el(".row.footer.ways", *ways)

    def starters(self) -> list[Node]:
        return [*filter(None, [self._tablets()]), *self._start()]

    def lost_with(self, saved: SavedGame[Any]) -> Text:
        position = saved.position()
        if not position.questions or position.misses:
            return ""
        read = self.host.outbox.read(lambda db: rounds.sides(db, position.questions[0].id))
        return msg("gathering.uncollected", count=len(read)) if read else ""

    def _live(self, selector: str, *children: Node | None) -> Frame:
        """A menu that the browser polls, since the register may change in another window."""
        return Frame(el(selector, *children, key="ready", data_live=True, data_poll=True))

    def _start(self) -> list[Node]:
        return carrying_on.starters(self.table, self.cast, data_fullscreen=True)

    def _whom(self) -> Node:
        return whom.button(self._players.title)

    def _register(self) -> Node:
        children = self._players.participants
        return tool("register", "plain", msg("class.here", here=len(children.present), all=len(children.children)))

    def _tablets(self) -> Node | None:
        return use_tablets.button(self.host) if way(self._players.answering).gathers == TABLETS else None

    @on("whom")
    def on_whom(self, tap: Tap) -> Screen:
        players = self._players
        return whom.WhomScreen(self.host.store, players.room, players.only, self.table.keep_to)

    @on("answering")
    def on_answering(self, tap: Tap) -> None:
        self._players.choose_way(tap.value)

    @on("tablets")
    def on_tablets(self, tap: Tap) -> Screen:
        return use_tablets.opened(self.host, self._players.room.id)

    @on("register")
    def on_register(self, tap: Tap) -> Screen:
        return Register(self.table)
