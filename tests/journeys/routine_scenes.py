"""Every step of the routines, as scenes."""

from numbersense.screens.projector.routines.opening import talk
from numbersense.tutor.routines import ROUTINES
from tests.helpers import Viewer, host, wrong
from tests.journeys.scenes import now


def begun(routine, level, who="Room 4", seed=1):
    screen = talk(host(), routine, who, seed)
    viewer = Viewer(screen)
    viewer.tap("level", str(level))
    viewer.move("start")
    if screen.table.phase == "setup":
        viewer.move("start")  # it has asked whether to replace an unfinished one
    return screen.table, viewer


def each_frame(name, viewer):
    for number, frame in enumerate(viewer.scene["frames"]):
        yield f"{name}{'+' * number}", {**viewer.scene, "frames": [frame]}


def _by_hand(name, table, viewer):
    """Fills the sheet with ways, and then takes them all back."""
    before, problem = len(table.session.undo_steps), table.state.problem
    while len(table.moves) > 2:
        viewer.move(table.moves[1])
        yield f"{name}-way-{len(table.state.kept)}", now(viewer)
    if len(table.state.kept) > 1:
        viewer.tap("show", "-2")
        yield f"{name}-all-ways", now(viewer)
    for pieces in problem.mats:
        viewer.tap("begin", pieces)
        if pieces == "line":
            (mat,) = viewer.having("isFollowed")
            track = problem.mats[pieces].model
            way = 1 if track.high - track.stops[0] > 1 else -1
            viewer.send(act="pieces", value=mat[1]["key"], fields={"moves": [[track.stops[0] + way]]})
        yield f"{name}-{pieces}", now(viewer)
    while len(table.session.undo_steps) > before:
        viewer.tap("undo")


def steps(routine, level, answering="everyone", seed=1):
    """What a clicker shows, with every other way of the last problem, and the closing question."""
    table, viewer = begun(routine, level, seed=seed)
    name, step = f"{routine}-{level}-{seed}", 0
    while "next" in table.moves:
        state = table.state
        yield from each_frame(f"{name}-{step:02}", viewer)
        if state.takes_ways and not state.kept and state.problem is state.problems[-1]:
            yield from _by_hand(f"{name}-{step:02}", table, viewer)
        viewer.move("next")
        step += 1
    yield f"{name}-closing", now(viewer)
    viewer.move("ask") if answering == table.players.answering else viewer.tap("ask", answering)
    question = table.session.question
    yield f"{name}-question-{answering}", now(viewer)
    if answering == "everyone":
        viewer.move(f"answer {wrong(question)}")
        yield f"{name}-question-missed", now(viewer)
    viewer.move("move-on" if answering == "tablets" else f"answer {question.answer}")
    yield from each_frame(f"{name}-the-end", viewer)


def everything():
    for who in (None, "Room 4", "Mia"):
        yield f"routines-for-{who}", now(Viewer(talk(host(), "count", who)))
    for routine, level, answering in zip(
        ROUTINES, (5, 6, 6, 6), ("everyone", "cards", "tablets", "everyone"), strict=True
    ):
        yield from steps(routine, level, answering)
