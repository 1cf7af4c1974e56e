"""A session plays one activity with one audience. A move is applied only after its questions are answered."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import Generic, NoReturn

from numbersense.core.answers import Answer
from numbersense.core.checks import InputError
from numbersense.core.facts import Choice
from numbersense.games.base import with_item
from numbersense.language import listed, msg
from numbersense.pieces.mat import AnyMat
from numbersense.playing import saving
from numbersense.playing.activities.base import PendingMove
from numbersense.playing.audiences.base import TABLETS, Audience
from numbersense.playing.manner import Manner
from numbersense.playing.position import Beat, Formation, Phase, Position, Result
from numbersense.playing.saved_games import A, SaveSlot
from numbersense.playing.seats import Seat
from numbersense.records import log
from numbersense.records.classes import Class
from numbersense.tutor.choosing.die import DieLook, look_for
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import ANSWER

MOVE_ON = "move-on"  # closes a question that a class answers on tablets


class Session(Generic[A]):
    def __init__(
        self,
        activity: A,
        audience: Audience,
        position: Position,
        slot: SaveSlot,
        undo_steps: Sequence[saving.Saved] = (),
    ) -> None:
        self.activity, self.audience, self.slot, self.outbox = activity, audience, slot, audience.outbox
        self.position = self._saved = audience.with_current_children(position)
        self.undo_steps = list(undo_steps)
        self.beats: list[Beat] = []  # what followed from the last move, for the screen to show
        self.answers: list[Answer] = []  # the first tries that were made in this window
        self._asked_at = time.monotonic()
        audience.join(self)
        self.settle()

    @cached_property
    def seats(self) -> list[Seat]:
        """These can be cached, because a change of players makes a new session."""
        return self.audience.players.seats

    @property
    def room(self) -> Class | None:
        return self.audience.players.room

    @property
    def learner(self) -> Learner:
        """The child in the first seat, or the class as a whole."""
        return self.audience.learner(self.seats[0].id)

    @cached_property
    def die_look(self) -> DieLook:
        return look_for(self.audience.players.learners(self.audience.learner), self.position.faces)

    @property
    def question(self) -> Question | None:
        return next(iter(self.position.questions), None)

    @property
    def unanswered(self) -> Question | None:
        """The open question, if nobody has tried it yet."""
        return None if self.position.misses else self.question

    @property
    def gives_a_verdict(self) -> bool:
        """Whether a tap on an answer is told right or wrong. In a check it is not, nor when it collects a class's."""
        return bool(self.question and not self.question.gathered and self.activity.allows_retries)

    @property
    def phase(self) -> Phase:
        if self.question:
            return Phase.QUESTION
        return Phase.MOVE if self.position.state.winner is None else Phase.OVER

    @property
    def moves(self) -> list[str]:
        state = self.position.state
        if self.question:
            answers = [f"{ANSWER}{choice}" for choice in self.question.choices]
            return [*answers, MOVE_ON] if self.question.gathered == TABLETS else answers
        return [state.actions()[0].split()[0]] if self._rolls_on_screen else list(state.actions())

    @property
    def _rolls_on_screen(self) -> bool:
        return self.position.state.is_chance and not self.activity.has_real_dice

    @property
    def can_undo(self) -> bool:
        return bool(self.undo_steps)

    @property
    def next_to_undo(self) -> list[str]:
        """The ids of the questions that an undo would take back."""
        earlier = saving.undone(self.position, self.undo_steps[-1], self.activity) if self.undo_steps else None
        return _undone_questions(self.position, earlier) if earlier else []

    def do(self, move: str, manner: Manner | None = None) -> None:
        """Plays a move or an answer, and all that follows from it."""
        with self.outbox.together():
            if self.question:
                self.answer(move, manner)
                self.settle()
            elif move in self.moves:
                with self._step(self.audience.is_teacher_led or self.activity.has_real_dice):
                    self._tick()
                    self._play(self._throw() if self._rolls_on_screen else move)
            else:
                refuse(move, self.moves)

    def answer(self, move: str, manner: Manner | None = None) -> bool:
        """Scores and saves an answer, and says whether it was right. The next question waits for `settle`.

        An answer from Python has no `manner`, and is timed from when it was asked.
        """
        question = self.question
        assert question
        given = question.answer if move == MOVE_ON and move in self.moves else given_by(move, question)
        manner, made = (manner or Manner(seconds=time.monotonic() - self._asked_at)).replayed(question, given)
        with self._step(self.audience.is_teacher_led, plays_on=False):
            self._tick()
            self._answer(question, given, manner, made)
        return question.is_right(given)

    def miss(self, question: Question) -> None:
        """Records an answer that is none of the choices: one said aloud, or "I am not sure"."""
        with self._step(self.audience.is_teacher_led):
            self._answer(question, "", Manner())

    def undo(self) -> None:
        """Takes back a wrong tap, and the answers that were given about it."""
        if not self.undo_steps:
            raise InputError(msg("refusal.nothing-to-undo"))
        with self._step(can_be_undone=False):
            earlier = saving.undone(self.position, self.undo_steps.pop(), self.activity)
            self._go_to(self.audience.with_current_children(earlier))

    def amend(self, position: Position, keep_beats: bool = False) -> None:
        """Applies a teacher's correction. With `keep_beats`, the praise for the last answer stays on screen."""
        beats = self.beats
        with self._step():
            self._go_to(position)
            self.beats = beats if keep_beats else []

    def arrange(self, seat: int, formation: Formation) -> None:
        with self._step(can_be_undone=False):
            self.position = replace(self.position, formations=with_item(self.position.formations, seat, formation))

    def settle(self) -> None:
        """Plays any automatic moves until a person has something to do, and then saves."""
        with self.outbox.together():
            self._play_on()
            self._save()

    def forget_last_move(self) -> None:
        """Stops the screen from showing the last move again, after a tap that is not a move."""
        self.beats = []

    def pending_move(self, position: Position, rng: Random) -> PendingMove:
        assert position.pending
        return PendingMove(self, position, position.state.moment(position.pending), rng)

    def dealt_again(self, position: Position) -> Position:
        """The position with a new question about the same move, for whoever is next."""
        rng = self._rng(f"again/{len(position.turns)}", len(position.actions))
        return replace(position, questions=tuple(self.audience.questions(self.pending_move(position, rng))))

    @contextmanager
    def _step(self, can_be_undone: bool = True, plays_on: bool = True) -> Iterator[None]:
        """Wraps one change. The game and its new answers are saved in one transaction, so a crash cannot split them."""
        with self.outbox.together():
            self.beats = []
            if can_be_undone:
                self.undo_steps.append(saving.undo_step(self.position))
            yield
            if plays_on:
                self._play_on()
            self._save()

    def _save(self) -> None:
        if self.position is self._saved and self.slot.is_stored:
            return
        position, is_over = self.position, self.position.state.winner is not None
        self.audience.save(position)
        if is_over != (self._saved.state.winner is not None):
            self.activity.save_outcome(self, is_over)
            self.audience.save_outcome(is_over)
        options = self.activity.dump() | self.audience.players.dump()
        self.slot.save(saving.dump(options, self.seats, position, self.undo_steps))
        self._saved, self._asked_at = position, time.monotonic()

    def _tick(self) -> None:
        self.position = replace(self.position, clock=self.position.clock.after_move(time.time()))

    def _go_to(self, position: Position) -> None:
        """Moves to an earlier or corrected position, and makes the answer log agree with it."""
        self.audience.take_back(_undone_questions(self.position, position))
        before, self.position = self.position.results, position
        for last in position.results[-1:]:
            if last != before[len(position.results) - 1]:
                self.outbox.put(
                    partial(log.correct, answer_id=last.answer_id, child_id=last.child_id, helped=last.helped)
                )
            if position.misses:
                self.outbox.put(partial(log.set_retries, answer_id=last.answer_id, retries=position.misses[1:]))

    def _rng(self, purpose: str, step: int) -> Random:
        """Each purpose has a random stream of its own, so that answers cannot change the dice.

        Renaming a purpose would change how seeded and saved games go on.
        """
        return Random(f"{self.position.seed}/{purpose}/{step}")

    def _throw(self) -> str:
        return self._rng("dice", self.position.rolls).choice(self.position.state.actions())

    def _play_on(self) -> None:
        if (question := self.unanswered) and not self.audience.may_ask(question):
            self.position, self.beats = self.dealt_again(self.position), []
            if not self.question:
                self.beats.append(self._resolve())
        while self.phase == Phase.MOVE:
            state, step = self.position.state, len(self.position.actions)
            if action := self.activity.next_stage(self, self._rng("coach", step)):
                self._play(action)
                self.activity.save_stage(self)
            elif state.plays_itself or self.seats[state.player].is_robot:
                self._play(self._throw() if state.is_chance else state.robot_action(self._rng("robot", step)))
            else:
                break

    def _play(self, action: str) -> None:
        position = replace(self.position, pending=action)
        questions = self.audience.questions(self.pending_move(position, self._rng("tutor", len(position.actions))))
        self.position = replace(position, questions=tuple(questions))
        if not questions:
            self.beats.append(self._resolve())

    def _resolve(self) -> Beat:
        before, action = self.position.state, self.position.pending
        assert action is not None
        self.position = replace(
            self.position,
            state=before.apply(action),
            actions=(*self.position.actions, action),
            rolls=self.position.rolls + before.is_chance,
            pending=None,
        )
        return Beat(self.position, event=before.event(action), before=before)

    def _answer(self, question: Question, given: Choice, manner: Manner, made: AnyMat | None = None) -> None:
        misses = self.position.misses
        if made and not misses:
            question = question.as_made(made)
            self.position = replace(self.position, questions=(question, *self.position.questions[1:]))
        if misses:
            answer_id = self.position.results[-1].answer_id
            self.outbox.put(lambda db: log.set_retries(db, answer_id, (*misses[1:], given)))
        else:
            self._record(question, given, manner.by_the_teacher() if self.audience.is_teacher_led else manner)
        if self.activity.allows_retries and not question.is_right(given):
            self.position = replace(self.position, misses=(*misses, given))
            return
        shown = self.position
        self.position = replace(shown, questions=shown.questions[1:], misses=())
        beat = Beat(shown) if self.position.questions else self._resolve()
        self.beats.append(replace(beat, solved=question, misses=len(misses), made=made))

    def _record(self, question: Question, given: Choice, manner: Manner) -> None:
        game = self.activity.logged_as(question, self.position.state)
        answer = manner.answer(question, given, question.child_id, game)
        answer = answer._replace(id=question.id)
        self.answers.append(answer)
        position = self.audience.record(question, answer, self.position)
        result = Result(answer.id, answer.child, answer.skill, answer.right, answer.helped, question.guided)
        self.position = replace(position, results=(*position.results, result))


def _undone_questions(before: Position, after: Position) -> list[str]:
    """The ids of the questions that this undo takes back.

    Undoing "Move on" reopens a question on tablets with its answers. They are taken back only when its roll is undone.
    """
    ids = [result.answer_id for result in before.results[len(after.results) :]]
    ids += [question.id for question in before.questions if question.gathered and not before.misses]
    still_open = {question.id for question in after.questions if question.gathered == TABLETS}
    return [id for id in ids if id not in still_open]


def given_by(move: str, question: Question) -> Choice:
    is_an_answer = isinstance(move, str) and move.startswith(ANSWER)
    given = question.response.parse(move.removeprefix(ANSWER), question) if is_an_answer else None
    if given is None:
        refuse(move, [f"{ANSWER}{choice}" for choice in question.choices])
    return given


def refuse(move: str, moves: Sequence[str]) -> NoReturn:
    raise InputError(msg("refusal.not-a-move" if moves else "refusal.no-moves", move=repr(move), moves=listed(moves)))
