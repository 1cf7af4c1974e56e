"""The menu of the dice games. Its dialogs are imported on first use, so that it does not wait for them."""

from numbersense import games
from numbersense.language import msg
from numbersense.playing.activities.game import Game
from numbersense.screens.child.activities import ActivityParts
from numbersense.screens.child.menu import Menu
from numbersense.ui.controls import toggle, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, art, el


class GameMenu(Menu[Game]):
    _shows_all = False

    def choices(self) -> Frame:
        """Offers the few games that suit the players, and the one that is chosen. The rest are a tap away."""
        if self._shows_all:
            every = el(".menu.every-game", *map(self._item, games.GAMES))
            return Frame(el(".table.setup", every, key="every-game"), msg("setup.which-game"))
        few, chosen = self.lobby.suitable_games(), self.lobby.activity.game
        few = sorted(few if chosen in few else [*few[:-1], chosen], key=list(games.GAMES).index)
        more = tool("more-games", "menu-item", art("game", game="more"), el("span", msg("setup.more-games")))
        return self.screen.panel.game_menu(el(".menu", *map(self._item, few), more))

    def _item(self, game: str) -> Node:
        words = self.table.words
        face = art("game", game=game, theme=words.theme), el("span", words(f"game.{game}"))
        return toggle("game", "menu-item", game == self.lobby.activity.game, *face, value=game)

    @on("more-games")
    def on_more_games(self, tap: Tap) -> None:
        self._shows_all = True

    @on("game")
    def on_game(self, tap: Tap) -> None:
        self.lobby.change(game=tap.value)
        self._shows_all = False

    @on("size")
    def on_size(self, tap: Tap) -> None:
        self.lobby.change(hearts=int(tap.value))

    @on("dice")
    def on_dice(self, tap: Tap) -> None:
        self.lobby.change(dice=tap.value)

    @on("on-paper")
    def on_on_paper(self, tap: Tap) -> Screen:
        from numbersense.screens.child.on_paper import OnPaper
        from numbersense.tutor.course.paper_games import FROM_THE_SCREEN

        return OnPaper(self.host, self.table.players.people, [FROM_THE_SCREEN[self.lobby.activity.game]])

    @on("die", Role.ADULT)
    def on_die(self, tap: Tap) -> Screen:
        from numbersense.screens.child.die_chooser import DieChooser

        return DieChooser(self.lobby)

    # Only an adult sets the theme and the armies, because they are remembered for everybody's later games.
    @on("theme", Role.ADULT)
    def on_theme(self, tap: Tap) -> None:
        self.lobby.remember(theme=tap.value)

    @on("armies", Role.ADULT)
    def on_armies(self, tap: Tap) -> Screen:
        from numbersense.screens.child.army_editor import ArmyEditor

        return ArmyEditor(self.lobby)


PARTS = ActivityParts(Game, GameMenu)
