"""What the teacher is told of a child on a tablet."""

from enum import StrEnum

from numbersense.records.sharing import Activity
from numbersense.screens.child.studio import StudioScreen
from numbersense.screens.child.table import TableScreen
from numbersense.screens.child.tablet.sign_in import SecretScreen
from numbersense.screens.child.tablet.with_the_class import WithTheClass
from numbersense.tutor.responses.base import MISSES_BEFORE_SHOWING
from numbersense.ui.screen import Screen

RUN_OF_MISSES, QUIET_SECONDS = 3, 90
# Maps the kind of each activity that a tablet can play to the name that the teacher is shown it by.
GAMES = {"today": "today", "check": "check", "practice": "practice", "game": "play"}


class Stuck(StrEnum):
    TRIES = "tries"  # several wrong tries at one question
    RUN = "run"  # several questions missed in a row
    QUIET = "quiet"
    SECRET = "secret"
    DOUBLED = "doubled"  # the child is signed in on two tablets


def activity(child_id: str, screen: Screen, quiet_seconds: float) -> Activity:
    is_quiet = quiet_seconds > QUIET_SECONDS
    if isinstance(screen, SecretScreen) and (child := screen.locked_out):
        return Activity(child.id, "choosing", stuck=Stuck.SECRET)
    if isinstance(screen, WithTheClass):
        if not (own := screen.open):
            return Activity(child_id, "class")
        return Activity(child_id, "class", own.question.skill, _why(len(own.tries), False, is_quiet))
    if not isinstance(screen, TableScreen) or not (session := screen.table.session):
        return Activity(child_id, "studio" if isinstance(screen, StudioScreen) else "choosing")
    if not session.moves:
        return Activity(child_id, "finished")
    doing, latest = GAMES[session.activity.kind], session.position.results[-RUN_OF_MISSES:]
    # Misses are expected in the check, which gets harder until a child misses.
    is_a_run = doing != "check" and sum(not result.right for result in latest) == RUN_OF_MISSES
    skill = session.question.skill if session.question else ""
    return Activity(child_id, doing, skill, _why(len(session.position.misses), is_a_run, is_quiet))


def _why(misses: int, is_a_run: bool, is_quiet: bool) -> str:
    reasons = {Stuck.RUN: is_a_run, Stuck.TRIES: misses >= MISSES_BEFORE_SHOWING, Stuck.QUIET: is_quiet}
    return next((reason for reason, holds in reasons.items() if holds), "")
