"""What a child can do now, and their reach over time."""

from numbersense.language import listed, msg
from numbersense.reports.child import ChildReport
from numbersense.reports.growth import SkillGrowth
from numbersense.reports.summary import most_telling
from numbersense.reports.timeline import Timeline, timelines
from numbersense.screens.adult.report_parts import card
from numbersense.ui.tree import Node, el

MOST_SENTENCES, MOST_CHARTS = 4, 8
WIDTH, HEIGHT, SIDE, TOP, FLOOR = 220, 104, 42, 12, 82


def can_do(report: ChildReport) -> Node:
    """A skill that has grown gets its line, and takes the room of two that have not."""
    telling = most_telling(report)
    lines = {own.growth.skill: own for own in timelines(report, MOST_SENTENCES) if own.growth.has_grown}
    entries = [
        el(
            "li",
            then_and_now(growth),
            _line(lines[growth.skill]) if growth.skill in lines else None,
        )
        for growth in telling[: MOST_SENTENCES + max(0, MOST_SENTENCES - len(lines))]
    ]
    body = el("ul", *entries) if entries else el("p", msg("growth.unknown"))
    return card("can-do", "star", msg("progress.can-do"), body)


def then_and_now(growth: SkillGrowth) -> Node:
    return el("p.then-and-now", el("strong", growth.now_in_words), " ", el("span", growth.then_in_words))


def reach_over_time(report: ChildReport) -> Node | None:
    if not (found := timelines(report, MOST_CHARTS)):
        return None
    charts = el(".reaches", *map(_chart, found))
    return el(".card", el("h3", msg("chart.reach")), charts, el("p.note", msg("chart.about-reach")))


def _chart(timeline: Timeline) -> Node:
    title = el("p", el("strong", timeline.growth.skill.title), el("span.note", timeline.verdict))
    return el("div", title, _line(timeline), marks={"grown": timeline.growth.has_grown})


def _line(timeline: Timeline) -> Node:
    line = [(round(x, 1), round(y, 1)) for x, y in timeline.line(SIDE, FLOOR, WIDTH - 2 * SIDE, FLOOR - TOP)]
    path = " ".join(f"{x},{y}" for x, y in line)
    shapes = [
        el("polygon", points=f"{SIDE},{FLOOR} {path} {WIDTH - SIDE},{FLOOR}"),
        el("path.grid-line", d=f"M0 {FLOOR}H{WIDTH}"),
        el("polyline", points=path),
    ]
    for end, label_x in ((0, SIDE / 2 - 2), (-1, WIDTH - SIDE / 2 + 2)):
        (x, y), point = line[end], timeline.points[end]
        shapes += [
            el("circle", cx=x, cy=y, r=4),
            el("text.reach", point.reach, x=label_x, y=min(y + 6, FLOOR - 4)),
            el("text", msg("chart.day", day=point.day), x=x, y=FLOOR + 17),
        ]
    spoken = (msg("common.labelled", label=msg("chart.day", day=day), value=n) for day, n in timeline.points)
    in_words = listed(spoken, msg("chart.between-bars"))
    marks = {"grown": timeline.growth.has_grown}
    return el("svg.chart.line", *shapes, marks=marks, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=in_words)
