"""The menu's Carry on button, and the question that is asked before an unfinished game is replaced."""

from typing import Any

from numbersense.language import Text, listed, sentences
from numbersense.playing.activities.game import Game
from numbersense.playing.audiences import way
from numbersense.playing.saved_games import SavedGame
from numbersense.playing.table import RESUME, START, Table
from numbersense.screens.child.asking import emblem
from numbersense.screens.child.cast import Cast
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import move, tool
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, art, el, icon


def starters(table: Table[Any], cast: Cast, **attributes: Any) -> list[Node]:
    words, saved = table.words, table.lobby.resumable
    if not saved:
        return [move(START, "go.start", icon("play"), words("setup.start"), **attributes)]
    label = el("span.labels", el("span", words("setup.resume")), el("bdi.name.note", _about(table, saved)))
    return [
        move(START, "plain", icon("again"), words("setup.start-over"), **attributes),
        move(
            RESUME,
            "go.start.carry-on",
            icon("play"),
            label,
            *_pictures(table, saved, cast),
            data_default=True,
            **attributes,
        ),
    ]


def before_replacing(table: Table[Any], saved: SavedGame[Any], cast: Cast, also_lost: Text) -> Frame:
    words = table.words
    title, ask = words("setup.unfinished"), words("setup.keep-or-replace")
    keep = move(
        RESUME,
        "go.answer",
        el("span.pictures", *_pictures(table, saved, cast, everyone=True)),
        el("span.row", icon("play"), words("setup.resume")),
        data_default=True,
    )
    replace = move(START, "plain.answer", el("span.pictures", icon("again")), el("span", words("setup.replace")))
    tree = el(
        ".table.setup.replacing",
        el("h2", title),
        el("p.goal", ask),
        el("p.goal", also_lost) if also_lost else None,
        el(".row.footer", keep, replace),
        el(".row.footer", tool("leave", "plain", icon("left"), words("setup.menu"))),
        key="replacing",
    )
    return Frame(tree, sentences(title, ask))


def _about(table: Table[Any], saved: SavedGame[Any]) -> Text:
    """Says which game it is, for an adult who cannot tell from the menu."""
    words, activity = table.words, saved.activity
    if activity.kind == "practice":
        return SKILLS[activity.focus[0]].title if activity.focus else words("setup.best")
    if not isinstance(activity, Game):
        return ""
    if answering := table.players.way_to_carry_on(saved):
        return way(answering).title
    others = [seat.name for seat in saved.people.values() if seat not in table.players.people]
    return words("setup.with", name=listed(others)) if others else words(f"game.{activity.game}")


def _pictures(table: Table[Any], saved: SavedGame[Any], cast: Cast, everyone: bool = False) -> list[Node]:
    activity, theme = saved.activity, table.words.theme
    if isinstance(activity, Game):
        game = art("game", game=activity.game, theme=theme)
    else:
        game = emblem(SKILLS[activity.focus[0]]) if activity.kind == "practice" and activity.focus else icon("trophy")
    others = [seat for seat in saved.people.values() if everyone or seat not in table.players.people]
    faces = cast.portraits(others, theme)[: 2 if everyone else 1]
    return [el("span.what", game), *(el("span.with", face) for face in faces)]
