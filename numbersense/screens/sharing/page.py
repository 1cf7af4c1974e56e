"""The page with the code that tablets join by. It names no child, so it is safe on the projector."""

from datetime import datetime

from numbersense.core.checks import clean_name
from numbersense.host import Host
from numbersense.language import Text, msg
from numbersense.records import classes, editing, sharing
from numbersense.records.classes import Class
from numbersense.records.sharing import Share
from numbersense.records.store import Store
from numbersense.screens.sharing.qr import qr_code, to_type
from numbersense.screens.sharing.secrets_page import SecretsScreen
from numbersense.screens.sharing.use_tablets import network_of
from numbersense.screens.sharing.watching import WatchingScreen, doubled_note
from numbersense.ui.controls import field, select, tool
from numbersense.ui.outcomes import Back
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

POLL_MS = 1500


def real_classes(store: Store) -> list[Class]:
    with store.reading() as db:
        return [room for room in classes.every(db) if not room.demo]


class SharingScreen(Screen):
    def __init__(self, host: Host) -> None:
        self.host, self.store = host, host.store
        self._added = 0  # the name box's key, which changes to empty it

    def frame(self) -> Frame:
        share = sharing.live(self.store)
        parts = self._while_on(share) if share else self._while_off()
        return Frame(el(".page.sharing-page", *parts, data_live=True, data_poll=POLL_MS))

    def _while_off(self) -> list[Node | None]:
        return [el("h2", msg("sharing.use")), el("p", msg("sharing.about")), self._choices(None), _caution()]

    def _while_on(self, share: Share) -> list[Node | None]:
        with self.store.reading() as db:
            room = classes.with_id(db, share.class_id) if share.class_id is not None else None
            is_empty = not sharing.audience(db, share.class_id)
        until = f"{datetime.fromtimestamp(share.expires):%H:%M}"
        addresses = network_of(self.host).addresses()
        has_moved = addresses and share.host not in addresses
        again = tool("share", "go", icon("again"), msg("sharing.share-here"), value=share.class_id or "")
        steps = el(
            ".steps",
            el("h2", msg("sharing.title-class", name=room.name) if room else msg("sharing.title-family")),
            *to_type(share),
            el(".row", el("p.caution", msg("sharing.moved")), again) if has_moved else None,
            el("p.joined", icon("tablet"), msg("sharing.joined", count=len(sharing.activities(self.store)))),
            doubled_note(self.store),
            el("p.caution", msg("sharing.nobody")) if is_empty else None,
            None if room else self._newcomer(),
            el(
                ".row",
                tool("watch", "go", icon("eye"), msg("sharing.watch")),
                tool("secrets", "plain", icon("clover"), msg("sharing.secrets")),
            ),
            el("p.note", msg("sharing.until", time=until)),
        )
        others = [(each, each) for each in dict.fromkeys([share.host, *addresses])]
        trouble = el(
            ".card",
            el("h3", msg("sharing.cannot-join")),
            el("p", msg("sharing.same-wifi", port=share.port)),
            select(msg("sharing.network"), "address", others, share.host, data_change="network")
            if others[1:]
            else None,
        )
        return [el(".joining", qr_code(share), steps), _caution(), trouble, self._choices(share)]

    def _newcomer(self) -> Node:
        """A form for adding a child, since a family's children are otherwise saved only once they have played."""
        name = field(msg("sharing.new-child"), "name", data_enter="add-child", key=self._added)
        return el(".row", name, tool("add-child", "plain", icon("plus"), msg("sharing.add")))

    def _choices(self, share: Share | None) -> Node | None:
        with self.store.reading() as db:
            has_family = bool(sharing.audience(db, None))
        rooms = real_classes(self.store)
        names: dict[int | None, Text] = {room.id: msg("sharing.with-class", name=room.name) for room in rooms}
        if has_family or not rooms:
            names[None] = msg("sharing.with-family")
        buttons = [
            tool("share", "plain" if share else "go", icon("tablet"), label, value=id or "")
            for id, label in names.items()
            if not share or id != share.class_id
        ]
        return el(".row", msg("sharing.instead") if share else None, *buttons) if buttons else None

    @on("share")
    def on_share(self, tap: Tap) -> None:
        network_of(self.host).share(self.store, int(tap.value) if tap.value else None)

    @on("network")
    def on_network(self, tap: Tap) -> None:
        if (share := sharing.live(self.store)) and tap.value in network_of(self.host).addresses():
            network_of(self.host).share(self.store, share.class_id, tap.value)

    @on("add-child")
    def on_add_child(self, tap: Tap) -> Back:
        name = clean_name(tap.text("name"))
        editing.add_child(self.store, name, "")
        self._added += 1
        return Back(0, msg("sharing.added", name=name))

    @on("watch")
    def on_watch(self, tap: Tap) -> Screen:
        return WatchingScreen(self.store)

    @on("secrets")
    def on_secrets(self, tap: Tap) -> Screen | None:
        share = sharing.live(self.store)
        return SecretsScreen(self.store, share.class_id) if share else None


def _caution() -> Node:
    return el("p.note", msg("sharing.who-can-join"))
