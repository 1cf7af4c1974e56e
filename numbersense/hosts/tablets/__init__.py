"""The pupils' listener. It is apart from Jupyter's, and knows no screen but a child's own."""

from numbersense.records.sharing import Share
from numbersense.records.store import Store
from numbersense.screens.sharing import door


class LocalNetwork:
    """What it needs is loaded when sharing is first turned on."""

    def addresses(self) -> list[str]:
        from numbersense.hosts.tablets import addresses

        return addresses.on_offer()

    def share(self, store: Store, class_id: int | None, address: str = "") -> Share:
        from numbersense.hosts.tablets import starting

        return starting.share(store, class_id, address)


def offer_sharing() -> None:
    door.offer(LocalNetwork())
