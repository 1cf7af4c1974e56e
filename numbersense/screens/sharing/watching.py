"""Who is doing what on the tablets, and who is stuck. For the teacher's eyes, not the projector."""

from numbersense.language import Text, msg
from numbersense.records import sharing
from numbersense.records.children import Child
from numbersense.records.sharing import Activity
from numbersense.records.store import Store
from numbersense.screens.child.tablet.activity import Stuck
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.tree import Node, el

POLL_MS = 1500


def doubled_note(store: Store) -> Node | None:
    """Warns that a child is signed in on two tablets. It names nobody, so it is safe on the projector."""
    is_doubled = any(activity.stuck == Stuck.DOUBLED for activity in sharing.activities(store))
    return el("p.caution.doubled", msg("sharing.doubled"), role="status") if is_doubled else None


class WatchingScreen(Screen):
    def __init__(self, store: Store) -> None:
        self.store = store

    def frame(self) -> Frame:
        heading = el(".row.spread", el("h2", msg("sharing.watch")), el("span.status.needs", msg("marking.private")))
        return Frame(el(".page", heading, *self._parts(), data_live=True, data_poll=POLL_MS))

    def _parts(self) -> list[Node]:
        if not (share := sharing.live(self.store)):
            return [el("p", msg("sharing.off"))]
        with self.store.reading() as db:
            members = sharing.audience(db, share.class_id)
        doing = {activity.child_id: activity for activity in sharing.activities(self.store)}
        here = [(child, doing[child.id]) for child in members if child.id in doing]
        here.sort(key=lambda pair: not pair[1].stuck)
        counts = {"here": len(here), "all": len(members), "stuck": sum(bool(own.stuck) for _, own in here)}
        parts = [el("p", msg("sharing.summary", **counts), role="status"), el(".watched", *(_card(*p) for p in here))]
        if away := [el("bdi.chip", child.name) for child in members if child.id not in doing]:
            parts += [el("h3", msg("sharing.not-on")), el(".chips", *away)]
        return parts


def _card(child: Child, activity: Activity) -> Node:
    skill: Text = SKILLS[activity.skill].title if activity.skill in SKILLS else ""
    return el(
        ".card",
        el("h3", el("bdi", child.name)),
        el("p", msg(f"sharing.doing-{activity.doing}")),
        el("p.note", skill) if skill else None,
        el("p.why", msg(f"sharing.stuck-{activity.stuck}")) if activity.stuck else None,
        marks={"stuck": activity.stuck},
        key=child.id,
    )
