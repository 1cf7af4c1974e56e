"""The main points of a child's report, in the same words on screen, on paper and in a terminal."""

from operator import attrgetter

from numbersense.language import Message, Text, listed, msg
from numbersense.reports.attainment import ENOUGH_ANSWERS
from numbersense.reports.child import ChildReport, Status
from numbersense.reports.growth import SkillGrowth

MOST_IN_A_HEADLINE = 2  # the most skills that a headline names
MOST_STUCK = 4


def headline(report: ChildReport) -> Message:
    name, growth = report.child.given, report.growth
    if grown := [skill for skill in growth.skills.values() if skill.has_grown]:
        return msg("growth.grown", name=name, count=len(grown), **min(grown, key=attrgetter("since")).when)
    if not report.score.asked:
        return msg("growth.no-answers", name=name)
    if mastered := [own.skill.title for own in report.skills.values() if own.status is Status.MASTERED]:
        return msg("growth.mastered", name=name, count=len(mastered), skill=mastered[0])
    if stuck := _stuck(report):
        return msg("growth.finds-hard", name=name, skills=listed(stuck[:MOST_IN_A_HEADLINE]))
    can_compare = any(skill.then for skill in growth.skills.values())
    return msg("growth.not-clear" if can_compare else "growth.too-soon", name=name)


def most_telling(report: ChildReport) -> list[SkillGrowth]:
    """The period's skills whose reach is known: those that have grown, and then those with the most answers."""
    known = [report.growth.skills[name] for name, own in report.skills.items() if own.attempts and own.is_shown]
    return sorted(known, key=lambda own: (not own.has_grown, -report.skills[own.skill.name].score.asked))


def is_early(report: ChildReport) -> bool:
    return report.score.asked < ENOUGH_ANSWERS


def needs_help(report: ChildReport) -> Message | None:
    titles = _stuck(report)[:MOST_STUCK]
    return msg("growth.needs-help", skills=listed(titles)) if titles else None


def _stuck(report: ChildReport) -> list[Message]:
    return [own.skill.title for own in report.skills.values() if own.status is Status.NEEDS_HELP]


def in_lines(report: ChildReport) -> list[Text]:
    """The summary as lines for a terminal."""
    return [
        headline(report),
        *(growth.can_do for growth in most_telling(report)),
        *filter(None, [report.way_of_adding]),
    ]
