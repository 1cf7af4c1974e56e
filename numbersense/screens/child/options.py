"""The switches under a game's menu, and its die."""

from numbersense.core.faces import ORDINARY
from numbersense.games.hearts import MOST_HEARTS
from numbersense.language import Text, Theme, listed, msg
from numbersense.playing.rules import Dice
from numbersense.playing.table import Table
from numbersense.screens.child.die_art import die
from numbersense.ui.controls import round_tool, toggle, tool
from numbersense.ui.tree import Node, art, el, icon


def options(table: Table) -> list[Node]:
    words, rules = table.words, table.rules
    nodes = [_size(table)] if rules.takes("hearts") else []
    if rules.takes("armies"):
        soldier = art("soldier", kind="infantry", side=0, theme=rules.theme)
        nodes.append(tool("armies", "switch", soldier, words("setup.armies")))
    is_real, is_gentle = rules.dice == Dice.REAL, rules.theme == Theme.GENTLE
    real = icon("hand"), words("setup.real", rules.game)
    gentle = art("heart", value="", theme=Theme.GENTLE), words("setup.gentle")
    return [
        *nodes,
        toggle("dice", "switch", is_real, *real, value=Dice.SCREEN if is_real else Dice.REAL),
        toggle("theme", "switch", is_gentle, *gentle, value=Theme.BATTLE if is_gentle else Theme.GENTLE),
    ]


def real_die_note(table: Table) -> Text:
    """The die in the drawer will not do when other faces have been chosen."""
    rules = table.rules
    if rules.dice != Dice.REAL or not rules.takes("faces") or table.faces == ORDINARY:
        return ""
    return msg("setup.die-real", faces=listed(map(str, table.faces)))


def next_die(table: Table) -> Node | None:
    if not table.rules.takes("faces"):
        return None
    faces = table.faces
    label = msg("setup.die", faces=listed(map(str, faces)))
    return tool("die", "next-die", die(faces[-1], table.die_look), aria_label=label, title=label)


def _size(table: Table) -> Node:
    words, hearts = table.words, table.rules.hearts

    def step(label: str, picture: str, to: int) -> Node:
        is_too_far = not 1 <= to <= MOST_HEARTS
        return round_tool("size", words(label), picture, value=to, disabled=is_too_far, data_repeats=True)

    return el(
        ".row.size",
        step("setup.fewer", "minus", hearts - 1),
        art("heart", value=hearts, theme=words.theme),
        step("setup.more", "plus", hearts + 1),
        role="group",
        aria_label=msg("common.labelled", label=words("setup.size"), value=hearts),
    )
