"""Signing in on a tablet: a child taps their character, and then their two pictures if they have a secret."""

import re
import time
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from unicodedata import east_asian_width

from numbersense.core.checks import InputError, name_key, one_of
from numbersense.host import Host
from numbersense.language import Language, Text, for_setting, in_language, msg, sentences
from numbersense.playing.activities.base import remembered_theme
from numbersense.playing.seats import Seat
from numbersense.records import picture_secrets, rounds, sharing
from numbersense.records.children import Child
from numbersense.records.picture_secrets import Secret
from numbersense.records.store import Db
from numbersense.screens.child.cast import Cast
from numbersense.screens.child.pupils import pupil_tiles
from numbersense.ui.controls import tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import el, icon

FREE_TRIES, WAIT_SECONDS = 3, 30
Admit = Callable[[Child, Secret], None]


class WrongSecrets:
    """Wrong tries are counted across all tablets, or a guesser would only have to reload."""

    def __init__(self) -> None:
        self._times: dict[str, list[float]] = {}

    def must_wait(self, child_id: str) -> bool:
        times = self._times.get(child_id, [])
        return len(times) >= FREE_TRIES and time.monotonic() - times[-1] < WAIT_SECONDS

    def note(self, child_id: str) -> None:
        self._times[child_id] = [*self._times.get(child_id, [])[-FREE_TRIES:], time.monotonic()]

    def forget(self, child_id: str) -> None:
        self._times.pop(child_id, None)


def first_names(members: Sequence[Child]) -> dict[str, str]:
    """The names on the tiles. A shared first name gets a letter or two of the family name, or else a number."""
    forms = {name_key(child.full_name): _forms(child) for child in members}
    uses = Counter(name_key(form) for own in forms.values() for form in own)
    counted: Counter[str] = Counter()
    names = {}
    for key, own in forms.items():
        counted[own[0]] += 1
        names[key] = next((form for form in own if uses[name_key(form)] == 1), f"{own[0]} {counted[own[0]]}")
    return {c.id: names[name_key(c.full_name)] + (f" ({c.twin})" if c.numbered else "") for c in members}


def _forms(child: Child) -> list[str]:
    """The names that a tile may show. None reveals a whole word of the family name, which one wide character can be."""
    first = child.first_name
    word = re.split(r"[ -]", child.full_name.partition(f"{first} ")[2])[0]
    is_spelt = all(east_asian_width(letter) != "W" for letter in word)
    return [first, *(f"{first} {word[:letters]}" for letters in (1, 2) if is_spelt and letters < len(word))]


class SignIn(Screen):
    role = Role.PUPIL

    def __init__(self, host: Host, class_id: int | None, wrong: WrongSecrets, admit: Admit) -> None:
        self._host, self._outbox = host, host.outbox
        self._class_id, self._wrong, self._admit = class_id, wrong, admit

    def _members(self) -> list[Child]:
        return self._outbox.read(partial(sharing.audience, class_id=self._class_id)) or []

    def frame(self) -> Frame:
        if not (members := self._members()):
            return Frame(el(".table.setup.resting", icon("tablet"), el("h2", msg("tablet.nobody"))))
        title, languages = msg("pupils.tap"), dict.fromkeys(for_setting(child.language) for child in members)
        answered = self._outbox.read(self._who_has_answered)
        tiles = pupil_tiles(self._host, members, first_names(members), Cast(self._outbox).thumbnail, answered or ())
        is_live = answered is not None
        tree = el(".table.setup.pupils", el("h2.row", icon("hand"), title), tiles, data_live=is_live, data_poll=is_live)
        return Frame(tree, sentences(*(in_language(title, language) for language in languages)))

    def _who_has_answered(self, db: Db) -> set[str] | None:
        """The ids of the children who have answered, or None if the class has no question open."""
        projected = None if self._class_id is None else rounds.projected(db, self._class_id)
        return set(rounds.answers(db, projected.round)) if projected and projected.round else None

    @on("pupil")
    def on_pupil(self, tap: Tap) -> Screen | None:
        if not (child := next((child for child in self._members() if child.id == tap.value), None)):
            raise InputError(msg("trouble.child-gone"))
        if self._outbox.read(partial(picture_secrets.of, child_id=child.id)) != ():
            return SecretScreen(self._host, child, self._wrong, self._admit)
        self._admit(child, ())
        return None


class SecretScreen(Screen):
    role = Role.PUPIL

    def __init__(self, host: Host, child: Child, wrong: WrongSecrets, admit: Admit) -> None:
        self._host, self._outbox = host, host.outbox
        self._child, self._wrong, self._admit = child, wrong, admit
        self._tapped: list[str] = []
        self._was_wrong = False

    @property
    def locked_out(self) -> Child | None:
        return self._child if self._wrong.must_wait(self._child.id) else None

    @property
    def language(self) -> Language:
        return for_setting(self._child.language)

    @property
    def fingerprint(self) -> Hashable:
        return self._wrong.must_wait(self._child.id)

    def frame(self) -> Frame:
        must_wait, ask = self._wrong.must_wait(self._child.id), msg("tablet.say-secret")
        line: Text = sentences(msg("tablet.say-not-those"), ask) if self._was_wrong else ask
        line = msg("tablet.say-ask") if must_wait else line
        # The slots show no picture, so a neighbour learns nothing from them.
        slots = (
            el(".secret-slot", icon("tick") if place < len(self._tapped) else "?", key=place)
            for place in range(picture_secrets.LENGTH)
        )
        pictures = (
            tool("picture", "tile", icon(name), value=name, aria_label=msg(f"tablet.{name}"), disabled=must_wait)
            for name in picture_secrets.PICTURES
        )
        portrait = Cast(self._outbox).thumbnail(Seat.of(self._child, self._host.viewer), remembered_theme(self._outbox))
        tree = el(
            ".table.setup.secret",
            el("h2", line),
            el(".row", portrait, *slots, marks={"not-those": self._was_wrong}),
            el(".secret-pictures", *pictures),
            data_live=must_wait,
            data_poll=must_wait,
        )
        return Frame(tree, line)

    @on("picture")
    def on_picture(self, tap: Tap) -> None:
        id = self._child.id
        if self._wrong.must_wait(id):
            return
        self._tapped.append(one_of("unknown.part", tap.value, picture_secrets.PICTURES))
        self._was_wrong = False
        if len(self._tapped) < picture_secrets.LENGTH:
            return
        given, self._tapped = tuple(self._tapped), []
        if self._outbox.read(partial(picture_secrets.of, child_id=id)) in (given, ()):
            self._wrong.forget(id)
            self._admit(self._child, given)
        else:
            self._wrong.note(id)
            self._was_wrong = True
