"""An audience is who answers: it picks the child for each question, and records the answers. It never picks a skill."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from numbersense.core.answers import Answer, attempt_in
from numbersense.playing.activities.base import Activity, PendingMove
from numbersense.playing.position import Position
from numbersense.records import children, log
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question

if TYPE_CHECKING:
    from numbersense.playing.players import Players
    from numbersense.playing.session import Session

# These are the values of `Question.gathered` when each child's answer is collected automatically.
TABLETS, CARDS = "tablets", "cards"
T = TypeVar("T")


class Audience(ABC):
    is_teacher_led: ClassVar[bool] = False  # a teacher taps for the children, and can undo any tap

    session: "Session[Activity]"

    def __init__(self, players: "Players") -> None:
        self.players, self.outbox = players, players.host.outbox
        self._learners: dict[str, Learner] = {}
        self._studied: tuple[object, object] = None, None

    def join(self, session: "Session[Any]") -> None:
        self.session = session

    def name(self, id: str) -> str:
        child = self.players.participants.by_id.get(id)
        return self.players.host.viewer.name_of(child) if child else ""

    def learner(self, id: str) -> Learner:
        if id not in self._learners:
            self._learners[id] = self.players.known.read(id, self.name(id))
        return self._learners[id]

    def forget_learners(self) -> None:
        self._learners.clear()
        self._studied = None, None

    def studied(self, study: Callable[[list[Learner]], T]) -> T:
        """What `study` finds in all who are present. It is kept, as every child on a tablet is dealt to at once."""
        key = study, [self.learner(id) for id in self.players.participants.present]
        if key != self._studied[0]:
            self._studied = key, study(key[1])
        return cast(T, self._studied[1])

    def with_current_children(self, position: Position) -> Position:
        """Updates the position's ids and names, since a child may have been renamed or merged after it was saved."""
        now = self.players.participants.current_id
        questions = (replace(q, child_id=now(q.child_id), child=self.name(q.child_id)) for q in position.questions)
        return replace(
            position,
            questions=tuple(questions),
            results=tuple(result._replace(child_id=now(result.child_id)) for result in position.results),
            turns=tuple(turn._replace(child_id=now(turn.child_id)) for turn in position.turns),
        )

    @abstractmethod
    def questions(self, move: PendingMove) -> list[Question]:
        """Decides who is asked about the move, and gets their questions from the activity."""

    def may_ask(self, question: Question) -> bool:
        """Whether a question that was made earlier can still be asked."""
        return question.child_id in self.players.participants.present

    def record(self, question: Question, answer: Answer, position: Position) -> Position:
        """Queues a first try for saving. Returns the position, with anything that the audience keeps in it."""
        self.learner(answer.child).note(answer.skill, attempt_in(answer))
        self.outbox.put(partial(children.add_if_missing, child=self.players.participants.by_id[answer.child]))
        self.outbox.put(partial(log.save, answer=answer))
        self.report(answer)
        return position

    def report(self, answer: Answer) -> None:
        """Passes a child's first try to the notebook's `on_answer` callbacks."""
        listener, child = self.players.host.on_first_try, self.players.participants.by_id.get(answer.child)
        if listener and child:
            listener(answer, child)

    def take_back(self, question_ids: Sequence[str]) -> None:
        for id in question_ids:
            self.outbox.put(partial(log.take_back, question_id=id))
        self._learners.clear()  # the learners were built from the log, which is changing

    def save(self, position: Position) -> None:  # noqa: B027
        """Queues whatever else must be saved with the game."""

    def save_outcome(self, is_over: bool) -> None:  # noqa: B027
        """Queues the writes that are due when the game ends, or when an undo takes its end back."""

    def catch_up(self) -> None:  # noqa: B027
        """Reads again whatever another window may have changed."""

    def pause(self) -> None:  # noqa: B027
        """Releases any other devices when the game is left."""
