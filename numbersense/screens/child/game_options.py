"""The switches under a game's menu, and its die."""

from numbersense.core.faces import ORDINARY
from numbersense.games.hearts import MOST_HEARTS
from numbersense.language import Text, Theme, Words, listed, msg
from numbersense.playing.activities.base import Dice
from numbersense.playing.activities.game import Game
from numbersense.playing.lobby import Lobby
from numbersense.screens.child.die_art import die
from numbersense.ui.controls import round_tool, toggle, tool
from numbersense.ui.tree import Node, art, el, icon


def switches(lobby: Lobby[Game]) -> list[Node]:
    words, game = Words(lobby.activity.theme), lobby.activity
    nodes = [_size(lobby)] if game.takes("hearts") else []
    if game.takes("armies"):
        soldier = art("soldier", kind="infantry", side=0, theme=game.theme)
        nodes.append(tool("armies", "switch", soldier, words("setup.armies")))
    is_real, is_gentle = game.has_real_dice, game.theme == Theme.GENTLE
    real = icon("hand"), words("setup.real", game.game)
    gentle = art("heart", value="", theme=Theme.GENTLE), words("setup.gentle")
    return [
        *nodes,
        toggle("dice", "switch", is_real, *real, value=Dice.SCREEN if is_real else Dice.REAL),
        toggle("theme", "switch", is_gentle, *gentle, value=Theme.BATTLE if is_gentle else Theme.GENTLE),
    ]


def on_paper(lobby: Lobby[Game]) -> Node | None:
    """A family that has its own dice out may not want to enter them at all."""
    is_offered = lobby.activity.has_real_dice
    return tool("on-paper", "switch", icon("tab-draw"), msg("tonight.play")) if is_offered else None


def real_die_note(lobby: Lobby[Game]) -> Text:
    """Warns that an ordinary die will not do, if other faces have been chosen."""
    if not lobby.activity.has_real_dice or lobby.faces() == ORDINARY:
        return ""
    return msg("setup.die-real", faces=listed(map(str, lobby.faces())))


def next_die(lobby: Lobby[Game]) -> Node | None:
    if not lobby.activity.takes("faces"):
        return None
    faces = lobby.faces()
    label = msg("setup.die", faces=listed(map(str, faces)))
    return tool("die", "next-die", die(faces[-1], lobby.die_look(faces)), aria_label=label, title=label)


def _size(lobby: Lobby[Game]) -> Node:
    words, hearts = Words(lobby.activity.theme), lobby.activity.hearts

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
