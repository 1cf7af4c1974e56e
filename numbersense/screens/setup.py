"""Before a game: who plays, and what."""

from numbersense.games.hearts import MOST_HEARTS
from numbersense.playing.seats import Seat
from numbersense.playing.table import Table
from numbersense.records import children
from numbersense.records.outbox import Outbox
from numbersense.screens.cast import portrait
from numbersense.screens.screen import Frame
from numbersense.screens.tree import Node, art, el, field, icon, move, round_tool, tool
from numbersense.words import Words


def tile(name: str, seat: Seat, **attributes: object) -> Node:
    return tool(name, "tile", portrait(seat), el("bdi.name", seat.name), **attributes)


def who(words: Words, outbox: Outbox, taken: list[Seat], guests: bool, back: bool) -> Frame:
    """Tap a known name or type a new one. Robots and grown-ups are guests."""
    known = [Seat("child", child.name, child.id) for child in outbox.read(children.everyone) or []]
    tiles = [tile("pick", seat, value=seat.name) for seat in known if seat not in taken]
    if guests:
        tiles[:0] = [
            tile("pick-robot", Seat("robot", words("setup.robot"))),
            tile("pick-grown-up", Seat("grown-up", words("setup.grown-up"))),
        ]
    title = words("setup.who-else" if guests else "setup.who")
    parade = (art("character", design={"body": body, "colour": colour}) for body, colour in _PARADE)
    form = el(
        ".row.new-name",
        field(words("setup.type-name"), "name", data_enter="add-name"),
        tool("add-name", "go", icon("tick"), words("setup.add")),
    )
    heading = el(".row.heading", back and round_tool("back", words("setup.back"), "left"), el("h2", title))
    return Frame(
        el(".table.setup", heading, el(".tiles", *tiles) if tiles else el(".parade", *parade), form, key="who"), title
    )


_PARADE = (("dino", "green"), ("cat", "orange"), ("robot", "purple"), ("monster", "blue"), ("alien", "red"))


def ready(table: Table) -> Frame:
    words, rules = table.words, table.rules
    seats: list[Node] = []
    for place, seat in enumerate(table.seats):
        seats += [el("span.versus", words("setup.versus"))] if place % 2 else []
        label = words("setup.change", name=seat.name)
        seats.append(
            tool(
                "seat",
                "tile.seat",
                portrait(seat),
                el("bdi.name", seat.name),
                icon("swap"),
                value=place,
                aria_label=label,
            )
        )
    size = el(
        ".row.size",
        round_tool("size", words("setup.fewer"), "minus", value=rules.hearts - 1, disabled=rules.hearts == 1),
        art("heart", value=rules.hearts, plain=True, theme=rules.theme),
        round_tool("size", words("setup.more"), "plus", value=rules.hearts + 1, disabled=rules.hearts == MOST_HEARTS),
        role="group",
        aria_label=f"{words('setup.size')}: {rules.hearts}",
    )
    start = move("start", "go.start", icon("play"), words("setup.start"))
    tree = el(
        ".table.setup",
        el("h2", words(f"game.{rules.game}")),
        el(".seats", *seats),
        el(".row", size, start),
        key="ready",
    )
    return Frame(tree, words("setup.ready"))
