"""Reach over time, laid out for a picture on screen or on paper."""

from datetime import date
from typing import NamedTuple

from numbersense.language import Message, msg
from numbersense.reports.child import ChildReport
from numbersense.reports.growth import CLEARLY_MORE, SkillGrowth, up_to
from numbersense.reports.summary import most_telling
from numbersense.tutor.learner.reach import reach

MOST_STEPS, LEAST_STEP = 6, 7  # the most segments in a line, and the fewest days in one
LEAST_TOP = 8  # the lowest top of the scale; without it, a wobble between 2 and 3 would fill the picture


class Point(NamedTuple):
    day: date
    reach: int


class Timeline(NamedTuple):
    growth: SkillGrowth
    points: list[Point]  # from then to now

    @property
    def verdict(self) -> Message:
        if self.growth.has_grown:
            return msg("chart.grown")
        looks_like_it = self.points[-1].reach >= CLEARLY_MORE * self.points[0].reach
        return msg("chart.not-sure" if looks_like_it else "chart.not-clear")

    def line(self, left: float, floor: float, width: float, height: float) -> list[tuple[float, float]]:
        """The points' coordinates. The floor is a reach of zero, so that twice as high means twice as far."""
        first, last = self.points[0].day, self.points[-1].day
        top = max(LEAST_TOP, *(point.reach for point in self.points))
        return [(left + width * ((day - first) / (last - first)), floor - height * n / top) for day, n in self.points]


def timelines(report: ChildReport, most: int) -> list[Timeline]:
    found = (_timeline(report, growth) for growth in most_telling(report))
    return [timeline for timeline in found if timeline][:most]


def _timeline(report: ChildReport, growth: SkillGrowth) -> Timeline | None:
    if not (growth.since and growth.then and growth.latest and growth.now) or growth.latest <= growth.since:
        return None
    name = growth.skill.name
    history = report.skills[name].history
    span = growth.latest - growth.since
    steps = min(MOST_STEPS, span.days // LEAST_STEP)
    between = (growth.since + span * step / steps for step in range(1, steps))
    points = [Point(day, n) for day in between if (n := reach(name, up_to(day, history)))]
    return Timeline(growth, [Point(growth.since, growth.then), *points, Point(growth.latest, growth.now)])
