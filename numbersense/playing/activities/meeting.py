"""A small group's scripted meeting, and the check that comes before the first and after the last."""

import time
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, Self

from numbersense.core.faces import Faces
from numbersense.core.facts import Numbers
from numbersense.games import State
from numbersense.playing.activities.base import Activity, PendingMove
from numbersense.playing.activities.stages import Slides, Staged, Steps, Trail
from numbersense.playing.position import Position
from numbersense.playing.session import Session
from numbersense.records import interventions
from numbersense.tutor.interventions import IN_A_CHECK, SCRIPTS, Aim, Part
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question

if TYPE_CHECKING:
    from numbersense.playing.lobby import Lobby

END = "end"
MOST_TURNS, MOST_ASKED = 6, 12  # more would not fit ten minutes


@dataclass(frozen=True, kw_only=True)
class GroupStep(Activity):
    """One step of an intervention."""

    has_fixed_questions = True

    intervention: str = ""
    aim: Aim
    step: int

    @property
    def save_key(self) -> str:
        return f"{self.intervention}:{self.step}"

    def dump(self) -> dict[str, Any]:
        return super().dump() | {"intervention": self.intervention, "aim": self.aim.dump(), "step": self.step}

    def load(self, saved: dict[str, Any]) -> Self:
        own = {"intervention": saved["intervention"], "aim": Aim.load(saved["aim"]), "step": saved["step"]}
        return replace(super().load(saved), **own)

    def save_outcome(self, session: Session[Self], is_over: bool) -> None:
        game_id, at, asked = session.slot.id, time.time(), [result.answer_id for result in session.position.results]
        if is_over:
            session.outbox.put(lambda db: interventions.note_held(db, game_id, self.intervention, self.step, at, asked))
        else:
            session.outbox.put(partial(interventions.take_back_held, game_id=game_id))


@dataclass(frozen=True, kw_only=True)
class GroupCheck(GroupStep):
    kind = "group-check"
    saved_options = ("length",)
    allows_retries = False

    length: int = IN_A_CHECK

    def set_out(self, lobby: "Lobby[Self]", rng: Random) -> Self:
        return replace(self, length=IN_A_CHECK * lobby.players.turns_in_a_round)

    def opening(self, seed: str, faces: Faces) -> State:
        return Trail(length=self.length)

    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        had = sum(result.child_id in (learner.id, "") for result in move.position.results)
        return [self.aim.put_to(learner, self.aim.to_check(learner.id)[had % IN_A_CHECK], move.rng)]


@dataclass(frozen=True, kw_only=True)
class MeetingState(Staged):
    """Actions such as "watch 2", "ask 6" and "end" begin its stages."""

    stages = (*Part, END)
    game_stage = ""  # it has none

    stage: str = Part.WATCH
    begun: tuple[str, ...] = ()
    examples: int = 0  # how many facts the earlier stages took

    @property
    def place(self) -> int:
        """Which of this stage's examples is on. One that is posed first takes two slides."""
        assert isinstance(self.inner, Steps)
        return self.inner.steps // 2 if Part(self.stage).is_posed_first else self.inner.steps

    @property
    def is_posed(self) -> bool:
        assert isinstance(self.inner, Steps)
        return Part(self.stage).is_posed_first and not self.inner.steps % 2

    def _begin(self, stage: str, *words: str) -> Self:
        if stage == END:
            return replace(self, winner=0)
        state = replace(self, stage=stage, begun=(*self.begun, stage), examples=self.examples + self.place)
        return state._with((Trail if stage == Part.ASK else Slides)(length=int(words[0])))


def state_at(position: Position) -> MeetingState:
    assert isinstance(position.state, MeetingState)
    return position.state


@dataclass(frozen=True, kw_only=True)
class Meeting(GroupStep):
    kind = "meeting"

    @property
    def script(self) -> dict[Part, int]:
        return SCRIPTS[self.aim.scripts[self.step - 1]]

    def opening(self, seed: str, faces: Faces) -> State:
        return MeetingState(inner=Slides(length=1), faces=faces)

    def numbers_at(self, position: Position) -> Numbers:
        state, facts = state_at(position), self.aim.to_teach(self.step, position.seed)
        return facts[(state.examples + state.place) % len(facts)]

    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        if move.position.pending != Trail.ACTION:
            return []
        return [self.aim.put_to(learner, self.numbers_at(move.position), move.rng)]

    def next_stage(self, session: Session[Self], rng: Random) -> str | None:
        state, players = state_at(session.position), session.audience.players
        if state.begun and state.inner.winner is None:
            return None
        if not (part := next((part for part in self.script if part not in state.begun), None)):
            return END
        times = self.script[part]
        if part is Part.TURN:
            times = min(times * len(players.participants.present), MOST_TURNS)
        elif part is Part.ASK:
            times = players.turns_in_a_round * max(1, min(times, MOST_ASKED // players.turns_in_a_round))
        return f"{part} {2 * times if part.is_posed_first else times}"
