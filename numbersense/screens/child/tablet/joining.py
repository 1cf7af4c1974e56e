"""The navigator that a child's own device gets, whichever host it has come through."""

from typing import NamedTuple

from numbersense.host import PUPIL, Host
from numbersense.records.outbox import Outbox
from numbersense.screens.child.tablet.screen import TabletScreen
from numbersense.screens.child.tablet.sign_in import WrongSecrets
from numbersense.ui.navigator import Navigator


class Place(NamedTuple):
    """What a tablet needs to come back to the same screen after a reload or a restart."""

    child_id: str
    secret: str  # the picture secret that the child signed in with
    doing: str
    revision: int
    fingerprint: str


class Tablet(Navigator):
    def __init__(self, outbox: Outbox, class_id: int | None, wrong: WrongSecrets) -> None:
        host = Host(outbox, PUPIL)
        self.screen = TabletScreen(host, class_id, wrong)
        super().__init__(self.screen, host)

    @property
    def place(self) -> Place:
        screen = self.screen
        return Place(screen.child_id, " ".join(screen.secret), screen.own_game, self.revision, repr(self._fingerprint))

    def carry_on(self, place: Place) -> None:
        """Restores the tablet's place. Its revision is kept if nothing has moved, so that a resent tap still counts."""
        with self.host.visit():
            if place.child_id:
                self.screen.carry_on(place.child_id, tuple(place.secret.split()), place.doing)
            self._fingerprint = self.screen.fingerprint
        self.revision = place.revision + (repr(self._fingerprint) != place.fingerprint)
