"""The root screen of a tablet. It holds one child's screens, and shows the class's game instead while that is on."""

import time
from collections.abc import Hashable
from functools import partial

from numbersense.core.checks import InputError
from numbersense.host import Host
from numbersense.language import Language, Text, for_setting, msg
from numbersense.playing.seats import Seat
from numbersense.records import children, classes, picture_secrets, rounds, sharing
from numbersense.records.children import Child
from numbersense.records.picture_secrets import Secret
from numbersense.records.rounds import Projected
from numbersense.records.sharing import Activity
from numbersense.records.store import Db
from numbersense.screens.child.cast import Cast
from numbersense.screens.child.tablet.activity import GAMES, activity
from numbersense.screens.child.tablet.own_home import OwnHome
from numbersense.screens.child.tablet.sign_in import SecretScreen, SignIn, WrongSecrets, first_names
from numbersense.screens.child.tablet.with_the_class import WithTheClass
from numbersense.ui.controls import name_tag, tool
from numbersense.ui.navigator import BACK_BUTTON
from numbersense.ui.outcomes import Back
from numbersense.ui.screen import Dialog, Frame, Screen
from numbersense.ui.taps import Handler, Role, Tap, on
from numbersense.ui.tree import Node, el, icon


class TabletScreen(Screen):
    role = Role.PUPIL

    def __init__(self, host: Host, class_id: int | None, wrong: WrongSecrets) -> None:
        self._host, self._outbox, self._class_id, self._cast = host, host.outbox, class_id, Cast(host.outbox)
        self._sign_in = SignIn(host, class_id, wrong, self._admit)
        self._asking_secret = partial(SecretScreen, host, wrong=wrong, admit=self._admit)
        self._active_at = time.monotonic()
        self._sign_out()

    def _sign_out(self) -> None:
        self.child: Child | None = None
        self.secret: Secret = ()  # the pictures that were tapped on this tablet
        self._cast.forget()
        self._stack: list[Screen] = [self._sign_in]
        self._with_the_class: WithTheClass | None = None
        self._called = ""  # the name on the child's sign-in tile
        self.is_newly_doubled = False  # the child has signed in on another tablet, and this one has yet to say so

    def _admit(self, child: Child, secret: Secret) -> None:
        self.child, self.secret, self._stack = child, secret, [OwnHome(self._host, child)]
        members = self._outbox.read(partial(sharing.audience, class_id=self._class_id)) or []
        self._called = first_names(members).get(child.id, "")
        self.catch_up()

    def carry_on(self, child_id: str, secret: Secret, doing: str) -> None:
        """Signs the child in again after a lost connection. The caller has already checked the tablet's pass."""
        self._admit(Child(child_id), secret)
        if self.child and doing in GAMES.values() and isinstance(home := self._stack[0], OwnHome):
            self._stack += home.carried_on(doing)

    @property
    def child_id(self) -> str:
        return self.child.id if self.child else ""

    @property
    def _top(self) -> Screen:
        return self._with_the_class or self._stack[-1]

    @property
    def activity(self) -> Activity:
        return activity(self.child_id, self._top, time.monotonic() - self._active_at)

    @property
    def own_game(self) -> str:
        """What the child is playing apart from the class's game. `carry_on` takes this as `doing`."""
        return activity("", self._stack[-1], 0).doing

    @property
    def shown_to(self) -> Role:
        return self._top.shown_to

    @property
    def phase(self) -> str:
        return self._top.phase

    @property
    def language(self) -> Language | None:
        return for_setting(self.child.language) if self.child else self._top.language

    @property
    def fingerprint(self) -> Hashable:
        return self.child and self.child.id, self._top.key, self._top.fingerprint

    def catch_up(self) -> Text:
        if self.child and (latest := self._outbox.read(partial(self._latest, child_id=self.child.id))):
            self._follow(*latest)
        news = self._top.catch_up()
        if self.is_newly_doubled:
            self.is_newly_doubled, news = False, msg("tablet.doubled", name=self._called)
        return news

    def _latest(self, db: Db, child_id: str) -> tuple[Child | None, Secret, Projected | None]:
        """Reads the child, their secret and the class's game. The child is None if they are no longer being shared."""
        child = children.with_id(db, child_id)
        secret = picture_secrets.of(db, child.id) if child else ()
        if self._class_id is None:
            return child if child and not child.class_name else None, secret, None
        room = classes.with_id(db, self._class_id)
        is_shared = child and room and child.class_name == room.name
        return child if is_shared else None, secret, rounds.projected(db, self._class_id, child.id if child else None)

    def _follow(self, child: Child | None, secret: Secret, projected: Projected | None) -> None:
        if not child:
            return self._sign_out()
        if secret not in ((), self.secret):
            self._sign_out()
            return self._stack.append(self._asking_secret(child))
        if not self._called.startswith(child.first_name):  # they have been renamed or merged
            self._called = child.first_name
        self.child, home = child, self._stack[0]
        assert isinstance(home, OwnHome)
        home.child = child
        if projected != (self._with_the_class and self._with_the_class.projected):
            self._with_the_class = projected and WithTheClass(self._host, child, self._called, projected)
            self._cast.forget()
            self._active_at = time.monotonic()

    def frame(self) -> Frame:
        return self._framed(self._top.frame())

    def lead_in(self) -> list[Frame]:
        return list(map(self._framed, self._top.lead_in()))

    def _framed(self, frame: Frame) -> Frame:
        has_back = len(self._stack) > 1 and not isinstance(self._top, Dialog)
        back = BACK_BUTTON if has_back else None
        reserved = {name for name, handler in self._top.taps().items() if handler.role > Role.PUPIL}
        shown = _without(frame.tree, reserved) if reserved else frame.tree
        nav = el(".nav", back, self._hand_on(self.child) if self.child else None)
        return frame._replace(tree=el(".stacked.on-a-tablet", nav, el("", shown, key=self._top.key)))

    def _hand_on(self, child: Child) -> Node:
        face = self._cast.portrait(Seat.of(child, self._host.viewer)), name_tag(self._called)
        return tool(
            "hand-on", "plain.hand-on", *face, icon("swap"), icon("classroom"), el("span", msg("tablet.hand-on"))
        )

    def taps(self) -> dict[str, Handler]:
        inner = {name: Handler(own.role, partial(self._pass_on, own)) for name, own in self._top.taps().items()}
        return super().taps() | inner

    def _pass_on(self, handler: Handler, tap: Tap) -> object:
        top, self._active_at = self._top, time.monotonic()
        outcome = handler.run(tap)
        if isinstance(outcome, Screen):
            if outcome.shown_to > Role.PUPIL:
                raise InputError(msg("trouble.for-grown-ups"))
            self._stack.append(outcome)
        elif not isinstance(outcome, Back):
            return outcome
        elif top is not self._with_the_class:
            del self._stack[max(1, len(self._stack) - outcome.screens) :]
            self._cast.forget()  # the closed screen may have been the studio
            self._top.catch_up()
        return None

    @on("hand-on")
    def on_hand_on(self, tap: Tap) -> None:
        self._sign_out()


def _without(node: Node, tools: set[str]) -> Node:
    """Removes the buttons for those taps, so that a child is not shown a button that would be refused."""
    kept = [
        _without(child, tools) if isinstance(child, Node) else child
        for child in node.children
        if not isinstance(child, Node) or child.attributes.get("data-tool") not in tools
    ]
    return Node(node.tag, node.attributes, kept, node.language)
