"""The Use tablets button, and what a tap on it opens."""

from numbersense.core.checks import InputError
from numbersense.host import Host, Network
from numbersense.language import msg
from numbersense.records import sharing
from numbersense.ui.controls import tool
from numbersense.ui.screen import Screen
from numbersense.ui.tree import Node, icon


def button(host: Host, value: object = None) -> Node | None:
    return tool("tablets", "plain", icon("tablet"), msg("sharing.use"), value=value) if host.network else None


def network_of(host: Host) -> Network:
    if not host.network:
        raise InputError(msg("sharing.not-here"))
    return host.network


def is_shared(host: Host, class_id: int | None) -> bool:
    share = sharing.live(host.store)
    return bool(share and share.class_id == class_id)


def opened(host: Host, class_id: int | None) -> Screen:
    """Turns sharing on for the class, or for the family if `class_id` is None, and returns the sharing page."""
    from numbersense.screens.sharing.page import SharingScreen

    if not is_shared(host, class_id):
        network_of(host).share(host.store, class_id)
    return SharingScreen(host)


def opened_for_anybody(host: Host) -> Screen:
    """Returns the sharing page. If there are no classes to choose from, it shares with the family at once."""
    from numbersense.screens.sharing.page import SharingScreen, real_classes

    return SharingScreen(host) if sharing.live(host.store) or real_classes(host.store) else opened(host, None)
