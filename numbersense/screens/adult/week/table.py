"""A week drawn as five days. It holds no child's name, and no slip, so it is safe on the projector."""

from datetime import date
from typing import NamedTuple

from numbersense.language import Text, msg
from numbersense.records.weeks import Slot
from numbersense.screens.adult.week.proposals import ClassGame, Entry, GroupMeeting, Routine, Week, days_of_week
from numbersense.screens.child import asking
from numbersense.screens.child.lesson.view import emblem
from numbersense.screens.projector.routines.menu import picture as routine_picture
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.routines import ROUTINES
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import round_tool, tool
from numbersense.ui.tree import Node, el, icon


class Cell(NamedTuple):
    """The value of a button that changes one slot of one day."""

    day: int  # an ordinal
    slot: Slot


class Face(NamedTuple):
    picture: Node | None
    title: Text
    note: Text = ""


def face_of(entry: Entry, slot: Slot) -> Face:
    match entry.what:
        case Routine(name):
            return Face(routine_picture(name), ROUTINES[name].title, msg("week.routine-note"))
        case Lesson() as lesson:
            return Face(emblem(lesson), lesson.says("title"), msg("week.lesson-note", number=lesson.number))
        case ClassGame(topic):
            return Face(icon("die"), topic.in_plain_words if topic else msg("week.any-game"), msg("week.game-note"))
        case GroupMeeting(intervention, step):
            group, aim = intervention.group, intervention.aim
            title = msg("week.group-title", name=group.name, skill=SKILLS[aim.skill].title)
            return Face(asking.emblem(SKILLS[aim.skill]), title, aim.title(step))
    return Face(None, "", msg(f"week.no-{slot}"))


def week_table(week: Week, day_in_it: date, today: date) -> Node:
    columns = (_day(week, day, today) for day in days_of_week(day_in_it))
    return el(".week", *columns, key=str(days_of_week(day_in_it)[0]))


def _day(week: Week, day: date, today: date) -> Node:
    heading = el(
        "h3", msg("week.today" if day == today else "week.day", day=day), el("span.note", msg("week.date", day=day))
    )
    draw = _past if day < week.today else _todays if day == week.today else _coming
    cells = (draw(week.entries[day, slot], Cell(day.toordinal(), slot)) for slot in Slot)
    return el("section.day", heading, *cells, marks={"is-today": day == week.today, "is-past": day < week.today})


def _drawn(entry: Entry, slot: Slot) -> list[Node | None]:
    picture, title, note = face_of(entry, slot)
    done = el("span.done-mark", icon("tick"), role="img", aria_label=msg("week.done")) if entry.is_done else None
    words = el("span.entry-words", el("strong", title) if title else None, el("span.note", note))
    return [picture and el("span.entry-picture", picture), words, done]


def _past(entry: Entry, cell: Cell) -> Node:
    return el(".week-slot", el(".planned", *_drawn(entry, cell.slot)) if entry.what else None)


def _coming(entry: Entry, cell: Cell) -> Node:
    button = tool("change", "planned", *_drawn(entry, cell.slot), value=cell, title=msg(f"week.change-{cell.slot}"))
    return el(".week-slot", button, marks={"is-free": not entry.what})


def _todays(entry: Entry, cell: Cell) -> Node:
    if not entry.what:
        return _coming(entry, cell)
    go = None if entry.is_done else el("span.start-mark", icon("play"))
    looks = {"marks": {"go": not entry.is_done}, "data_fullscreen": cell.slot is Slot.ROUTINE}
    start = tool(f"todays-{cell.slot}", "planned", *_drawn(entry, cell.slot), go, **looks)
    change = round_tool("change", msg(f"week.change-{cell.slot}"), "swap", value=cell)
    return el(".week-slot", start, change)
