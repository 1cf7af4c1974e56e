"""Today: about ten minutes on the island, where the child picks jobs, games and a lesson."""

from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING, Self

from numbersense import games
from numbersense.core.checks import whole_number
from numbersense.core.faces import ORDINARY, Faces
from numbersense.games.thinking import SOLITAIRES
from numbersense.playing import dealing
from numbersense.playing.activities.base import Activity, PendingMove
from numbersense.playing.activities.day import TEACHER, Day, Offer, Stage, day_at
from numbersense.playing.activities.game import Game
from numbersense.playing.activities.itinerary import Itinerary, is_stuck, set_work
from numbersense.playing.activities.stages import ENOUGH_ROLLS, MOST_ROLLS, Trail
from numbersense.playing.island import Island
from numbersense.playing.players import FamilyPlayers
from numbersense.playing.position import USUAL_MOVE
from numbersense.playing.session import Session
from numbersense.records import islands, work_done
from numbersense.tutor.choosing import planning
from numbersense.tutor.course import questions, runs
from numbersense.tutor.jobs import JOBS
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question

if TYPE_CHECKING:
    from numbersense.playing.lobby import Lobby

USUAL_MINUTES, MOST_MINUTES = 10, 60
IN_A_JOB, IN_A_CALL, FEWEST_QUESTIONS = 8, 3, 2  # a shorter day than usual has fewer questions in a job
HEARTS, TRIES = 2, 1
# These are shares of the day's time.
LAST_PLACE_BEGINS, TIME_IS_UP = 0.88, 0.98
A_FIRST_GAME_ENDS = 0.5  # or a slow child's day would be nothing else
FOR_A_DRAW = 0.06  # a tied game runs a little over, so that somebody can win


@dataclass(frozen=True, kw_only=True)
class Today(Activity):
    kind = "today"
    saved_options = ("minutes",)
    suits_a_class, ends_with_the_day = False, True

    minutes: int = USUAL_MINUTES

    def __post_init__(self) -> None:
        super().__post_init__()
        whole_number("input.whole-option", self.minutes, 1, MOST_MINUTES, option="minutes")

    @property
    def seats(self) -> int:
        return Day.seats

    @property
    def fixed_faces(self) -> Faces | None:
        return None if self.seed is None else ORDINARY

    def set_out(self, lobby: "Lobby[Self]", rng: Random) -> Self:
        """One of the child's friends takes the robot's seat."""
        players = lobby.players
        assert isinstance(players, FamilyPlayers)
        players.seat(1, Island.of(players.seats[0], players.host.outbox).playmate)
        return self

    def opening(self, seed: str, faces: Faces) -> games.State:
        return Day(inner=Offer(winner=0), faces=faces)

    def showing(self, state: games.State) -> str:
        assert isinstance(state, Day)
        return state.place

    def logged_as(self, question: Question, state: games.State) -> str:
        lesson = runs.lesson_called(self.showing(state))
        return runs.game_of(lesson.number, question.about == questions.ALONE) if lesson else self.name

    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        position, day, rng = move.position, day_at(move.position), move.rng
        if day.is_in_a_game and not day.begins_a_stage(position.pending or ""):
            in_the_game = replace(position, results=position.results[day.asked_before :])
            return Game(game=day.place).questions_for(learner, move._replace(position=in_the_game))
        if position.pending != Trail.ACTION:
            return []
        assert isinstance(day.inner, Trail)
        done = day.inner.steps
        if lesson := runs.lesson_called(day.place):
            ask = questions.to_try if day.stage == Stage.TRY else questions.to_show
            return [ask(learner, lesson, done, position.seed, rng)]
        if day.stage == Stage.WORK:
            work = set_work(move.session)
            return [planning.for_set_work(learner, work.work.topic, work.next_fact, done, rng)] if work else []
        return [planning.for_job(learner, day.skills[done], day.skills[:done].count(day.skills[done]), rng)]

    def next_stage(self, session: Session[Self], rng: Random) -> str | None:
        day, clock, allowed = day_at(session.position), session.position.clock, self.minutes * 60
        # A child who is quicker than usual finishes early, and is not given more to do.
        spent = max(clock.seconds, clock.moves * USUAL_MOVE)
        pace = spent / clock.moves if clock.moves else USUAL_MOVE
        plan = Itinerary(session, spent / allowed, (allowed - spent) / pace, rng)
        if day.inner.winner is None:
            if not _must_stop(day, plan):
                return None
        elif day.is_on_the_map and day.place:
            return self._on_arriving(day, plan)
        elif day.stage in (Stage.WATCH, Stage.OTHER_WAY):
            return f"{Stage.TRY} {TRIES}"
        elif day.stage == Stage.TRY:
            return f"{Stage.SHOW} {questions.SHOWS}"
        return Stage.GOODBYE.value if plan.used >= LAST_PLACE_BEGINS else plan.next_action()

    def _on_arriving(self, day: Day, plan: Itinerary) -> str:
        session, place = plan.session, day.place
        if lesson := runs.lesson_called(place):
            if plan.path.takes_other_way(lesson):
                return f"{Stage.OTHER_WAY} {len(lesson.other_way)}"
            return f"{Stage.WATCH} {len(lesson.watch)}"
        if place == TEACHER:
            work = set_work(session)
            return f"{Stage.WORK} {min(work.left if work else 1, self._scaled(work_done.QUESTIONS))}"
        if place not in JOBS:
            size = dealing.size_for(SOLITAIRES[place], session.learner) if place in SOLITAIRES else HEARTS
            return f"{Stage.GAME} {size} {place} {len(session.position.results)} {plan.rng.getrandbits(16)}"
        overdue = plan.overdue if day.stage == Stage.CALL else None
        skills = [overdue] * IN_A_CALL if overdue else plan.needs.questions_in(JOBS[place], self._scaled(IN_A_JOB))
        return f"{Stage.JOB} {' '.join(skills)}"

    def _scaled(self, count: int) -> int:
        return max(FEWEST_QUESTIONS, min(count, round(count * self.minutes / USUAL_MINUTES)))

    def save_stage(self, session: Session[Self]) -> None:
        day = day_at(session.position)
        if day.been and day.stage in (Stage.OFFER, Stage.CALL, Stage.GOODBYE):
            child_id, game_id = session.seats[0].id, session.slot.id
            session.outbox.put(lambda db: islands.note_visit(db, child_id, game_id, len(day.been), day.been[-1]))


def _must_stop(day: Day, plan: Itinerary) -> bool:
    """Whether to leave a place before its end. A lesson is never left, or it would not count."""
    if day.is_in_a_game:
        rolls = 0 if day.place in SOLITAIRES else day.rolls
        over = plan.used - (TIME_IS_UP if day.been else A_FIRST_GAME_ENDS)
        return (over >= 0 or rolls >= ENOUGH_ROLLS) and day.may_cut_short(over >= FOR_A_DRAW or rolls >= MOST_ROLLS)
    if not isinstance(day.inner, Trail) or not (done := day.inner.steps):
        return False
    if day.stage == Stage.WORK:
        work = set_work(plan.session)
        return plan.used >= TIME_IS_UP or not work or is_stuck(work, plan.session.position.results[-done:])
    if day.stage != Stage.JOB:
        return False
    skill = day.skills[done]
    return plan.used >= TIME_IS_UP or planning.should_leave(plan.session.learner, skill, day.skills[:done].count(skill))
