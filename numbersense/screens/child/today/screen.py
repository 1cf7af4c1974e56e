"""Today on screen."""

from numbersense.screens.child.table import TableScreen
from numbersense.screens.child.today.goodbye import Goodbye
from numbersense.screens.child.today.menu import TodayMenu
from numbersense.screens.child.today.session import TodayGame


class TodayScreen(TableScreen):
    menu_kind, game_kind, ending_kind = TodayMenu, TodayGame, Goodbye
