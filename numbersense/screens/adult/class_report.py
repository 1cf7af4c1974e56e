"""A class's progress, for the teacher."""

from collections.abc import Iterable

from numbersense.reports.child import ChildReport, hardest_facts
from numbersense.reports.school import ClassReport
from numbersense.screens.adult import charts
from numbersense.screens.adult.child_report import facts_list, status
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import figures, tool
from numbersense.ui.tree import Node, el


def _link(report: ChildReport) -> Node:
    return tool("child", "link", el("bdi", report.child.name), value=report.child.id)


def _group(title: str, members: Iterable[ChildReport], advice: str = "") -> Node:
    return el(
        ".group", el("strong", title), el(".links", *map(_link, members)), advice and el("p.note", f"Try: {advice}")
    )


def class_page(report: ClassReport) -> list[Node | None]:
    helping = [_group(SKILLS[name].title, group) for name, group in report.needing_help.items()]
    slips = [
        _group(SKILLS[name].says(f"group-{slip.key}"), group, SKILLS[name].says(f"remedy-{slip.key}"))
        for name, slip, group in report.sharing_a_slip
    ]
    asked = [name for name in SKILLS if report.score(name).asked]
    rows: list[list[Node | str]] = [
        [
            _link(child),
            *(
                status(s, s.score.brief)
                if (s := child.skills[name]).attempts
                else el("span.note", "–", title=s.score.brief)
                for name in asked
            ),
        ]
        for child in report.children
    ]
    rows.append(["Whole class", *(str(report.score(name)) for name in asked)])
    unasked = ", ".join(str(skill.title) for name, skill in SKILLS.items() if name not in asked)
    glance = el(
        ".card",
        el("h3", "At a glance"),
        el(
            "p.note",
            "Right first time. – not asked yet. ★ mastered. ! needs help: half or fewer of the last five to eight "
            "right; it clears after four right in a row.",
        ),
        el(
            ".scrolls",
            figures(["Child", *(SKILLS[name].title for name in asked)], rows, "glance"),
            tabindex=0,
            role="group",
            aria_label="Children by skills",
        ),
        unasked and el("p.note", f"Not asked yet: {unasked}."),
    )
    return [
        el("p.status.needs.aside", "Names and scores: keep this page off the projector"),
        el("p.done", f"Not counted yet: {report.unmarked} waiting in “Mark answers”.") if report.unmarked else None,
        el(
            ".cards",
            el(
                ".card",
                el("h3", "Who needs help"),
                *(helping or [el("p", "Nobody, on the answers so far. It takes five answers in a skill to tell.")]),
            ),
            el(
                ".card",
                el("h3", "Small groups who share a slip"),
                *(slips or [el("p", "No pattern has repeated yet.")]),
            ),
            el(".card", el("h3", "The hardest facts"), facts_list(hardest_facts(report.children, 8))),
        ),
        glance,
        charts.over_time(report.trend) if asked else None,
    ]
