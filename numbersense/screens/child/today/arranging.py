"""The child's own island: they move its things about, and play as or against a friend."""

from collections.abc import Callable
from functools import partial

from numbersense.characters import friends
from numbersense.core.checks import one_of
from numbersense.host import Host
from numbersense.language import Language, Words, msg
from numbersense.playing.island import ACROSS, PLOTS, Island, Kind, Thing
from numbersense.playing.position import Phase
from numbersense.playing.seats import Seat
from numbersense.records import islands
from numbersense.screens.child import opening
from numbersense.screens.child.cast import Cast, drawing
from numbersense.screens.child.today.island import area_of, ground, name_of, thing_art
from numbersense.ui.controls import toggle, tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Dialog, Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, art, el, icon

_PLOTS = {str(plot): plot for plot in PLOTS}


def _other_friend(island: Island, thing: Thing | None) -> int | None:
    """The look of that friend, unless the child is playing as them already."""
    return thing.number if thing and thing.kind == Kind.FRIEND and thing.number != island.plays_as else None


class Arranging(Dialog):
    role = Role.PUPIL

    def __init__(self, host: Host, seat: Seat, cast: Cast, words: Words, island: Callable[[], Island]) -> None:
        self.host, self._seat, self._cast, self._words, self._read = host, seat, cast, words, island
        self._held: int | None = None  # the plot whose thing has been picked up

    @property
    def language(self) -> Language | None:
        return self._seat.language

    @property
    def phase(self) -> str:
        return Phase.SETUP

    def frame(self) -> Frame:
        island = self._read()
        held = None if self._held is None else island.plots.get(self._held)
        friend = _other_friend(island, held)
        line = msg("island.say" if not held else "island.say-where" if friend is None else "island.say-friend")
        plots = (self._plot(plot, island.plots.get(plot)) for plot in PLOTS)
        done = tool("done", "go", icon("tick"), msg("island.done"))
        footer = el(".row.footer", *(self._as_myself() if friend is None else self._with(friend)), done)
        return Frame(el(".table.arranging", el("p.prompt", line), ground(island, *plots), footer), line)

    def _plot(self, plot: int, thing: Thing | None) -> Node:
        row, column = divmod(plot, ACROSS)
        return toggle(
            "plot",
            f"plot.is-{thing.kind}" if thing else "plot",
            plot == self._held,
            thing_art(thing, self._words) if thing else None,
            value=plot,
            style=area_of(plot),
            aria_label=name_of(thing, self._words)
            if thing
            else msg("island.free-plot", row=row + 1, column=column + 1),
            data_piece=bool(thing),
            data_place="filled" if thing else "empty",
            data_at=plot,
            data_carry="*>",
            key=plot,
        )

    def _with(self, look: int) -> list[Node]:
        name, theme = friends.name_of(look), self._words.theme
        friend, me = drawing(friends.design_of(look), theme), self._cast.portrait(self._seat, theme)
        play = art("game", game="hearts", theme=theme)
        return [
            tool("play-as", "plain", me, icon("arrow"), friend, el("span", msg("island.play-as", name=name))),
            tool("play-against", "plain", play, friend, el("span", msg("island.play-against", name=name))),
        ]

    def _as_myself(self) -> list[Node]:
        (me,) = self._cast.portraits([self._seat], self._words.theme)
        if self._cast.plays_as(self._seat) is None:
            return [el(".me", me)]
        own = self._cast.portrait(self._seat, self._words.theme)
        return [tool("play-as", "plain", me, icon("arrow"), own, el("span", msg("island.play-as-me")))]

    def _held_friend(self) -> int | None:
        island, held, self._held = self._read(), self._held, None
        return _other_friend(island, None if held is None else island.plots.get(held))

    @on("plot")
    def on_plot(self, tap: Tap) -> None:
        """A thing is dragged to a plot, or is tapped and then its plot is. Two things change places."""
        island, plot = self._read(), _PLOTS[one_of("unknown.part", tap.value, _PLOTS)]
        source = _PLOTS.get(tap.text("carried"), self._held)
        self._held = plot if source is None and plot in island.plots else None
        if source is not None and source != plot:
            placed = island.placed | island.moved(source, plot)
            self.host.outbox.save(partial(islands.save_plots, child_id=self._seat.id, placed=placed))

    @on("play-as")
    def on_play_as(self, tap: Tap) -> None:
        self._cast.play_as(self._seat, self._held_friend())

    @on("play-against")
    def on_play_against(self, tap: Tap) -> Screen | None:
        look = self._held_friend()
        return None if look is None else opening.against(self.host, self._seat, Seat.for_friend(look))

    @on("done")
    def on_done(self, tap: Tap) -> Back:
        return BACK
