"""Opens a family's table, for the notebook's functions and for other screens.

A screen passes a `Child`, a notebook passes a name, and None lets the child be picked on screen. Activities other than
the game are imported on first use, so that a game starts sooner.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from numbersense.core.checks import InputError, clean_name, sort_key
from numbersense.host import Host
from numbersense.language import msg
from numbersense.playing.activities.game import Game
from numbersense.playing.lobby import Lobby
from numbersense.playing.players import FamilyPlayers
from numbersense.playing.saved_games import A
from numbersense.playing.seats import Seat
from numbersense.playing.table import Table
from numbersense.records import children, classes
from numbersense.records.children import Child
from numbersense.screens.child.table import TableScreen
from numbersense.ui.taps import Role

if TYPE_CHECKING:
    from numbersense.playing.activities.check import Check
    from numbersense.playing.activities.practice import Practice
    from numbersense.playing.activities.today import Today

Who = Child | str | None


def family_table(host: Host, activity: A, *who: Who | Seat, only_this_game: bool = False) -> Table[A]:
    """Seats the players in order."""
    players = FamilyPlayers(host)
    lobby, people = Lobby(activity, players, only_this_game), [_seat(host, each) for each in who]
    if len(people) > activity.seats:
        raise InputError(msg("refusal.too-many-players", game=activity.name, seats=activity.seats, players=len(people)))
    for place, person in enumerate(people):
        players.seat(place, person)
    # A child's own device must not offer a game in which another child answers.
    players.must_match_exactly = host.role is Role.PUPIL or any(isinstance(each, str) for each in who)
    return Table(lobby)


def _seat(host: Host, who: Who | Seat) -> Seat | None:
    if who is None or isinstance(who, Seat):
        return who
    if isinstance(who, Child):
        return Seat.of(who, host.viewer)
    name = clean_name(who)
    if any(map(str.isdigit, name)):  # without a digit, a child may well have a class's name, such as Willow
        refuse_if_near_a_class(host, name)
    return Seat.for_name(name, host)


def refuse_if_near_a_class(host: Host, name: str) -> None:
    """Refuses a new child's name that looks like a mistyped class, such as "Room 5" or "Rom 4" beside Room 4."""
    from difflib import get_close_matches

    rooms = {sort_key(room.name): room.name for room in host.outbox.read(classes.every) or []}
    close = get_close_matches(sort_key(name), rooms, n=1, cutoff=0.5 if name[:1].isdigit() else 0.75)
    if close and not host.outbox.read(lambda db: children.named(db, name)):
        raise InputError(msg("records.near-a-class", name=name, room=rooms[close[0]]))


def game_of(host: Host, game: str | None, usual: str, **options: Any) -> tuple[Game, bool]:
    """Returns the game for a notebook's options, and whether they name a game or focus (see `only_this_game`)."""
    chosen = Game.with_settings(host.outbox, game=usual if game is None else game, **options)
    return chosen, game is not None or bool(chosen.focus)


def play(
    host: Host, who: Sequence[Child | str] = (), grown_up: str | None = None, game: str | None = None, **options: Any
) -> TableScreen[Game]:
    chosen, is_named = game_of(host, game, Game.game, **options)
    guests = [] if grown_up is None else [Seat.grown_up(clean_name(grown_up))]
    players: Sequence[Who] = [each if isinstance(each, Child) else clean_name(each) for each in who] or [None]
    return TableScreen(family_table(host, chosen, *players, *guests, only_this_game=is_named))


def against(host: Host, seat: Seat, friend: Seat) -> TableScreen[Game]:
    return TableScreen(family_table(host, Game.with_settings(host.outbox), seat, friend))


def practice(host: Host, who: Who, skill: str | None = None, seed: int | str | None = None) -> "TableScreen[Practice]":
    from numbersense.playing.activities.practice import Practice

    activity = Practice.with_settings(host.outbox, focus=() if skill is None else (skill,), seed=seed)
    return TableScreen(family_table(host, activity, who, only_this_game=skill is not None))


def today(host: Host, who: Who, **options: Any) -> "TableScreen[Today]":
    from numbersense.playing.activities.today import Today

    return TableScreen(family_table(host, Today.with_settings(host.outbox, **options), who))


def check(host: Host, who: Who, **options: Any) -> "TableScreen[Check]":
    from numbersense.playing.activities.check import Check

    return TableScreen(family_table(host, Check.with_settings(host.outbox, **options), who))
