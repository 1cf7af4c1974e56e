"""The cards that a class holds up for one question."""

from collections.abc import Mapping
from functools import partial

from numbersense.core.answers import Answer, Way
from numbersense.core.cards import LETTERS, OLD_PATTERNS
from numbersense.playing.manner import Manner
from numbersense.playing.seats import Participants
from numbersense.records import cards, rounds
from numbersense.records.outbox import Outbox
from numbersense.tutor.question import Question

KEPT_UP = "kept-up"  # sent by the camera in place of an edge, if the card has not moved since the last question


class CardReadings:
    """The cards read for one question. Each reading is saved at once, so a reload or an undo loses none."""

    def __init__(
        self, outbox: Outbox, class_id: int, game_id: str, participants: Participants, question: Question
    ) -> None:
        self.question, self._outbox, self._game_id, self.participants = question, outbox, game_id, participants
        self._class_id = class_id
        # The cards may have been printed from another computer's records.
        if outbox.read(partial(cards.is_lacking, class_id=class_id)):
            outbox.save(cards.give_out, key=cards.give_out)
        holders = outbox.read(partial(cards.holders, class_id=class_id)) or {}
        self.holders = {pattern: id for pattern, id in holders.items() if id in participants.present}
        self._sides = outbox.read(partial(rounds.sides, round_id=question.id)) or {}

    @property
    def sides(self) -> dict[str, int | None]:
        """The edge that each child has shown. An edge that stands for no choice counts as not read yet."""
        edges = (None, *range(len(self.question.choices)))
        return {id: side for id, side in self._sides.items() if id in self.participants.present and side in edges}

    @property
    def earlier(self) -> dict[int, int]:
        """The edge that each pattern last showed. It does not count again until the card is lowered or turned."""
        sides = self._outbox.read(partial(rounds.last_sides, class_id=self._class_id, round_id=self.question.id)) or {}
        return {pattern: sides[id] for pattern, id in self.holders.items() if id in sides}

    @property
    def to_mark(self) -> list[str]:
        """The children to mark by hand: nobody if the camera has read a card, or else all who have not been entered."""
        sides = self.sides
        has_read = self._outbox.read(partial(rounds.camera_has_read, round_id=self.question.id))
        if sides and has_read:
            return []
        return [id for id in self.participants.present if id not in sides]

    def see(self, seen: Mapping[str, object]) -> None:
        """Saves the camera's readings. `seen` maps each pattern to the edge that is on top."""
        read = [
            (pattern, id, side)
            for pattern, id in self.holders.items()
            if isinstance(side := seen.get(str(pattern)), int) and 0 <= side < len(LETTERS)
        ]
        with_old = {id for pattern, id in self.holders.items() if pattern in OLD_PATTERNS}
        if renewed := with_old & {id for pattern, id, _ in read if pattern not in OLD_PATTERNS}:
            self._outbox.save(partial(cards.retire_old, child_ids=renewed))
        sides = {id: side for _, id, side in read}
        self._note({id: side for id, side in sides.items() if side != self._sides.get(id)}, by_hand=False)

    def kept_up(self, seen: Mapping[str, object]) -> set[str]:
        """The children whose cards the camera has seen unmoved since their last answer."""
        return {id for pattern, id in self.holders.items() if seen.get(str(pattern)) == KEPT_UP}

    def correct(self, child_id: str, side: int | None) -> None:
        self._note({self.participants.current_id(child_id): side}, by_hand=True)

    def answers(self, game: str, at: float) -> list[Answer]:
        question = self.question
        return [
            Manner(Way.CARD).answer(question, question.choices[side], id, game, at)._replace(question=question.id)
            for id, side in self.sides.items()
            if side is not None
        ]

    def _note(self, sides: Mapping[str, int | None], by_hand: bool) -> None:
        if sides:
            self._outbox.save(lambda db: rounds.note_sides(db, self._game_id, self.question.id, sides, by_hand))
