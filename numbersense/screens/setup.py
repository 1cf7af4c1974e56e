"""Before a game: who plays, and what."""

from collections.abc import Collection, Sequence

from numbersense import games
from numbersense.characters.design import Design
from numbersense.games.hearts import MOST_HEARTS
from numbersense.playing.seats import Seat
from numbersense.playing.table import Table
from numbersense.records import children
from numbersense.records.outbox import Outbox
from numbersense.screens.cast import Cast, drawing
from numbersense.screens.screen import Frame
from numbersense.screens.tree import Node, art, el, field, icon, move, round_tool, toggle, tool
from numbersense.words import Words

STARTERS = {"dino": "green", "cat": "orange", "monster": "blue", "alien": "purple"}


def who(words: Words, guests: bool, tiles: Sequence[Node], room: str) -> Frame:
    """Tap a known name or type a new one."""
    title = words("setup.who-else" if guests else "setup.who")
    form = el(
        ".row.new-name",
        field(words("setup.type-name"), "name", data_enter="add-name"),
        tool("add-name", "go", icon("tick"), words("setup.add")),
    )
    return Frame(el(".table.setup.who", el("h2", title), form, el(".tiles", *tiles, key=room), key="who"), title)


def players(words: Words, outbox: Outbox, cast: Cast, taken: Collection[Seat], guests: bool, room: str) -> list[Node]:
    """Each class is behind one tile. The guests are the robot and a grown-up."""

    def tile(name: str, seat: Seat) -> Node:
        return tool(name, "tile", cast.portrait(seat, words.theme), el("bdi.name", seat.name), value=seat.name)

    known = outbox.read(children.everyone) or []
    seats = (Seat("child", child.name, child.id) for child in known if child.class_name == room)
    tiles = [tile("pick", seat) for seat in seats if seat not in taken]
    if room:
        tiles.insert(0, tool("room", "tile", icon("left"), words("setup.others"), value=""))
    else:
        rooms = sorted({child.class_name for child in known} - {""})
        tiles += [tool("room", "tile", icon("classroom"), el("bdi.name", name), value=name) for name in rooms]
    if guests and not room:
        tiles[:0] = [
            tile("pick-robot", Seat("robot", words("setup.robot"))),
            tile("pick-grown-up", Seat("grown-up", words("setup.grown-up"))),
        ]
    return tiles


def bodies(words: Words, chosen: str) -> list[Node]:
    """What a new child can start as."""
    return [
        toggle(
            "starter",
            "tile.starter",
            body == chosen,
            drawing(Design(body, colour)),
            value=body,
            aria_label=words(f"body.{body}"),
        )
        for body, colour in STARTERS.items()
    ]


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
        el(".row.footer", *options(table), *starters(table)),
        key="ready",
    )
    return Frame(tree, f"{words(f'game.{rules.game}')}. {goal} {words('setup.ready')}")


def starters(table: Table) -> list[Node]:
    words = table.words
    if "resume" not in table.moves:
        return [move("start", "go.start", icon("play"), words("setup.start"))]
    return [
        move("start", "plain", icon("again"), words("setup.start-over")),
        move("resume", "go.start", icon("play"), words("setup.resume")),
    ]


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
        nodes.append(el(".seat", portrait, el("bdi.name", seat.name), el(".row", decorate, change)))
    return nodes


def options(table: Table) -> list[Node]:
    words, rules = table.words, table.rules
    nodes = []
    if rules.takes("hearts"):
        nodes.append(
            el(
                ".row.size",
                round_tool("size", words("setup.fewer"), "minus", value=rules.hearts - 1, disabled=rules.hearts == 1),
                art("heart", value=rules.hearts, plain=True, theme=rules.theme),
                round_tool(
                    "size", words("setup.more"), "plus", value=rules.hearts + 1, disabled=rules.hearts == MOST_HEARTS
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
