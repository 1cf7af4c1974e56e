"""The screen on which a class shares one computer: each child taps their own character to open Today."""

from collections.abc import Callable, Collection, Mapping, Sequence

from numbersense.core.checks import InputError
from numbersense.host import Host
from numbersense.language import Theme, msg
from numbersense.playing.activities.base import remembered_theme
from numbersense.playing.seats import Seat, short_names
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.screens.child import opening
from numbersense.screens.child.cast import Cast
from numbersense.ui.controls import name_tag, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el, icon

MOST_LARGE = 10  # more tiles than this are drawn smaller


def pupil_tiles(
    host: Host,
    members: Sequence[Child],
    names: Mapping[str, str],
    portrait: Callable[[Seat, Theme], Node],
    ticked: Collection[str] = (),
) -> Node:
    theme = remembered_theme(host.outbox)

    def tile(child: Child) -> Node:
        face = portrait(Seat.of(child, host.viewer), theme), name_tag(names[child.id])
        tick = el("span.ticked", icon("tick"), role="img", aria_label=msg("tablet.answered"))
        return tool("pupil", "tile", *face, tick if child.id in ticked else None, value=child.id, data_child=child.id)

    return el(".tiles", *map(tile, members), marks={"crowded": len(members) > MOST_LARGE})


class PupilsScreen(Screen):
    """The whole class sees this screen, so it does not show who has set work or who has done it."""

    role = Role.ADULT  # it opens any child's Today

    def __init__(self, host: Host, class_id: int) -> None:
        self.host, self.outbox, self._class_id = host, host.outbox, class_id

    def frame(self) -> Frame:
        members = self.outbox.read(lambda db: children.in_class(db, self._class_id)) or []
        title = msg("pupils.tap" if members else "pupils.nobody")
        tiles = pupil_tiles(self.host, members, short_names(members), Cast(self.outbox).portrait)
        return Frame(el(".table.setup.pupils", el("h2.row", icon("sun"), title), tiles), title)

    @on("pupil")
    def on_pupil(self, tap: Tap) -> Screen:
        if not (child := self.outbox.read(lambda db: children.with_id(db, tap.value))):
            raise InputError(msg("trouble.child-gone"))
        return opening.today(self.host, child)
