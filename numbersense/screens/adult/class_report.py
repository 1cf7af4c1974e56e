"""A class's progress, for the teacher."""

from collections.abc import Iterable

from numbersense.language import Text, listed, msg
from numbersense.reports import class_summary
from numbersense.reports.child import ChildReport, SkillReport, hardest_facts
from numbersense.reports.school import ClassReport
from numbersense.screens.adult import charts
from numbersense.screens.adult.child_report import facts_list, status
from numbersense.screens.adult.class_grid import grid_card, link
from numbersense.screens.adult.course import step_details
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import figures
from numbersense.ui.tree import Content, Node, el

FILLS_A_COLUMN = 7  # this many children who need help fill the first column
MOST_COLUMNS = 9  # more skills than this would not fit, so they are split into two grids


def class_page(report: ClassReport) -> list[Node | None]:
    helping = [_group(SKILLS[name].title, group) for name, group in report.needing_help.items()]
    slips = [
        _group(skill.says(f"group-{slip.key}"), group, skill.says(f"remedy-{slip.key}"))
        for skill, slip, group in report.sharing_a_slip
    ]
    asked = [name for name in SKILLS if report.score(name).asked]
    details = (
        _groups_card(msg("school.stuck"), helping, msg("progress.nobody-needs-help")),
        _groups_card(msg("progress.groups"), slips, msg("progress.no-groups")),
        el(".card", el("h3", msg("progress.hardest")), facts_list(hardest_facts(report.children, 8), report.children)),
    )
    return [
        el("p.status.needs.aside", msg("progress.private")),
        el("p.done", msg("progress.unmarked", count=report.unmarked)) if report.unmarked else None,
        _summary(report),
        _growth(report),
        grid_card(report),
        *((el(".cards", *details), _scores_card(report, asked), charts.over_time(report.trend)) if asked else ()),
    ]


def _summary(report: ClassReport) -> Node:
    ready = el(".links", *map(link, report.ready_for_more))
    beside = (
        el(".card.next", el("h3", msg("school.next")), *step_details(report.next_step)),
        el(".card", el("h3", msg("school.gap")), el("p", class_summary.gap_to_watch(report))),
        el(
            ".card",
            _counted(msg("school.ready"), report.ready_for_more),
            el("p", class_summary.how_many_ahead(report)),
            ready,
        ),
    )
    return el(
        ".the-point", _behind(report), el(".beside", *beside), marks={"short-list": len(report.behind) < FILLS_A_COLUMN}
    )


def _growth(report: ClassReport) -> Node:
    """This card takes the page's full width, because it may name the whole class."""
    heading, words = _counted(msg("school.growth"), report.grown), class_summary.how_many_grown(report)
    return el(".card", heading, el("p", words), el(".links", *map(link, report.grown)) if report.grown else None)


def _counted(title: Text, children: list[ChildReport]) -> Node:
    return el("h3.counted", el("span.how-many", len(children)) if children else None, title)


def _behind(report: ClassReport) -> Node:
    whole, unknown = class_summary.how_many_behind(report), report.not_known_yet if report.known else []
    named = (el("li", link(child), el("span", class_summary.why_behind(report, child))) for child in report.behind)
    return el(
        ".card.behind",
        _counted(msg("progress.who-needs-help"), report.behind),
        el("p", whole) if whole else None,
        el("ul.reasons", *named) if report.behind else None,
        el(".links", el("span", msg("school.not-known")), *map(link, unknown)) if unknown else None,
        el("p.note", class_summary.who_is_named(report)),
    )


def _group(title: Text, members: Iterable[ChildReport], remedy: Text = "") -> Node:
    advice = el("p.note", msg("progress.try", remedy=remedy)) if remedy else None
    return el(".group", el("strong", title), el(".links", *map(link, members)), advice)


def _groups_card(title: Text, groups: list[Node], if_none: Text) -> Node:
    return el(".card", el("h3", title), *(groups or [el("p", if_none)]))


def _grid(report: ClassReport, names: list[str]) -> Node:
    rows: list[list[Content]] = [
        [link(child), *(_cell(child.skills[name]) for name in names)] for child in report.children
    ]
    rows.append([msg("progress.whole-class"), *(report.score(name).in_full for name in names)])
    return figures([msg("progress.child"), *(SKILLS[name].title for name in names)], rows, "glance")


def _scores_card(report: ClassReport, asked: list[str]) -> Node:
    middle = (len(asked) + 1) // 2
    parts = [asked] if len(asked) <= MOST_COLUMNS else [asked[:middle], asked[middle:]]
    unasked = [skill.title for name, skill in SKILLS.items() if name not in asked]
    return el(
        ".card",
        el("h3", msg("progress.glance")),
        el("p.note", msg("progress.legend")),
        el(
            ".scrolls",
            *(_grid(report, names) for names in parts),
            tabindex=0,
            role="group",
            aria_label=msg("progress.grid"),
        ),
        el("p.note", msg("progress.not-asked", skills=listed(unasked))) if unasked else None,
    )


def _cell(skill: SkillReport) -> Node:
    return status(skill, skill.score.brief) if skill.attempts else el("span.note", "–", title=skill.score.brief)
