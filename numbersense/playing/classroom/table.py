"""A class at the table: two teams play, and the whole class takes turns to answer."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from numbersense.language import Text
from numbersense.playing.classroom.coach import ClassCoach
from numbersense.playing.classroom.gathering import Gathering
from numbersense.playing.classroom.planned import PlannedCoach
from numbersense.playing.coach import Coach, read_learner
from numbersense.playing.rules import ClassRules, Rules
from numbersense.playing.seats import Company, Seat, Team
from numbersense.playing.shelf import Shelved
from numbersense.playing.table import Table
from numbersense.records import classes
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.whole_class import WholeClass, sample


class ClassTable(Table):
    rules: ClassRules

    def __init__(self, rules: ClassRules, room: Class, outbox: Outbox, way_is_chosen: bool) -> None:
        """Until a way of answering is chosen, a game carries on in the way that it was left."""
        self.room, self.class_id, self._way_is_chosen = room, room.id, way_is_chosen
        self.class_is_gone = False
        self.follows_the_plan = not rules.focus  # a cell's own focus wins
        super().__init__(rules, [], outbox)

    @property
    def members(self) -> list[Child]:
        return [child for id, child in self.company.by_id.items() if id == child.id]

    @property
    def has_child(self) -> bool:
        return not self.class_is_gone

    @property
    def seats(self) -> list[Seat]:
        """In a tournament the teams start in different halves, so that they can meet in the final."""
        count = self.rules.seats
        teams = {0: Team.BLUE, count // 2: Team.RED}
        return [Seat.for_team(teams[p]) if p in teams else Seat.robot(p // 2 + 1) for p in range(count)]

    def change(self, **choices: Any) -> None:
        super().change(**choices)
        self._way_is_chosen |= "answering" in choices

    def lay_as_left(self) -> None:
        """For a teacher who comes from the front page, where no game or way of answering was named."""
        self.is_casual = True
        if left := self.offer:
            self.rules = replace(self.rules, game=left.rules.game, answering=self.resumed_rules(left).answering)

    def mark_absent(self, ids: Collection[str]) -> None:
        """For today only."""
        self.outbox.save(partial(classes.mark_absent, room=self.room, ids=ids, day=date.today()))
        self.catch_up()

    @property
    def gathering(self) -> Gathering:
        """Of the game in play."""
        assert self.session
        assert isinstance(self.session.coach, ClassCoach)
        return self.session.coach.gathering

    def resume(self, left: Shelved) -> None:
        with self.outbox.together():
            super().resume(left)
            self.call_the_tablets()

    def call_the_tablets(self) -> None:
        assert self.session
        with self.outbox.together():
            self.gathering.show(self.session.position, self.session.coach.game_of)

    def catch_up(self, follow_new_game: bool = True) -> bool:
        could_read = super().catch_up(follow_new_game)
        if could_read and self.session:
            self.gathering.keep_showing()
        return could_read

    def leave(self, to_menu: bool = True) -> None:
        self.release_the_tablets()
        super().leave(to_menu)

    def release_the_tablets(self) -> None:
        if self.session:
            with self.outbox.together():
                self.gathering.release()

    def resumed_rules(self, left: Shelved) -> ClassRules:
        assert isinstance(left.rules, ClassRules)
        return replace(left.rules, answering=self.rules.answering) if self._way_is_chosen else left.rules

    def _company(self, db: Db, people: Mapping[int, Seat]) -> Company:
        room = classes.with_id(db, self.room.id)
        self.room, self.class_is_gone = room or self.room, not room
        return Company.of(db, classes.members(db, self.room), classes.absent(db, self.room))

    def _setting_the_die(self) -> list[Learner]:
        children = [read_learner(self.outbox, id) for id in sample(self.company.present)]
        return [WholeClass("", children)] if children else []

    def _why_nobody(self, gone: Collection[Child] = ()) -> Text:
        return self.words("trouble.class-gone" if self.class_is_gone else "trouble.nobody-here", name=self.room.name)

    def _farewell(self, gone: Collection[Child]) -> Text:
        return self.words("trouble.left-class")  # the room can see it, so it has no name

    def _coach(self, rules: Rules) -> Coach:
        assert isinstance(rules, ClassRules)
        kind = PlannedCoach if self.follows_the_plan else ClassCoach
        return kind(self.seats, self.company, rules, self.room, self.outbox)
