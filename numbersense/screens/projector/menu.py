"""The menu before a class's game."""

from numbersense.language import Text, msg
from numbersense.playing import saving
from numbersense.playing.classroom.table import ClassTable
from numbersense.playing.rules import GATHERED, Answering, ways_to_answer
from numbersense.playing.shelf import Shelved
from numbersense.records import plans, rounds
from numbersense.screens.child import carrying_on
from numbersense.screens.child.menu import Menu
from numbersense.screens.child.options import next_die, options, real_die_note
from numbersense.screens.projector.dialogs import Register
from numbersense.screens.projector.topics import TodaysTopic
from numbersense.screens.sharing import door
from numbersense.tutor.choosing.topics import Topic
from numbersense.ui.controls import toggle, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el, icon


class ClassMenu(Menu):
    role = Role.ADULT
    table: ClassTable

    def _ready(self) -> Frame:
        table, chosen = self.table, self.table.rules.answering
        topic = table.outbox.read(lambda db: plans.todays_topic(db, table.room)) if table.follows_the_plan else None
        shares_out_facts = chosen == Answering.ONE and topic and topic.facts
        tree = el(
            ".table.setup.projected",
            self._games(),
            el(".row", el("h2", el("bdi", table.room.name)), self._register(), self._tablets(), next_die(table)),
            _topic_button(topic) if table.follows_the_plan else None,
            self._ways_to_answer(),
            el("p.goal", msg("topic.one-at-a-time" if shares_out_facts else f"class.about-{chosen}")),
            el("p.keys", msg("class.keys-gathered" if chosen in GATHERED else "class.keys")),
            el("p.goal.real-die", note) if (note := real_die_note(table)) else None,
            el(".row.footer", *options(table), *carrying_on.starters(table, self.cast, data_fullscreen=True)),
            key="ready",
            data_live=True,
            data_poll=True,
        )
        return Frame(tree)

    def _also_lost(self, left: Shelved) -> Text:
        position = saving.load_position(left.stored.game, left.rules)
        if not position.questions or position.misses:
            return ""
        read = self.table.outbox.read(lambda db: rounds.sides(db, position.questions[0].id))
        return msg("gathering.uncollected", count=len(read)) if read else ""

    def _register(self) -> Node:
        here = msg("class.here", here=len(self.table.company.present), all=len(self.table.members))
        return tool("register", "plain", here)

    def _tablets(self) -> Node | None:
        return door.door() if self.table.rules.answering == Answering.TABLETS else None

    def _ways_to_answer(self) -> Node:
        chosen = self.table.rules.answering
        ways = (
            toggle("answering", "plain", way == chosen, msg(f"class.way-{way}"), value=way) for way in ways_to_answer()
        )
        return el(".row.footer.ways", *ways)

    @on("topic")
    def on_topic(self, tap: Tap) -> Screen:
        return TodaysTopic(self.table.outbox.store, self.table.room)

    @on("answering")
    def on_answering(self, tap: Tap) -> None:
        self.table.change(answering=tap.value)

    @on("tablets")
    def on_tablets(self, tap: Tap) -> Screen:
        return door.opened(self.table.outbox.store, self.table.room.id)

    @on("register")
    def on_register(self, tap: Tap) -> Screen:
        return Register(self.table)


def _topic_button(topic: Topic | None) -> Node:
    label = (el("span", msg("topic.today")), el("bdi", topic.title)) if topic else (msg("topic.pick"),)
    return tool("topic", "todays-topic", icon("bulb"), *label, marks={"picked": topic})
