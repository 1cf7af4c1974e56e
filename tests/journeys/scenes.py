"""Scenes for the gallery, from seeded games. Each holds one frame."""

from itertools import cycle
from random import Random

import numbersense as ns
from numbersense.games import GAMES
from numbersense.games.thinking import SOLITAIRES
from numbersense.language import Words
from numbersense.screens.adult.home import HomeScreen
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, child_who_adds_to, host, nodes, play_out

LARGEST_ARMY = [2, 3, 4, 5, 6] * 4
MARKS = {"aimed", "fresh", "down", "tried", "shown", "turn", "won", "passed", "out", "playing", "now", "spent"}
LONG_NOTICE = str(Words()("trouble.offline-app"))


def now(viewer):
    return {**viewer.scene, "frames": viewer.scene["frames"][-1:]}


def shapes(frame):
    """One for each half of a table. Equal for halves that differ only in their numbers and marks."""
    table = next(node for node in nodes(frame["tree"]) if "table" in node[1].get("class", "").split())
    return {
        frozenset(
            {word for node in nodes(half) for word in node[1].get("class", "").split() if word not in MARKS}
            | {(node[1].get("data-misses"), node[1].get("data-verdict"), table[1]["class"]) for node in nodes(half)}
        )
        for half in table[2:]
    }


def played(name, table, seen, most=400):
    """The frames that show something not yet seen, on the way to the end. One question in four is missed twice."""
    viewer, rng, misses = Viewer(table), Random(1), []
    for _ in range(most):
        for frame in viewer.scene["frames"]:
            if new := shapes(frame) - seen:
                seen |= new
                yield f"{name}-{len(seen):03}", {**viewer.scene, "frames": [frame]}
        if table.phase == "over":
            return
        if question := table.question:
            if not viewer.having("data-verdict") and rng.random() < 0.25:
                misses = [choice for choice in question.choices if choice != question.answer][:2]
            viewer.move(f"answer {misses.pop() if misses else question.answer}")
        else:
            viewer.move("start" if table.phase == "setup" else rng.choice(viewer.moves))


def games():
    seen = set()
    for game in GAMES:
        yield from played(game, ns.play("Mia", game=game, seed=1), seen)
    for game in ("quick", "coin", "double-trouble", "paper-ball"):
        options = {"hearts": 10, "armies": LARGEST_ARMY, "dice": "real", "theme": "gentle"}
        table = ns.play("Mia", "Maximiliana Featherstonehaugh", game=game, seed=1, **options)
        yield from played(f"real-{game}", table, seen, most=120)
    yield from played("long-line", ns.play("Mia", game="paper-ball", armies=LARGEST_ARMY, seed=1), seen, most=12)
    yield from played("practice", ns.practice("Mia", seed=1), seen)


def thinking_games():
    """The smallest numbers and the largest, two levels at one table, real dice, and the menu of every game."""
    weak, strong = child_who_adds_to(4, "Ben"), child_who_adds_to(400, "Maximiliana Featherstonehaugh")
    for game in SOLITAIRES:
        yield from played(f"two-{game}", ns.play(strong, weak, game=game, theme="gentle"), set(), most=50)
        yield from played(f"real-{game}", ns.play(strong, game=game, dice="real"), set(), most=14)
    yield from played("line-to-100", ns.play(strong, game="paper-ball"), set(), most=12)
    yield from tapped("menu", Viewer(ns.play(weak)), "more-games")


def class_thinking_games():
    for game, answering in zip(SOLITAIRES, cycle(("one", "everyone", "together")), strict=False):
        yield from played(f"class-{game}", ns.classroom("Room 4", game=game, answering=answering, seed=1), set(), 40)


def class_games():
    seen = set()
    for game, answering in (("quick", "one"), ("double-trouble", "everyone"), ("paper-ball", "together")):
        yield from played(f"class-{game}", ns.classroom("Room 4", game=game, answering=answering, seed=1), seen)


# One for each look, with a 0, the longest numbers, and a 6 that is not the highest.
OTHER_DICE = {
    "frames": (0, 6, 9, 13, 17, 20),
    "blocks": (2, 7, 30, 46, 85, 99),
    "numerals": (6, 99, 808, 888, 989, 999),
}


def other_dice():
    frames, blocks, numerals = OTHER_DICE.values()
    yield from played("frames", ns.play("Mia", faces=frames, hearts=3, seed=1), set(), most=40)
    gentle = ns.play("Mia", game="quick", faces=blocks, hearts=3, theme="gentle", seed=1)
    yield from played("blocks", gentle, set(), most=30)
    yield from played("numerals", ns.play("Mia", game="tournament", faces=numerals, seed=1), set())
    real = ns.play("Mia", grown_up="Ben", faces=numerals, hearts=10, dice="real", seed=1)
    yield from played("real-numerals", real, set(), most=60)


def class_dice():
    for look, game in zip(OTHER_DICE, ("hearts", "tournament", "quick"), strict=True):
        table = ns.classroom("Room 4", game=game, faces=OTHER_DICE[look], seed=1)
        yield from played(f"class-{look}", table, set(), most=400 if game == "tournament" else 24)


def choosing_a_die():
    """On menus that are crowded by a game to carry on."""
    for name, start in (
        ("family", lambda **options: ns.play("Mia", "Maximiliana Featherstonehaugh", game="tournament", **options)),
        ("class", lambda **options: ns.classroom("Room 4", **options)),
    ):
        play_out(start(seed=1), most=1)
        yield from tapped(f"{name}-seeded", Viewer(start(seed=1)), "die")
        viewer = Viewer(start())
        yield from tapped(name, viewer, "die", "choose=20")
        yield from tapped(f"{name}-long", viewer, "die", "choose=999", "dice")
        yield from tapped(f"{name}-real", viewer, "die")
    viewer.tap("keep", **{f"face-{place}": "888" for place in range(6)})
    yield "die-refused", now(viewer)


def tapped(name, viewer, *steps):
    for step in steps:
        viewer.tap(*step.split("="))
        if step != "back":
            yield f"{name}-{step.replace('=', '-')}", now(viewer)


def other_screens():
    play_out(ns.practice("Mia", seed=1))
    home = Viewer(HomeScreen(host()))
    yield "home", now(home)
    yield from tapped("home", home, "new-child", "back", "practice", "back", "progress", "back", "lessons", "lesson=1")
    studio = ("studio", "tab=parts", "tab=draw", "tab=photo", "tab=name", "done")
    yield from tapped("setup", Viewer(ns.play("Mia")), *studio, "game=double-trouble", "armies", "back", "seat=1")
    school = ("add-class", "back", "mark", "back", "children", "back", "print", "back", "records", "back", "report")
    yield from tapped("school", Viewer(ns.classroom()), *school)
    for skill in SKILLS:
        yield f"explore-{skill}", now(Viewer(ns.explore(skill)))
    home = Viewer(HomeScreen(host()))
    yield from tapped("home", home, "languages")
    home.tap("add-child", name="Guillermina Featherstonehaugh")
    yield "child-added", now(home)


def coming_back():
    """Unfinished games, and a name that is there already."""
    play_out(ns.play("Mia", "Maximiliana Featherstonehaugh", game="double-trouble", seed=1), most=1)
    menu = Viewer(ns.play("Mia", "Maximiliana Featherstonehaugh", game="double-trouble"))
    yield "carry-on", now(menu)
    menu.move("start")
    yield "before-replacing", now(menu)
    home = Viewer(HomeScreen(host()))
    home.choose("child", "Mia")
    yield from tapped("carry-on-home", home, "play", "back")
    play_out(ns.practice("Mia", "number-line", seed=1), most=1)
    yield from tapped("carry-on-home", home, "practice", "back", "new-child")
    home.tap("add-name", name="mia")
    yield "namesake", now(home)
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=1)
    yield "carry-on-class", now(Viewer(ns.classroom("Room 4")))


def previews(names):
    play_out(ns.classroom("Room 4", seed=1), most=3)
    viewer = Viewer(ns.classroom())
    viewer.tap("add-class")
    viewer.tap("paste", names="\n".join([*names, "Maximiliana Featherstonehaugh"]), **{"class": "Room 5"})
    yield "new-year", now(viewer)
    viewer.tap("restart", **{"class": "Room 5"})
    viewer.upload("file", "Name;Zzz\nÖ Oja Uro;0\nOlli Oja Uro;0\nUla Oja Uro;1\nOlli 2027;0".encode("cp1252"))
    for answer in ("encoding", "skip", "marks", "order"):
        yield f"list-{answer}", now(viewer)
        viewer.tap(answer)
    viewer.tap("back")
    viewer.tap("records")
    rows = (f"2026-03-25 09:30,{name},add,3 4,7,1" for name in (*names[:3], "Maximiliana Featherstonehaugh"))
    viewer.upload("import", "\n".join(["time,child,skill,numbers,given,right", *rows]).encode(), "from home.csv")
    yield "import", now(viewer)


def crowded_ending(*children):
    """Every skill has been asked, and there are two prizes."""
    game = "tournament" if len(children) > 2 else "hearts"
    table = ns.play(*children, game=game, focus=list(SKILLS), seed=3, dice="real")
    play_out(table)
    viewer = Viewer(table)
    assert [node[1]["data-tool"] for node in viewer.having("data-tool")].count("wear") == 2
    return now(viewer)


def _roll(table, *moves):
    for move in moves:
        table.do(move)
        while table.question:
            table.do(f"answer {table.question.answer}")


def _double_trouble(army, first):
    table = ns.play("Mia", grown_up="Dad", game="double-trouble", armies=army, dice="real", seed=1)
    _roll(table, "start", *(("roll 1", "roll 6") if first else ("roll 6", "roll 1")))
    return table


def two_dice_to_enter():
    return Viewer(_double_trouble(LARGEST_ARMY, 0))


def six_to_spend(army, formation, marches, victim):
    """So that every one of the victim's soldiers can be tapped."""
    table = _double_trouble(army, 1 - victim)
    _roll(table, "roll 6 6")
    viewer = Viewer(table)
    for tool in ["formation"] * ["line", "column", "wedge"].index(formation) + ["forward"] * marches:
        viewer.tap(tool, str(victim))
    return viewer


def from_home():
    """A table with Back above it."""
    play_out(ns.practice("Mia", seed=1), most=1)
    viewer = Viewer(HomeScreen(host()))
    viewer.tap("play")
    return viewer
