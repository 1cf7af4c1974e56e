"""Choosing something else for one slot of one day."""

from collections.abc import Iterator
from datetime import date

from numbersense.host import Host
from numbersense.language import msg
from numbersense.records import interventions, lessons, plans
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.records.weeks import Choice, Slot
from numbersense.screens.adult.plan.topics import TopicPicker
from numbersense.screens.adult.progress import ProgressScreen
from numbersense.screens.adult.week.proposals import ANY_GAME, ClassGame, Entry, GroupMeeting, Routine
from numbersense.screens.adult.week.table import face_of
from numbersense.tutor.choosing.topics import Topic
from numbersense.tutor.course import LESSONS
from numbersense.tutor.routines import ROUTINES
from numbersense.ui.controls import toggle, tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Dialog, Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


class ChangeScreen(Dialog):
    def __init__(self, host: Host, room: Class, day: date, slot: Slot, now: Entry) -> None:
        self.host, self.room, self.day, self.slot, self._now = host, room, day, slot, now.what

    def frame(self) -> Frame:
        with self.host.store.reading() as db:
            tiles = list(self._tiles(db))
        title = el("h2", msg(f"week.which-{self.slot}", day=self.day))
        others = {
            Slot.LESSON: [
                tool("topic", "plain", icon("bulb"), msg("week.on-a-topic")),
                tool("choose", "plain", icon("die"), msg("week.any-game"), value=ANY_GAME),
            ],
            Slot.GROUP: [tool("report", "plain", icon("progress"), msg("week.find-a-group"))],
        }.get(self.slot, [])
        row = el(
            ".row",
            *others,
            tool("free", "plain", msg(f"week.no-{self.slot}")),
            tool("tutor", "plain", msg("week.tutor-chooses")),
        )
        heading = el(".row.spread", title, tool("back", "plain", msg("common.cancel")))
        choices = el(".lessons", *tiles) if tiles else el("p", msg("week.no-groups-yet"))
        return Frame(el(".page", heading, row, choices))

    def _tiles(self, db: Db) -> Iterator[Node]:
        if self.slot is Slot.ROUTINE:
            yield from (self._tile(Entry(Routine(name)), name) for name in ROUTINES)
        elif self.slot is Slot.LESSON:
            taught = lessons.taught(db, self.room.id)
            yield from (self._tile(Entry(lesson, number in taught), number) for number, lesson in LESSONS.items())
        else:
            for own in interventions.of_class(db, self.room.id):
                if own.next_step is not None:
                    yield self._tile(Entry(GroupMeeting(own, own.next_step)), own.id)

    def _tile(self, entry: Entry, value: Choice) -> Node:
        picture, title, note = face_of(entry, self.slot)
        face = el(".picture", picture), el("span", title), el("span.note", note)
        mark = "taught" if entry.is_done else None
        return toggle("choose", "lesson", entry.what == self._now, *face, value=value, data_mark=mark)

    def choose(self, choice: Choice | None) -> Back:
        plans.choose(self.host.store, self.room, self.day, self.slot, choice)
        return BACK

    @on("choose")
    def on_choose(self, tap: Tap) -> Back:
        return self.choose(int(tap.value) if self.slot is Slot.LESSON and tap.value != ANY_GAME else tap.value)

    @on("free")
    def on_free(self, tap: Tap) -> Back:
        return self.choose("")

    @on("tutor")
    def on_tutor(self, tap: Tap) -> Back:
        return self.choose(None)

    @on("topic")
    def on_topic(self, tap: Tap) -> Screen:
        return GameTopic(self, self._now.topic if isinstance(self._now, ClassGame) else None)

    @on("report")
    def on_report(self, tap: Tap) -> Screen:
        return ProgressScreen(self.host, self.room.name)


class GameTopic(TopicPicker):
    def __init__(self, changing: ChangeScreen, chosen: Topic | None) -> None:
        super().__init__(changing.host.store, changing.room, chosen)
        self._changing = changing

    def _heading(self) -> list[Node | None]:
        return [el("h2", msg("week.which-topic", day=self._changing.day))]

    def _take(self, topic: Topic) -> Back:
        self._changing.choose(topic)
        return Back(2)
