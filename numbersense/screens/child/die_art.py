"""A die as a drawing."""

from numbersense.tutor.choosing.die import DieLook
from numbersense.ui.tree import Node, art

# These skills ask which number the die shows.
GLANCED = "glance"
READ_OFF = (GLANCED, "count", "place-value")


def die(value: int, look: DieLook = DieLook.DOTS, asking: str = "") -> Node:
    """Draws a die, hiding whatever would give away the answer to an open question in the skill `asking`."""
    if asking not in READ_OFF:
        return art("die", value=value, look=look)
    if asking == GLANCED or look == DieLook.NUMERALS:
        return art("die", value=None)
    return art("die", value=value, look=look, bare=True)
