"""Giving children picture secrets, and looking one up."""

from numbersense.language import msg
from numbersense.records import picture_secrets, sharing
from numbersense.records.children import Child
from numbersense.records.picture_secrets import Secret
from numbersense.records.store import Store
from numbersense.ui.controls import tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


class SecretsScreen(Screen):
    def __init__(self, store: Store, class_id: int | None) -> None:
        self.store, self._class_id = store, class_id

    def _secrets(self) -> dict[Child, Secret]:
        with self.store.reading() as db:
            return {child: picture_secrets.of(db, child.id) for child in sharing.audience(db, self._class_id)}

    def frame(self) -> Frame:
        secrets = self._secrets()
        heading = el(".row.spread", el("h2", msg("sharing.secrets")), el("span.status.needs", msg("marking.private")))
        for_all = el(
            ".row",
            tool("give-all", "go", msg("sharing.give-all"), disabled=all(secrets.values())),
            tool("remove-all", "plain", msg("sharing.remove-all"), disabled=not any(secrets.values())),
        )
        cards = el(".watched", *(_card(child, secret) for child, secret in secrets.items()))
        return Frame(el(".page", heading, el("p", msg("sharing.about-secrets")), for_all, cards))

    @on("give-all")
    def on_give_all(self, tap: Tap) -> None:
        picture_secrets.give(self.store, [child.id for child, secret in self._secrets().items() if not secret])

    @on("remove-all")
    def on_remove_all(self, tap: Tap) -> None:
        picture_secrets.remove(self.store, [child.id for child in self._secrets()])

    @on("give")
    def on_give(self, tap: Tap) -> None:
        picture_secrets.give(self.store, [tap.value])

    @on("remove")
    def on_remove(self, tap: Tap) -> None:
        picture_secrets.remove(self.store, [tap.value])


def _card(child: Child, secret: Secret) -> Node:
    pictures = (el("span.secret-picture", icon(name), role="img", aria_label=msg(f"tablet.{name}")) for name in secret)
    act = "remove" if secret else "give"
    button = tool(act, "plain", msg(f"sharing.{act}"), value=child.id)
    return el(".card", el("h3", el("bdi", child.name)), el(".row", *pictures, button), key=child.id)
