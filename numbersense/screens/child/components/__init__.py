"""Touchable pictures of one number, for a teacher's own lesson. They record nothing."""

from numbersense.screens.child.components.base import Component
from numbersense.screens.child.components.blocks import BlocksScreen
from numbersense.screens.child.components.counters import HeartsScreen, TenFrameScreen
from numbersense.screens.child.components.die import DieScreen
from numbersense.screens.child.components.number_line import NumberLineScreen

# By the name of the widget, whose arguments each takes.
COMPONENTS: dict[str, type[Component]] = {
    kind.name: kind for kind in (DieScreen, HeartsScreen, TenFrameScreen, NumberLineScreen, BlocksScreen)
}
