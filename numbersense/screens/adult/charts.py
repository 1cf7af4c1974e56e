"""Charts for reports. Each carries its figures as text too."""

from numbersense.language import Message, listed, msg
from numbersense.reports.scores import Score, Trend
from numbersense.ui.tree import Node, el

WIDTH, HEIGHT, TOP, FLOOR = 760, 190, 24, 160
ROOM_FOR_A_SCORE = 70  # a column narrower than this is labelled with a percentage instead


def bar(score: Score) -> Node:
    track = None
    if score.asked:
        track = el(".track", el(".fill", style=f"width:{score.percent}%"), marks={"few": score.rests_on_few})
    return el(".score", track, el("span", score.in_full))


def over_time(trend: Trend) -> Node:
    """A column chart of scores. Each column is labelled, so there are no grid lines to cross the labels."""
    step, spoken = min(110, WIDTH / max(1, len(trend.steps))), []
    shapes = [el("path.grid-line", d=f"M0 {FLOOR}H{WIDTH}")]
    for index, (day, score) in enumerate(trend.steps):
        x, label = step * (index + 0.5), msg("chart.day", day=day)
        shapes.append(el("text", label, x=x, y=FLOOR + 20))
        if score.asked:
            shapes += _column(score, x, step)
            spoken.append(msg("common.labelled", label=label, value=score.brief))
    in_words = listed(spoken, msg("chart.between-bars"))
    return el(
        ".card",
        el("h3", _heading(trend)),
        el("svg.chart", *shapes, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=in_words),
        el("p.note", msg("chart.note")),
    )


def _column(score: Score, x: float, step: float) -> list[Node]:
    height = max(2, score.share * (FLOOR - TOP))
    column = el(
        "rect.column",
        el("title", score.in_full),
        marks={"few": score.rests_on_few},
        x=x - step * 0.32,
        y=FLOOR - height,
        width=step * 0.64,
        height=height,
        rx=3,
    )
    figure = (
        score.brief if step > ROOM_FOR_A_SCORE or score.rests_on_few else msg("chart.percent", percent=score.percent)
    )
    return [column, el("text", figure, x=x, y=FLOOR - height - 6)]


def _heading(trend: Trend) -> Message:
    if trend.days_a_step == 1:
        return msg("chart.each-day")
    return msg("chart.each-week", weeks=trend.days_a_step // 7)
