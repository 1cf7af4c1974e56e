"""One game in play: the die lands, the child is asked, and only then does the roll resolve."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from random import Random

from numbersense.core.answers import new_answer
from numbersense.core.checks import InputError
from numbersense.games.base import with_item
from numbersense.playing import saving
from numbersense.playing.bookmark import Bookmark
from numbersense.playing.coach import Coach
from numbersense.playing.position import Beat, Formation, Progress, Result
from numbersense.playing.rules import Rules
from numbersense.playing.seats import Seat
from numbersense.records import log
from numbersense.tutor.question import Question
from numbersense.tutor.skills.base import Choice


class Session:
    def __init__(
        self,
        rules: Rules,
        seats: Sequence[Seat],
        coach: Coach,
        progress: Progress,
        bookmark: Bookmark,
        undo_steps: Sequence[saving.Saved] = (),
    ) -> None:
        self.rules, self.seats, self.coach, self.bookmark = rules, seats, coach, bookmark
        self.progress = self._saved = coach.recognise(progress)
        self.undo_steps = list(undo_steps)
        self.outbox = coach.outbox
        self.beats: list[Beat] = []  # what the last move set off
        self.introduced: set[str] = set()  # the skills whose worked example has been shown
        self._asked_at = time.monotonic()
        coach.begin(bookmark.id, self.progress)
        self.settle()

    @property
    def question(self) -> Question | None:
        return next(iter(self.progress.questions), None)

    @property
    def unanswered(self) -> Question | None:
        """The open question, until its first try."""
        return None if self.progress.misses else self.question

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
        return bool(self.undo_steps)

    def do(self, move: str, seconds: float | None = None) -> None:
        """`seconds` is how long the question was on screen, when the browser knows better than the clock."""
        moves = self.moves
        refuse_unless_offered(move, moves)
        with self._step(self.coach.undoes_every_tap or (self.rules.dice == "real" and not self.question)):
            if question := self.question:
                self._answer(question, question.choices[moves.index(move)], seconds)
            else:
                self._play(self._thrown() if self._rolls_on_screen else move)

    def miss(self, question: Question) -> None:
        """An answer, said aloud, that is none of the choices."""
        with self._step():
            self._answer(question, "", None)

    def undo(self) -> None:
        """Takes back a wrong tap, and the answers that were given about it."""
        if not self.undo_steps:
            raise InputError("There is nothing to undo.")
        with self._step(can_be_undone=False):
            self._go_to(self.coach.recognise(saving.undone(self.progress, self.undo_steps.pop(), self.rules)))

    def amend(self, progress: Progress, keep_beats: bool = False) -> None:
        """A correction by an adult. With `keep_beats`, the answer that it is about stays on screen."""
        beats = self.beats
        with self._step():
            self._go_to(progress)
            self.beats = beats if keep_beats else []

    def arrange(self, seat: int, formation: Formation) -> None:
        with self._step(can_be_undone=False):
            self.progress = replace(self.progress, formations=with_item(self.progress.formations, seat, formation))

    def settle(self) -> None:
        """Goes on to where a person who is here has something to do."""
        with self.outbox.together():
            self._go_on()
            if self.progress is not self._saved or not self.bookmark.is_stored:
                self.coach.keep(self.progress)
                self.bookmark.save(saving.dump(self.rules, self.seats, self.progress, self.undo_steps))
                self._saved, self._asked_at = self.progress, time.monotonic()

    def dealt_again(self, progress: Progress) -> Progress:
        """With a new question about the same move, for whoever is next."""
        assert progress.pending
        rng = self._rng(f"again/{len(progress.turns)}", len(progress.actions))
        questions = self.coach.questions(progress.state.moment(progress.pending), progress, rng)
        return replace(progress, questions=tuple(questions))

    @contextmanager
    def _step(self, can_be_undone: bool = True) -> Iterator[None]:
        """The game and its new answers go in one transaction, so a crash cannot part them."""
        with self.outbox.together():
            self.beats = []
            if can_be_undone:
                self.undo_steps.append(saving.undo_step(self.progress))
            yield
            self.settle()

    def _go_to(self, progress: Progress) -> None:
        """Brings the log into line with it."""
        before, self.progress = self.progress.results, progress
        self.coach.take_back([result.answer_id for result in before[len(progress.results) :]])
        for last in progress.results[-1:]:
            if last != before[len(progress.results) - 1]:
                self.outbox.put(
                    partial(log.correct, answer_id=last.answer_id, child_id=last.child_id, helped=last.helped)
                )
            if progress.misses:
                self.outbox.put(partial(log.set_retries, answer_id=last.answer_id, retries=progress.misses[1:]))

    def _rng(self, purpose: str, step: int) -> Random:
        """A stream of its own for each use, so that answers cannot move the dice."""
        return Random(f"{self.progress.seed}/{purpose}/{step}")

    def _thrown(self) -> str:
        return self._rng("dice", self.progress.rolls).choice(self.progress.state.actions())

    def _go_on(self) -> None:
        if (question := self.unanswered) and not self.coach.may_ask(question):
            self.progress, self.beats = self.dealt_again(self.progress), []
            if not self.question:
                self.beats.append(self._resolve())
        while self.phase == "move":
            state = self.progress.state
            if not state.plays_itself and self.seats[state.player].kind != "robot":
                break
            step = len(self.progress.actions)
            self._play(self._thrown() if state.is_chance else state.robot_action(self._rng("robot", step)))

    def _play(self, action: str) -> None:
        progress = replace(self.progress, pending=action)
        rng = self._rng("tutor", len(progress.actions))
        questions = self.coach.questions(progress.state.moment(action), progress, rng)
        self.progress = replace(progress, questions=tuple(questions))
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

    def _answer(self, question: Question, given: Choice, seconds: float | None) -> None:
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

    def _record(self, question: Question, given: Choice, seconds: float | None) -> None:
        waited = time.monotonic() - self._asked_at if seconds is None else seconds
        attempt = question.attempt(given, time.time())
        answer = new_answer(attempt, question.child_id, self.rules.game, question.skill)
        answer = answer._replace(id=question.id, seconds=round(max(waited, 0), 1), helped=question.helped)
        self.coach.record(question, answer, attempt)
        result = Result(answer.id, answer.child, answer.skill, answer.right, answer.helped)
        progress = self.coach.after_turn(self.progress, answer.child)
        self.progress = replace(progress, results=(*progress.results, result))


def refuse_unless_offered(move: str, moves: Sequence[str]) -> None:
    if move not in moves:
        raise InputError(f"{move!r} is not a move now. The moves are: {', '.join(moves) or 'none'}.")
