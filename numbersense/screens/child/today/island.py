"""Draws a child's island, and the pictures of its places."""

from collections.abc import Collection

from numbersense.characters import friends
from numbersense.games import GAMES
from numbersense.language import Text, Words, msg
from numbersense.playing.activities.day import TEACHER
from numbersense.playing.island import ACROSS, Island, Kind, Thing
from numbersense.screens.child.cast import drawing
from numbersense.screens.child.lesson.view import emblem
from numbersense.screens.child.today.scenes import host_of, poster
from numbersense.tutor.course import runs
from numbersense.tutor.jobs import JOBS
from numbersense.ui.controls import tool
from numbersense.ui.tree import Node, art, el, icon

MOST_BOATS = 6


def thing_of(place: str) -> str:
    """The name of what a visit to that place builds."""
    return Kind.LIGHTHOUSE.value if runs.lesson_called(place) else place


def title_of(place: str, words: Words) -> Text:
    if place in JOBS:
        return JOBS[place].says("title")
    if place in GAMES:
        return words(f"game.{place}")
    return msg("pupils.from-teacher" if place == TEACHER else "today.something-new")


def picture_of(place: str, island: Island, words: Words) -> Node:
    if place in JOBS:
        return poster(place, host_of(place, island))
    if place == TEACHER:
        return poster(place, friends.OWL)
    if lesson := runs.lesson_called(place):
        return el(".new-idea", icon("bulb"), emblem(lesson))
    return el(".game-card", art("game", game=place, theme=words.theme))


def name_of(thing: Thing, words: Words) -> Text:
    if thing.kind == Kind.JOB:
        return msg("island.home", place=title_of(thing.name, words), size=thing.size)
    if thing.kind == Kind.FRIEND:
        return friends.name_of(thing.number)
    return title_of(thing.name, words) if thing.kind == Kind.GAME else msg(f"island.{thing.name}")


def thing_art(thing: Thing, words: Words) -> Node:
    match thing.kind:
        case Kind.FRIEND:
            return drawing(friends.design_of(thing.number), words.theme)
        case Kind.GAME:
            return art("monument", game=thing.name, theme=words.theme)
        case Kind.JOB:
            return art("site", job=thing.name, size=thing.size, visits=thing.number)
    return art("keepsake", name=thing.name, count=thing.number)


def area_of(plot: int) -> str:
    return "grid-area:{}/{}".format(*(1 + along for along in divmod(plot, ACROSS)))


def ground(island: Island, *plots: Node, role: str | None = None) -> Node:
    """The sky changes from day to day, and a paper boat sails for each day of play on paper."""
    land = art("island", weather=len(island.days) + island.look, boats=min(island.paper_days, MOST_BOATS))
    return el(".island", land, el(".plots", *plots, role=role), key="island")


def island_art(
    island: Island, words: Words, me: Node, at: str = "", fresh: Collection[str] = (), offered: Collection[str] = ()
) -> Node:
    """The child stands beside the thing that is called `at`, or else on the beach. An `offered` place can be tapped."""
    ways_in = {
        thing_of(place): tool("visit", "way-in", value=place, aria_label=title_of(place, words), tabindex=-1)
        for place in offered
    }
    plots = [
        el(
            f".plot.is-{thing.kind}",
            ways_in.get(thing.name),
            thing_art(thing, words),
            el(".visitor", me) if thing.name == at else None,
            marks={"fresh": thing.name in fresh},
            style=area_of(plot),
            role="listitem",
            aria_label=name_of(thing, words),
            key=thing.name,
        )
        for plot, thing in sorted(island.plots.items())
    ]
    is_somewhere = any(thing.name == at for thing in island.things)
    beach = () if is_somewhere else (el(".plot.beach", el(".visitor", me), aria_hidden="true"),)
    return ground(island, *plots, *beach, role="list" if plots else None)
