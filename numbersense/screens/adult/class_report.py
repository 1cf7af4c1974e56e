"""A class's progress, for the teacher."""

from numbersense.host import Host
from numbersense.language import listed, msg
from numbersense.reports import class_summary
from numbersense.reports.child import ChildReport, SkillReport, hardest_facts
from numbersense.reports.first_estimate import first_estimate
from numbersense.reports.school import ClassReport
from numbersense.reports.small_groups import SmallGroup
from numbersense.screens.adult import charts
from numbersense.screens.adult.child_report import facts_list, status
from numbersense.screens.adult.class_grid import grid_card
from numbersense.screens.adult.class_overview import Overview, teach_button
from numbersense.screens.adult.report_parts import Tab, Tabs, card, link
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import figures
from numbersense.ui.tree import Content, Node, el

MOST_COLUMNS = 9  # more skills than this would not fit, so they are split into two grids
MOST_HARD_FACTS = 8


def class_tabs(report: ClassReport, host: Host) -> Tabs:
    """A tab is offered once it has something to show."""
    tabs: Tabs = {Tab.SUMMARY: Overview(report, host).draw}
    if report.known or report.small_groups or any(map(first_estimate, report.children)):
        tabs[Tab.GROUPS] = lambda: _in_full(report)
    if report.known:
        tabs[Tab.SKILLS] = lambda: [grid_card(report)]
    if asked := [name for name in SKILLS if report.score(name).asked]:
        tabs[Tab.SCORES] = lambda: [_scores_card(report, asked), _hardest(report), charts.over_time(report.trend)]
    return tabs


def _in_full(report: ClassReport) -> list[Node | None]:
    """Every group and every name, with the reasons."""
    whole, waiting = class_summary.how_many_behind(report), report.not_known_yet
    if not report.known and not report.small_groups:
        return [_not_known(waiting)]
    groups = (_group(report, group, number) for number, group in enumerate(report.small_groups))
    rule = el("p.note", class_summary.who_is_named(report))
    ready = el("p", class_summary.how_many_ahead(report)), _links(report.ready_for_more)
    return [
        card("behind", "hand", msg("progress.who-needs-help"), el("p", whole) if whole else None, *groups, rule),
        el(
            ".cards",
            card("gap", "lens", msg("school.gap"), el("p", class_summary.gap_to_watch(report))),
            card("ready", "bolt", msg("school.ready"), *ready),
        ),
        card(
            "grew",
            "progress",
            msg("school.growth"),
            el("p", class_summary.how_many_grown(report)),
            _links(report.grown),
        ),
        _not_known(waiting) if waiting else None,
    ]


def _not_known(waiting: list[ChildReport]) -> Node:
    ideas = class_summary.first_ideas(waiting).items()
    rows = [el(f".idea.{own.rough}", el("strong", own.in_words), _links(some)) for own, some in ideas]
    others = [child for child in waiting if not first_estimate(child)]
    warning = el("p.note", msg("school.only-rough")) if rows else None
    return el(".card", el("p", msg("school.not-known")), _links(others), warning, *rows)


def _links(children: list[ChildReport]) -> Node:
    return el(".links", *map(link, children))


def _group(report: ClassReport, group: SmallGroup, number: int) -> Node:
    reasons = (el("li", link(child), el("span", class_summary.why_behind(report, child))) for child in group.children)
    who = _links(group.children) if group.slip else el("ul.reasons", *reasons)
    advice = el("p.note", msg("progress.try", remedy=group.advice))
    return el(".small-group", el("div", el("strong", group.title), who, advice), teach_button(number))


def _hardest(report: ClassReport) -> Node:
    facts = hardest_facts(report.children, MOST_HARD_FACTS)
    return el(".card", el("h3", msg("progress.hardest")), facts_list(facts, report.children))


def _grid(report: ClassReport, names: list[str]) -> Node:
    rows: list[list[Content]] = [
        [link(child), *(_cell(child.skills[name]) for name in names)] for child in report.children
    ]
    rows.append([msg("progress.together"), *(report.score(name).in_full for name in names)])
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
