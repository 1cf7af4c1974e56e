"""Touchable pictures of one number, for a teacher's own lesson. They record nothing."""

from numbersense.screens.child.components.base import Component
from numbersense.screens.child.components.die import DieScreen
from numbersense.screens.child.components.with_pieces import (
    BlocksScreen,
    HeartsScreen,
    NumberLineScreen,
    TenFrameScreen,
)

# The keys are the widgets' names. Each screen takes the same arguments as its widget.
COMPONENTS: dict[str, type[Component]] = {
    kind.name: kind for kind in (DieScreen, HeartsScreen, TenFrameScreen, NumberLineScreen, BlocksScreen)
}
