"""The server for children's tablets. It is separate from Jupyter's, and serves only a child's own screens."""

from numbersense.host import Host
from numbersense.records.outbox import Outbox
from numbersense.records.sharing import Share
from numbersense.records.store import Store


class LocalNetwork:
    """Shares with tablets on the local network. Its modules are imported on first use."""

    def addresses(self) -> list[str]:
        from numbersense.hosts.tablets import addresses

        return addresses.on_offer()

    def share(self, store: Store, class_id: int | None, address: str = "") -> Share:
        from numbersense.hosts.tablets import starting

        return starting.share(store, class_id, address)


def on_this_computer(store: Store) -> Host:
    """The host of a notebook or the app. Whoever has reached either is the adult."""
    return Host(Outbox.of(store), network=LocalNetwork())
