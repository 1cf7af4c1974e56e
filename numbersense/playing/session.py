"""One game in play: the die lands, the child is asked, and only then does the roll resolve."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from numbersense.answers import new_answer
from numbersense.checks import InputError
from numbersense.games.base import with_item
from numbersense.playing import saving
from numbersense.playing.coach import Coach
from numbersense.playing.progress import Beat, Formation, Progress, Result
from numbersense.playing.rules import Rules
from numbersense.playing.seats import Seat
from numbersense.records import documents, log
from numbersense.tutor.question import Question
from numbersense.tutor.skills.base import Choice


class Session:
    def __init__(
        self,
        rules: Rules,
        seats: Sequence[Seat],
        coach: Coach,
        progress: Progress,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.rules, self.seats, self.coach, self.progress = rules, seats, coach, progress
        self.outbox = coach.outbox
        self.beats: list[Beat] = []  # what the last move set off
        self._clock = clock
        self._checkpoints: list[Progress] = []
        self._go_on()

    @property
    def question(self) -> Question | None:
        return next(iter(self.progress.questions), None)

    @property
    def phase(self) -> str:
        return "question" if self.question else "move" if self.progress.state.winner is None else "over"

    @property
    def moves(self) -> list[str]:
        state = self.progress.state
        if self.question:
            return [f"answer {choice}" for choice in self.question.choices]
        return [state.actions()[0].split()[0]] if self._rolls_on_screen else list(state.actions())

    @property
    def _rolls_on_screen(self) -> bool:
        return self.progress.state.is_chance and self.rules.dice == "screen"

    @property
    def can_undo(self) -> bool:
        return bool(self._checkpoints)

    def do(self, move: str, seconds: float | None = None) -> None:
        """`seconds` is how long the question was on screen, when the browser knows better than the clock."""
        moves = self.moves
        refuse_unless_offered(move, moves)
        self.beats = []
        if self.coach.undoes_every_tap or (self.rules.dice == "real" and not self.question):
            self._checkpoints.append(self.progress)
        if question := self.question:
            waited = self._clock() - self._asked_at if seconds is None else seconds
            self._answer(question, question.choices[moves.index(move)], waited)
        else:
            self._play(self._thrown() if self._rolls_on_screen else move)
        self._go_on()

    def miss(self, question: Question) -> None:
        """An answer, said aloud, that is none of the choices."""
        self.beats = []
        self._checkpoints.append(self.progress)
        self._answer(question, "", self._clock() - self._asked_at)
        self._go_on()

    def undo(self) -> None:
        """Takes back a wrong tap, and the answers that were given about it."""
        if not self._checkpoints:
            raise InputError("There is nothing to undo.")
        self._go_to(self._checkpoints.pop())

    def amend(self, progress: Progress) -> None:
        """A correction by an adult, which can be undone in its turn."""
        self._checkpoints.append(self.progress)
        self._go_to(progress)

    def _go_to(self, progress: Progress) -> None:
        """Brings the log into line with it."""
        self.coach.take_back([result.answer_id for result in self.progress.results[len(progress.results) :]])
        for last in progress.results[-1:]:
            self.outbox.put(partial(log.correct, answer_id=last.answer_id, child_id=last.child_id, helped=last.helped))
            if progress.misses:
                self.outbox.put(partial(log.set_retries, answer_id=last.answer_id, retries=progress.misses[1:]))
        self.progress, self.beats = progress, []
        self._go_on()

    def arrange(self, seat: int, formation: Formation) -> None:
        self.progress = replace(self.progress, formations=with_item(self.progress.formations, seat, formation))
        self.beats = []
        self._save()

    def _rng(self, purpose: str, step: int) -> Random:
        """A stream of its own for each use, so that answers cannot move the dice."""
        return Random(f"{self.progress.seed}/{purpose}/{step}")

    def _thrown(self) -> str:
        return self._rng("dice", self.progress.rolls).choice(self.progress.state.actions())

    def _go_on(self) -> None:
        while self.phase == "move":
            state = self.progress.state
            if not state.plays_itself and self.seats[state.player].kind != "robot":
                break
            step = len(self.progress.actions)
            self._play(self._thrown() if state.is_chance else state.robot_action(self._rng("robot", step)))
        self._asked_at = self._clock()
        self._save()

    def _save(self) -> None:
        """The game and its new answers go in one transaction, so a crash cannot part them."""
        self.coach.keep(self.progress)
        key = saving.key(self.rules, self.seats)
        saved = None if self.phase == "over" else saving.dump(self.rules, self.seats, self.progress)
        self.outbox.put(lambda db: documents.save_unfinished(db, key, saved), key)
        self.outbox.flush()

    def _play(self, action: str) -> None:
        progress = self.progress
        rng = self._rng("tutor", len(progress.actions))
        questions = self.coach.questions(progress.state.moment(action), progress, rng)
        self.progress = replace(progress, pending=action, questions=tuple(questions))
        if not questions:
            self.beats.append(self._resolve())

    def _resolve(self) -> Beat:
        before, action = self.progress.state, self.progress.pending
        assert action is not None
        self.progress = replace(
            self.progress,
            state=before.apply(action),
            actions=(*self.progress.actions, action),
            rolls=self.progress.rolls + before.is_chance,
            pending=None,
        )
        return Beat(self.progress, event=before.event(action), before=before)

    def _answer(self, question: Question, given: Choice, seconds: float) -> None:
        misses = self.progress.misses
        if misses:
            answer_id = self.progress.results[-1].answer_id
            self.outbox.put(lambda db: log.set_retries(db, answer_id, (*misses[1:], given)))
        else:
            self._record(question, given, seconds)
        if given != question.answer:
            self.progress = replace(self.progress, misses=(*misses, given))
            return
        shown = self.progress
        self.progress = replace(shown, questions=shown.questions[1:], misses=())
        beat = Beat(shown) if self.progress.questions else self._resolve()
        self.beats.append(replace(beat, solved=question, after_misses=bool(misses)))

    def _record(self, question: Question, given: Choice, seconds: float) -> None:
        attempt = question.attempt(given, self._clock())
        answer = new_answer(attempt, question.child_id, self.rules.game, question.skill)
        answer = answer._replace(seconds=round(max(seconds, 0), 1), helped=question.helped)
        self.coach.record(question, answer, attempt)
        result = Result(answer.id, answer.child, answer.skill, answer.right, answer.helped)
        turns = (*self.progress.turns, answer.child) if answer.child else self.progress.turns
        self.progress = replace(self.progress, results=(*self.progress.results, result), turns=turns)


def refuse_unless_offered(move: str, moves: Sequence[str]) -> None:
    if move not in moves:
        raise InputError(f"{move!r} is not a move now. The moves are: {', '.join(moves) or 'none'}.")
