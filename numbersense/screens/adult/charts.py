"""Charts for reports. Each carries its figures as text too."""

from numbersense.reports.scores import ENOUGH_FOR_A_PERCENTAGE, Score, Trend
from numbersense.ui.tree import Node, el

WIDTH, HEIGHT, TOP, FLOOR = 760, 190, 24, 160


def bar(score: Score) -> Node:
    fill = el(".fill", style=f"width:{score.share:.0%}") if score.asked else None
    track = el(f".track.{'few' * (score.asked < ENOUGH_FOR_A_PERCENTAGE)}", fill) if fill else None
    return el(".score", track, el("span", str(score)))


def over_time(trend: Trend) -> Node:
    step, marks, spoken = min(110, (WIDTH - 50) / max(1, len(trend.steps))), [], []
    for share in (0, 0.5, 1):
        y = FLOOR - share * (FLOOR - TOP)
        marks += [el("path.grid-line", d=f"M46 {y}H{WIDTH}"), el("text", f"{share:.0%}", x=20, y=y + 4)]
    for index, (day, score) in enumerate(trend.steps):
        x, label = 50 + step * (index + 0.5), f"{day.day} {day:%b}"
        marks.append(el("text", label, x=x, y=FLOOR + 20))
        if score.asked:
            height = max(2, score.share * (FLOOR - TOP))
            look = f"rect.column.{'few' * (score.asked < ENOUGH_FOR_A_PERCENTAGE)}"
            figure = score.brief if step > 70 or score.asked < ENOUGH_FOR_A_PERCENTAGE else f"{score.share:.0%}"
            marks.append(
                el(
                    look,
                    el("title", str(score)),
                    x=x - step * 0.32,
                    y=FLOOR - height,
                    width=step * 0.64,
                    height=height,
                    rx=3,
                )
            )
            marks.append(el("text", figure, x=x, y=FLOOR - height - 6))
            spoken.append(f"{label}: {score.brief}")
    unit = {1: "day", 7: "week"}.get(trend.days_a_step, f"{trend.days_a_step // 7} weeks")
    return el(
        ".card",
        el("h3", f"Right first time, each {unit}"),
        el("svg.chart", *marks, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label="; ".join(spoken)),
        el(
            "p.note",
            "Questions get harder as a child improves, aiming at four in five right, so growth shows in the "
            "levels. Pale bars rest on fewer than ten answers.",
        ),
    )
