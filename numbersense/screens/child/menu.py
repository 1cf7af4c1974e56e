"""The menu before a game."""

from numbersense import games
from numbersense.games.hearts import MOST_HEARTS
from numbersense.playing.seats import Seat
from numbersense.playing.table import Table
from numbersense.screens.child.carrying_on import starters
from numbersense.screens.child.cast import Cast
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, art, el, icon, round_tool, toggle, tool


def menu(table: Table) -> Node:
    def item(game: str) -> Node:
        face = art("game", game=game, theme=table.rules.theme), el("span", table.words(f"game.{game}"))
        return toggle("game", "menu-item", game == table.rules.game, *face, value=game)

    return el(".menu", *map(item, games.GAMES))


def ready(table: Table, cast: Cast) -> Frame:
    words, rules = table.words, table.rules
    goal = words(f"goal.{rules.game}")
    tree = el(
        ".table.setup",
        menu(table),
        el("p.goal", goal),
        el(f".seats.of-{table.state.seats}", *_seats(table, cast)),
        el(".row.footer", *options(table), *starters(table, cast)),
        key="ready",
    )
    return Frame(tree, f"{words(f'game.{rules.game}')}. {goal} {words('setup.ready')}")


def name_plate(seat: Seat) -> Node:
    """With the class, where another child has the same name."""
    child = seat.child
    room = child.class_name if child and child.has_namesake else ""
    return el("bdi.name", seat.name, room and el("span.note", f" {room}"))


def _seats(table: Table, cast: Cast) -> list[Node]:
    words, seats = table.words, table.seats
    nodes = []
    for place, (seat, portrait) in enumerate(zip(seats, cast.portraits(seats, words.theme), strict=True)):
        if place % 2:
            nodes.append(el("span.versus", words("setup.versus")))
        change = tool(
            "seat",
            "plain",
            icon("swap"),
            words("setup.swap"),
            value=place,
            aria_label=words("setup.change", name=seat.name),
        )
        decorate = seat.id and round_tool("studio", words("setup.decorate", name=seat.name), "tab-draw", value=place)
        nodes.append(el(".seat", portrait, name_plate(seat), el(".row", decorate, change)))
    return nodes


def options(table: Table) -> list[Node]:
    words, rules = table.words, table.rules
    nodes = []
    if rules.takes("hearts"):
        nodes.append(
            el(
                ".row.size",
                round_tool(
                    "size",
                    words("setup.fewer"),
                    "minus",
                    value=rules.hearts - 1,
                    disabled=rules.hearts == 1,
                    data_repeats=True,
                ),
                art("heart", value=rules.hearts, plain=True, theme=rules.theme),
                round_tool(
                    "size",
                    words("setup.more"),
                    "plus",
                    value=rules.hearts + 1,
                    disabled=rules.hearts == MOST_HEARTS,
                    data_repeats=True,
                ),
                role="group",
                aria_label=f"{words('setup.size')}: {rules.hearts}",
            )
        )
    if rules.takes("armies"):
        nodes.append(
            tool("armies", "switch", art("soldier", kind="infantry", side=0, theme=rules.theme), words("setup.armies"))
        )
    real, gentle = rules.dice == "real", rules.theme == "gentle"
    return [
        *nodes,
        toggle(
            "dice", "switch", real, icon("hand"), words("setup.real", rules.game), value="screen" if real else "real"
        ),
        toggle(
            "theme",
            "switch",
            gentle,
            art("heart", value="", theme="gentle"),
            words("setup.gentle"),
            value="battle" if gentle else "gentle",
        ),
    ]
