"""The way to Use tablets. Only a host can listen on a network, so the door is there once one has offered to."""

from typing import Protocol

from numbersense.core.checks import InputError
from numbersense.language import msg
from numbersense.records import sharing
from numbersense.records.sharing import Share
from numbersense.records.store import Store
from numbersense.ui.controls import tool
from numbersense.ui.screen import Screen
from numbersense.ui.tree import Node, icon


class Network(Protocol):
    def addresses(self) -> list[str]:
        """Those of this computer that tablets might reach, the likeliest first."""

    def share(self, store: Store, class_id: int | None, address: str = "") -> Share: ...


_offered: list[Network] = []


def offer(network: Network) -> None:
    _offered[:] = [network]


def network() -> Network:
    if not _offered:
        raise InputError(msg("sharing.not-here"))
    return _offered[0]


def door(value: object = None) -> Node | None:
    return tool("tablets", "plain", icon("tablet"), msg("sharing.use"), value=value) if _offered else None


def is_shared(store: Store, class_id: int | None) -> bool:
    share = sharing.live(store)
    return bool(share and share.class_id == class_id)


def opened(store: Store, class_id: int | None) -> Screen:
    """Turns sharing on for the class, or with None for the family."""
    from numbersense.screens.sharing.page import SharingScreen

    if not is_shared(store, class_id):
        network().share(store, class_id)
    return SharingScreen(store)


def opened_for_anybody(store: Store) -> Screen:
    """Where there are classes, the adult is asked which."""
    from numbersense.screens.sharing.page import SharingScreen, real_classes

    return SharingScreen(store) if sharing.live(store) or real_classes(store) else opened(store, None)
