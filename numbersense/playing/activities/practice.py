"""Practice: ten questions along a trail, with no battle."""

from dataclasses import dataclass

from numbersense.core.faces import Faces
from numbersense.games import State
from numbersense.playing.activities.base import Activity, PendingMove
from numbersense.playing.activities.game import checked_skills
from numbersense.playing.activities.stages import Trail
from numbersense.tutor.choosing import practising
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question


@dataclass(frozen=True, kw_only=True)
class Practice(Activity):
    kind = "practice"
    saved_options = menu_options = ("focus",)

    focus: tuple[str, ...] = ()  # one skill, or none to practise what the child needs most

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "focus", checked_skills(self.focus))

    @property
    def save_key(self) -> str:
        return ":".join((self.kind, *self.focus))

    def opening(self, seed: str, faces: Faces) -> State:
        return Trail(length=practising.ROUND)

    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        skills = [result.skill for result in move.position.results]
        wanted = [name for name in skills[-1:] if not learner.is_put_away(name)] + learner.by_need()
        fresh = (name for name in wanted if practising.questions_left(learner, name) > 1)
        skill = self.focus[0] if self.focus else next(fresh, wanted[0])
        return [practising.for_practice(learner, skill, skills.count(skill), move.rng)]
