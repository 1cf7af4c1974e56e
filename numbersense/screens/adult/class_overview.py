"""The first screen of a class's report. It does not scroll, so a long list ends with a way to the rest."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import inf

from numbersense.host import Host
from numbersense.language import Text, Theme, msg, sentences
from numbersense.playing.seats import Seat
from numbersense.records.children import Child
from numbersense.reports import class_summary
from numbersense.reports.child import ChildReport
from numbersense.reports.first_estimate import ENOUGH_FOR_AN_IDEA
from numbersense.reports.school import ClassReport
from numbersense.reports.small_groups import SmallGroup
from numbersense.screens.adult.growth_cards import then_and_now
from numbersense.screens.adult.report_parts import Tab, card, next_card
from numbersense.screens.child.cast import Cast
from numbersense.ui.controls import name_tag, tool
from numbersense.ui.tree import Node, el

MOST_GROUPS, MOST_SKILLS, MOST_IDEAS_IN_FULL = 4, 3, 6
# Room for names, in letters. The space round a name, and its picture, count as some letters too.
A_LINE, A_SHORT_LINE, ROOM_FOR_THE_GROWN = 62, 42, 270
ROUND_A_NAME, A_PICTURE, LONGEST_NAME, AND_MORE = 2, 4, 24, 10


def teach_button(number: int) -> Node:
    """`number` is the group's place in `ClassReport.small_groups`."""
    return tool("teach", "plain", msg("school.teach-group"), value=number)


def short_names(children: Sequence[Child]) -> dict[str, str]:
    """By id: the first name, with an initial or else in full if that is what tells two children apart."""
    forms = {c.id: (c.first_name, f"{c.first_name} {c.family[0]}." if c.family else c.name) for c in children}
    taken = Counter(form for own in forms.values() for form in set(own))
    return {c.id: next((form for form in forms[c.id] if taken[form] == 1), c.name) for c in children}


class Overview:
    def __init__(self, report: ClassReport, host: Host) -> None:
        self.report, self._host, self._cast = report, host, Cast(host.outbox)
        self._names = short_names([own.child for own in report.whole.children])

    def draw(self) -> list[Node | None]:
        report = self.report
        step = next_card(msg("school.next"), report.next_step)
        if report.is_early:
            grown = self._grown(A_LINE) if report.grown else None
            groups = self._group_cards(1) if report.small_groups else []
            return [_side_by_side([self._first_idea(), grown], [*groups, self._learn_more(), step])]
        has_more_to_say = report.not_known_yet or (report.behind and class_summary.how_many_behind(report))
        groups = self._group_cards(MOST_GROUPS - bool(has_more_to_say))
        return [self._middle_child(), _side_by_side(groups, [step, self._grown(ROOM_FOR_THE_GROWN), self._ready()])]

    def _middle_child(self) -> Node | None:
        skills = class_summary.middle_child(self.report)[:MOST_SKILLS]
        return el(".card.typical", el("p", msg("school.middle-child")), *map(then_and_now, skills)) if skills else None

    def _group_cards(self, most: int) -> list[Node | None]:
        """Needs and slips share the rows, and either takes what the other leaves. Everybody who is behind is named."""
        report, numbered = self.report, list(enumerate(self.report.small_groups))
        needs, slips = ([(n, own) for n, own in numbered if bool(own.slip) == kind] for kind in (False, True))
        shown = min(len(needs), max(most - most // 2, most - len(slips)))
        others = [child for _, group in needs[shown:] for child in group.children]
        whole, waiting = class_summary.how_many_behind(report), [] if report.is_early else report.not_known_yet
        behind = card(
            "behind",
            "hand",
            msg("progress.who-needs-help"),
            el("p", whole) if whole else None,
            *(self._group(*each) for each in needs[:shown]),
            self._listed(others, label=msg("school.also")) if others else None,
            self._listed(waiting, A_SHORT_LINE, msg("school.not-known")) if waiting else None,
        )
        rows, more = slips[: most - shown], _more(len(slips) - most + shown)
        shared = card("slips", "again", msg("progress.groups"), *(self._group(*each) for each in rows), beside=more)
        return [behind if needs or not report.is_early else None, shared if slips else None]

    def _group(self, number: int, group: SmallGroup) -> Node:
        title = el("p", el("strong", group.title), " ", el("span.note", "" if group.slip else self._how_far(group)))
        room = A_SHORT_LINE if self.report.is_early else A_LINE
        has_room = sum(self._width(own) + A_PICTURE for own in group.children) <= room
        names = self._listed(group.children, room if group.slip else inf, with_pictures=has_room)
        return el(".small-group", el("div", title, names), teach_button(number))

    def _how_far(self, group: SmallGroup) -> Text:
        (column,) = (own for own in self.report.columns if own.skill is group.skill)
        cells = [column.cells[report.child.id] for report in group.children]
        furthest = max(cell.reach or 0 for cell in cells)
        return msg("school.no-further", reach=furthest) if furthest and all(c.is_under(inf) for c in cells) else ""

    def _grown(self, room: int) -> Node:
        report = self.report
        most_first = sorted(report.grown, key=lambda own: -sum(s.has_grown for s in own.growth.skills.values()))
        words = el("p", class_summary.how_many_grown(report))
        return card("grew", "progress", msg("school.growth"), words, self._listed(most_first, room))

    def _ready(self) -> Node | None:
        ready = self.report.ready_for_more
        return card("ready", "bolt", msg("school.ready"), self._listed(ready, A_LINE - AND_MORE)) if ready else None

    def _first_idea(self) -> Node:
        report, ideas = self.report, class_summary.first_ideas(self.report.children)
        placed = {own.child.id for some in ideas.values() for own in some}
        waiting = [own for own in report.children if own.child.id not in placed]
        room = A_SHORT_LINE if report.grown or len(ideas) > MOST_IDEAS_IN_FULL else inf
        rows = (
            el(f".idea.{own.rough}", el("strong", own.in_words), self._listed(some, room))
            for own, some in ideas.items()
        )
        return card(
            "can-do",
            "star",
            msg("school.first-idea"),
            el("p", sentences(class_summary.so_far(report), msg("school.only-rough") if ideas else None)),
            *rows,
            el("p.note", msg("school.idea-takes", count=ENOUGH_FOR_AN_IDEA)) if waiting else None,
            self._listed(waiting, room, with_pictures=not ideas),
        )

    def _learn_more(self) -> Node:
        ways = el("ul", el("li", msg("school.by-routine")), el("li", msg("school.by-check")))
        return card("learn-more", "lens", msg("school.learn-more"), ways)

    def _listed(
        self, children: Sequence[ChildReport], room: float = inf, label: Text = "", with_pictures: bool = False
    ) -> Node:
        ends = list(accumulate(map(self._width, children)))
        shown = children if max(ends, default=0) <= room else children[: max(1, bisect(ends, room - AND_MORE))]
        names = (self._name(own.child, with_pictures) for own in shown)
        return el(".name-list", el("span", label) if label else None, *names, _more(len(children) - len(shown)))

    def _width(self, report: ChildReport) -> int:
        return min(len(self._names[report.child.id]), LONGEST_NAME) + ROUND_A_NAME

    def _name(self, child: Child, with_picture: bool) -> Node:
        picture = self._cast.thumbnail(Seat.of(child, self._host.viewer), Theme.GENTLE) if with_picture else None
        return tool("child", "link", picture, name_tag(self._names[child.id]), value=child.id, title=child.name)


def _side_by_side(first: list[Node | None], second: list[Node | None]) -> Node:
    return el(".the-point", el(".stack", *first), el(".stack", *second))


def _more(count: int) -> Node | None:
    return tool("tab", "link.more", msg("school.and-more", count=count), value=Tab.GROUPS) if count > 0 else None
