"""One of the dice games, with questions about its own rolls."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, Self

from numbersense import games
from numbersense.core.checks import one_of, whole_number
from numbersense.core.faces import ORDINARY, Faces, checked_faces
from numbersense.core.facts import Fact
from numbersense.games.armies import Army, muster
from numbersense.games.base import numbers_in
from numbersense.games.hearts import MOST_HEARTS
from numbersense.games.thinking import SOLITAIRES
from numbersense.playing import dealing
from numbersense.playing.activities.base import Activity, Dice, PendingMove
from numbersense.tutor.choosing import choice
from numbersense.tutor.choosing.topics import Topic
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS

if TYPE_CHECKING:
    from numbersense.playing.lobby import Lobby


@cache
def _seats_in(game: str) -> int:
    return games.new(game).seats


@dataclass(frozen=True, kw_only=True)
class Game(Activity):
    kind = "game"
    saved_options = ("game", "hearts", "dice", "faces", "armies", "focus", "top")
    menu_options = ("game", "hearts", "dice", "faces")
    remembered_options = ("theme", "armies")

    game: str = "hearts"
    hearts: int = 5
    focus: tuple[str, ...] = ()
    topic: Topic | None = None  # from a class's week. It is not saved, so it lapses with the day that has it.
    dice: Dice = Dice.SCREEN
    faces: Faces | None = None  # None lets the tutor pick them
    armies: tuple[Army, Army] | None = None
    # The tutor picks these as a game begins.
    deal: dealing.Deal | None = None
    top: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        one_of("unknown.game", self.game, games.GAMES)
        whole_number("input.whole-option", self.hearts, 1, MOST_HEARTS, option="hearts")
        object.__setattr__(self, "focus", checked_skills(self.focus))
        object.__setattr__(self, "dice", one_of("unknown.dice", self.dice, Dice))
        if self.faces is not None:
            object.__setattr__(self, "faces", checked_faces(self.faces))
        if self.armies is not None:
            object.__setattr__(self, "armies", muster(self.armies))

    @property
    def name(self) -> str:
        return self.game

    @property
    def save_key(self) -> str:
        return ":".join((self.game, *sorted(self.focus)))

    @property
    def seats(self) -> int:
        return _seats_in(self.game)

    @property
    def has_real_dice(self) -> bool:
        return self.dice == Dice.REAL

    @property
    def fixed_faces(self) -> Faces | None:
        if not self.takes("faces"):
            return ORDINARY
        return self.faces or (ORDINARY if self.seed is not None or self.has_real_dice else None)

    def takes(self, option: str) -> bool:
        return option in games.OPTIONS[self.game]

    @property
    def beginners(self) -> tuple[int, ...]:
        return self.deal.beginners if self.deal else ()

    def set_out(self, lobby: "Lobby[Self]", rng: Random) -> Self:
        if not self.takes("sides") and not self.takes("top"):
            return self
        players = lobby.seated()
        if self.seed is not None:  # a seed gives everybody the same game
            players = [player._replace(learner=None) for player in players]
        if self.takes("top"):
            return replace(self, top=dealing.line_for(players))
        return replace(self, deal=dealing.dealt(SOLITAIRES[self.game], players, self.has_real_dice, rng))

    def dump(self) -> dict[str, Any]:
        return super().dump() | ({"deal": self.deal.dump()} if self.deal else {})

    def load(self, saved: dict[str, Any]) -> Self:
        deal = dealing.Deal.load(SOLITAIRES[saved["game"]], saved["deal"]) if "deal" in saved else None
        return replace(super().load(saved), deal=deal, top=saved.get("top"))

    def can_load(self, saved: dict[str, Any]) -> bool:
        return saved["game"] in games.GAMES

    def opening(self, seed: str, faces: Faces) -> games.State:
        options = {
            "hearts": self.hearts,
            "faces": faces,
            "armies": self.armies,
            "real": self.has_real_dice,
            "layout": zlib.crc32(seed.encode()),
            "top": self.top,
            **(self.deal._asdict() if self.deal else {}),
        }
        return games.new(self.game, **{name: v for name, v in options.items() if self.takes(name) and v is not None})

    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        asked = [result.skill for result in move.position.results if result.child_id == learner.id]
        is_anothers = move.moment.is_a_thinking_game and move.session.seats[move.position.state.player].id != learner.id
        if is_anothers and not (self.focus and move.moment.battle):
            return choice.checking(learner, move.moment, asked, move.rng)
        return choice.for_moment(learner, move.moment, self.focus, asked, move.rng)

    def class_question(self, learner: Learner, move: PendingMove) -> Question | None:
        position, moment = move.position, move.moment
        if not moment.steps and not (self.focus and moment.battle):
            return None
        if topic := self.topic:
            # Each game starts at a different fact of the topic, or a short game would never reach the last.
            turn = Random(position.seed).getrandbits(16) + len(position.results)
            last_numbers = numbers_in(move.session.answers[-1].numbers) if move.session.answers else ()
            return choice.on_topic(learner, moment, topic, turn, last_numbers, move.rng)
        return choice.for_one_turn(learner, moment, self.focus, [result.skill for result in position.results], move.rng)

    def ask_everyone(self, question: Question, everyone: Learner, move: PendingMove) -> Question:
        """The class gets the same numbers if they are on the table, and otherwise a question at its own level."""
        needs_another = self.topic or not move.moment.raises(question.skill, question.numbers)
        another = self.class_question(everyone, move) if needs_another else None
        same = Fact(question.skill, question.numbers, question.about, question.things, after=question.after)
        return another or ask(everyone, same, move.rng)


def checked_skills(given: object) -> tuple[str, ...]:
    """Validates None, one skill's name or several names, and returns the names without repeats."""
    if given is None:
        return ()
    names = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return tuple(dict.fromkeys(one_of("unknown.skill", str(name), SKILLS) for name in names))
