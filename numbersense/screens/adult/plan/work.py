"""Setting work, and seeing who has done it."""

from datetime import date
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from numbersense.core.checks import InputError
from numbersense.language import Text, listed, msg, sentences
from numbersense.records import classes, groups, plans, work, work_done
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db, Store
from numbersense.records.work import Work
from numbersense.records.work_done import WorkDone
from numbersense.screens.adult.confirming import Confirm
from numbersense.screens.adult.plan.topics import TopicPicker
from numbersense.tutor.choosing.topics import FACTS_IN_A_TITLE, Topic
from numbersense.ui.controls import select, tool
from numbersense.ui.outcomes import Back
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

EARLIER_SHOWN = 12


class Completion(StrEnum):
    DONE = "done"
    BEGUN = "begun"
    NOT_BEGUN = "not-begun"


class Assignees(NamedTuple):
    name: Text
    members: list[Child]


def _assignees(db: Db, room: Class) -> dict[str, Assignees]:
    """The class, its groups and its children, by id. Work can be set for any of them."""
    members = classes.members(db, room)
    return {
        "": Assignees(msg("plan.whole-class"), members),
        **{group.id: Assignees(group.name, group.members) for group in groups.of_class(db, room.id)},
        **{child.id: Assignees(child.name, [child]) for child in members},
    }


def _steps(db: Db, piece: Work, assignees: Assignees) -> dict[Completion, list[tuple[Child, WorkDone]]]:
    steps: dict[Completion, list[tuple[Child, WorkDone]]] = {step: [] for step in Completion}
    for child in assignees.members:
        effort = work_done.on_piece(db, piece, child.id)
        step = Completion.NOT_BEGUN if not effort.answers else Completion.BEGUN if effort.left else Completion.DONE
        steps[step].append((child, effort))
    return steps


def _when(piece: Work, assignees: Assignees) -> Text:
    first, last = date.fromtimestamp(piece.at), date.fromtimestamp(piece.until)
    return msg("plan.open" if piece.is_open else "plan.closed", whom=assignees.name, first=first, last=last)


def work_card(db: Db, room: Class, pieces: list[Work]) -> Node:
    """Lists the open work in the order in which children get it, and then the earlier work."""
    assignees_by_id = _assignees(db, room)
    rows = [_row(db, piece, assignees_by_id[piece.whom]) for piece in pieces if piece.is_open]
    closed = [piece for piece in reversed(pieces) if not piece.is_open][:EARLIER_SHOWN]
    earlier = (_row(db, piece, assignees_by_id[piece.whom]) for piece in closed)
    words = el(".plan-words", el("h3", msg("plan.work")), el("p.note", msg("plan.about-work")))
    return el(
        ".card",
        el(".row.spread", words, tool("set-work", "go", icon("plus"), msg("plan.set-work"))),
        *rows,
        el("details", el("summary", msg("plan.earlier")), *earlier) if closed else None,
        key="work",
    )


def _row(db: Db, piece: Work, assignees: Assignees) -> Node:
    counts = {step: len(own) for step, own in _steps(db, piece, assignees).items() if own}
    bar = el(".work-bar", *(el(f".is-{step}", style=f"flex:{n}") for step, n in counts.items()), aria_hidden="true")
    tally = listed(msg(f"plan.{step}-count", count=n) for step, n in counts.items()) or msg("plan.nobody")
    return el(
        ".row.spread.plan-row",
        el(".plan-words", el("strong", el("bdi", piece.title)), el("p.note", _when(piece, assignees))),
        el(".work-tally", bar, el("p.note", tally)),
        tool("work", "plain", msg("plan.who"), value=piece.id),
        key=piece.id,
    )


class WorkPicker(TopicPicker):
    def __init__(self, store: Store, room: Class, whom: str) -> None:
        super().__init__(store, room)
        self._whom = whom

    def _names(self) -> dict[str, Text]:
        with self.store.reading() as db:
            return {id: assignees.name for id, assignees in _assignees(db, self.room).items()}

    def _heading(self) -> list[Node | None]:
        names = self._names()
        # A removed group or child stays selected, or their work would go to the whole class unnoticed.
        names.setdefault(self._whom, msg("plan.nobody"))
        whom = select(msg("plan.for"), "whom", names.items(), self._whom, data_input="enter", key="whom")
        return [el("h2", msg("plan.set-work")), whom]

    def _note(self, tap: Tap) -> None:
        super()._note(tap)
        self._whom = str(tap.fields.get("whom", self._whom))

    def _take(self, topic: Topic) -> Back:
        plans.set_work(self.store, self.room, self._whom, topic)
        return Back(news=msg("plan.work-set", title=topic.title))


class WorkScreen(Screen):
    def __init__(self, store: Store, room: Class, id: str) -> None:
        self.store, self.room, self._id = store, room, id

    def _piece(self, db: Db) -> Work | None:
        return next((piece for piece in work.of_class(db, self.room.id) if piece.id == self._id), None)

    def frame(self) -> Frame:
        with self.store.reading() as db:
            if not (piece := self._piece(db)):
                return Frame(el(".page", el("p", msg("plan.work-gone"))))
            assignees = _assignees(db, self.room)[piece.whom]
            steps = _steps(db, piece, assignees)
        topic = piece.topic
        about = sentences(_when(piece, assignees), msg("plan.about-done", count=work_done.length_of(topic)))
        tree = el(
            ".page.plan",
            el(".row.spread", el("h2", el("bdi", piece.title)), tool("take-back", "danger", msg("plan.take-back"))),
            el("p.status.needs.aside", msg("progress.private")),
            el("p", el("bdi", listed(f.written for f in topic.facts))) if len(topic.facts) > FACTS_IN_A_TITLE else None,
            el("p.note", about),
            *(_step_card(step, own) for step, own in steps.items() if own),
            data_live=True,
            data_poll=True,
        )
        return Frame(tree)

    @on("take-back")
    def on_take_back(self, tap: Tap) -> Screen:
        with self.store.reading() as db:
            if not (piece := self._piece(db)):
                raise InputError(msg("plan.work-gone"))
            assignees = _assignees(db, self.room)[piece.whom]
            unfinished = len(assignees.members) - len(_steps(db, piece, assignees)[Completion.DONE])
        return Confirm(
            self.store,
            msg("plan.ask-take-back", title=piece.title, whom=assignees.name, count=unfinished),
            partial(plans.take_work_back, self.store, self._id),
            msg("plan.taken-back"),
            yes=msg("plan.yes-take-back"),
        )


def _step_card(step: Completion, efforts: list[tuple[Child, WorkDone]]) -> Node:
    """Lists the children who have got that far, with the lowest scores first."""
    ordered = sorted(efforts, key=lambda pair: pair[1].right / max(pair[1].asked, 1))
    names = (el("li", el("bdi", child.name), _score(effort)) for child, effort in ordered)
    heading = el("h3", el(f"span.work-key.is-{step}"), msg(f"plan.{step}", count=len(efforts)))
    return el(".card", heading, el("ul.work-names", *names), key=step)


def _score(effort: WorkDone) -> Node | None:
    right, asked = effort.right, effort.asked
    look = "span.status.needs" if 2 * right < asked and not effort.left else "span.status"
    return el(look, msg("common.score", right=right, asked=asked)) if asked else None
