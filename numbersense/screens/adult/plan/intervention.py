"""The page for teaching one small group: its checks and meetings, and each child before and after."""

import time
from collections.abc import Sequence
from functools import partial

from numbersense.core.answers import Answer, new_id
from numbersense.host import Host
from numbersense.language import Text, listed, msg
from numbersense.playing.activities.meeting import GroupCheck, Meeting
from numbersense.records import class_questions, groups, interventions, plans
from numbersense.records.classes import Class
from numbersense.records.groups import Group
from numbersense.records.interventions import Intervention, is_secure, share_right
from numbersense.records.store import Db
from numbersense.reports.child import ChildReport
from numbersense.screens.adult.confirming import Confirm
from numbersense.screens.adult.marking import MarkingScreen
from numbersense.screens.adult.plan.groups import GroupScreen
from numbersense.screens.adult.plan.suggestions import free_names
from numbersense.screens.projector.opening import class_table
from numbersense.tutor.interventions import Aim
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill, Slip
from numbersense.ui.controls import figures, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Content, Node, el, icon


def proposed(db: Db, room: Class, skill: Skill, slip: Slip | None, pupils: Sequence[ChildReport]) -> Intervention:
    """The teaching for a group from the report. It is not saved yet, unless some of them are already having it."""
    members = [pupil.child for pupil in pupils]
    for begun in interventions.of_class(db, room.id):
        if begun.aim.is_on(skill, slip) and begun.next_step is not None and set(members) & set(begun.group.members):
            return begun
    own, aim = (
        groups.of_class(db, room.id),
        Aim.for_children(skill, slip, [p.skills[skill.name].attempts for p in pupils]),
    )
    group = next((group for group in own if set(group.members) == set(members)), None)
    return Intervention(new_id(), group or Group("", next(free_names(own)), members), aim, time.time())


def what_for(aim: Aim) -> Text:
    skill = SKILLS[aim.skill]
    return (
        skill.says(f"group-{aim.slip_key}")
        if aim.slip
        else msg(f"topic.to-{aim.skill}", reach=skill.largest(aim.facts[-1]))
    )


def start(host: Host, room: Class, intervention: Intervention, step: int) -> Screen:
    """Saves the intervention if it was only proposed, and opens that step."""
    plans.begin_teaching(host.store, room, intervention)
    kind = GroupCheck if intervention.aim.is_a_check(step) else Meeting
    activity = kind.with_settings(host.outbox, intervention=intervention.id, aim=intervention.aim, step=step)
    return class_table(host, activity, room, intervention.group.ids)


class InterventionScreen(Screen):
    def __init__(self, host: Host, room: Class, intervention: Intervention, is_covered: bool = False) -> None:
        """It is covered while children may be looking: after a step, and when the week opens it."""
        self.host, self.store, self.room, self.shown = host, host.store, room, intervention
        self._is_saved, self._is_covered = False, is_covered

    def frame(self) -> Frame:
        if self._is_covered:
            uncover = tool("uncover", "go", icon("eye"), msg("teach.uncover"))
            title = el("h2", msg("teach.title", name=self.shown.group.name))
            return Frame(el(".page", title, el("p", msg("teach.covered")), el(".row", uncover)))
        with self.store.reading() as db:
            self._is_saved |= interventions.is_saved(db, self.shown.id)
            if self._is_saved:
                self.shown = interventions.find(db, self.room.id, self.shown.id)
            shown, unmarked = self.shown, class_questions.count_unmarked(db, self.room.id)
            before, after = (interventions.answers(db, shown.id, step) for step in (0, shown.aim.steps[-1]))
        changes = (
            (tool("group", "plain", msg("teach.change")), tool("stop", "danger", msg("teach.stop")))
            if self._is_saved
            else (tool("keep", "plain", icon("plus"), msg("teach.keep")),)
        )
        rows = (
            self._row(child.name, before.get(child.id, []), after.get(child.id, [])) for child in shown.group.members
        )
        heads = [msg(f"teach.{head}") for head in ("child", "before", "after", "verdict")]
        names = el("p", listed(child.name for child in shown.group.members) or msg("plan.nobody"))
        tree = el(
            ".page.plan",
            el(".row.spread", el("h2", msg("teach.title", name=shown.group.name)), el(".row", *changes)),
            el("p.status.needs.aside", msg("progress.private")),
            el("p.topic-title", what_for(shown.aim)),
            el(".meetings", *map(self._step, shown.aim.steps)),
            el(".card", figures(heads, rows, "before-after") if before or after else names),
            tool("mark", "plain", msg("classes.mark-waiting", count=unmarked)) if unmarked and shown.held else None,
            el("p.note", msg("teach.about")),
            data_live=True,
        )
        return Frame(tree)

    def _step(self, step: int) -> Node:
        day = next((held.day for held in reversed(self.shown.held) if held.step == step), None)
        is_next, aim = step == self.shown.next_step, self.shown.aim
        note = msg("teach.held", day=day) if day else msg("teach.minutes", count=5 if aim.is_a_check(step) else 10)
        face = icon("tick") if day else icon("play") if is_next else None, el("span", aim.title(step))
        return tool("step", "plain", *face, el("span.note", note), marks={"go": is_next, "is-held": day}, value=step)

    def _row(self, name: str, before: list[Answer], after: list[Answer]) -> list[Content]:
        return [el("bdi", name), self._score(before), self._score(after), _verdict(before, after)]

    def _score(self, answers: list[Answer]) -> Node:
        if not answers:
            return el("span.note", msg("teach.not-asked"))
        skill, slip = SKILLS[self.shown.aim.skill], self.shown.aim.slip
        slips = slip and sum(a.given in map(str, skill.slipped(slip, parse(a.numbers))) for a in answers)
        dots = (el("span", marks={"right": a.right}) for a in sorted(answers, key=lambda a: not a.right))
        score = msg("common.score", right=sum(a.right for a in answers), asked=len(answers))
        note = el("span.note", msg("teach.slips", count=slips)) if slips else None
        return el(".score", el(".pips", *dots, aria_hidden="true"), el("span", score), note)

    @on("step")
    def on_step(self, tap: Tap) -> Screen:
        screen, self._is_covered = start(self.host, self.room, self.shown, int(tap.value)), True
        return screen

    @on("uncover")
    def on_uncover(self, tap: Tap) -> None:
        self._is_covered = False

    @on("keep")
    def on_keep(self, tap: Tap) -> None:
        plans.begin_teaching(self.store, self.room, self.shown)

    @on("group")
    def on_group(self, tap: Tap) -> Screen:
        return GroupScreen(self.store, self.room, self.shown.group)

    @on("mark")
    def on_mark(self, tap: Tap) -> Screen:
        return MarkingScreen(self.store, self.room)

    @on("stop")
    def on_stop(self, tap: Tap) -> Screen:
        return Confirm(
            self.store,
            msg("teach.ask-stop", name=self.shown.group.name),
            partial(plans.stop_teaching, self.store, self.shown.id),
            msg("teach.stopped"),
            yes=msg("teach.yes-stop"),
        )


def _verdict(before: list[Answer], after: list[Answer]) -> Node | None:
    if not after:
        return el("span.note", msg("teach.may-not-need")) if before and share_right(before) == 1 else None
    if is_secure(after):
        return el("span.status.mastered", msg("teach.secure"))
    if before and share_right(after) > share_right(before):
        return el("span.status.learning", msg("teach.better"))
    return el("span.status.needs", msg("teach.not-yet"))
