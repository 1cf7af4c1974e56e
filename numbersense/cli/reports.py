"""A child's or a class's report, as lines for a terminal."""

from collections.abc import Sequence

from numbersense.language import Text, listed, msg
from numbersense.reports.child import ChildReport, Status, tell
from numbersense.reports.school import ClassReport

NAME_WIDTH, SKILL_WIDTH, SCORE_WIDTH, LEVEL_WIDTH = 28, 18, 22, 10


def print_class(report: ClassReport) -> None:
    print(msg("command.class-heading", room=report.room.name))
    scores = _column([child.score.in_full for child in report.children], SCORE_WIDTH)
    for child, score in zip(report.children, scores, strict=True):
        hard = [s.skill.title for s in child.skills.values() if s.status is Status.NEEDS_HELP]
        needs = msg("command.needs-help", skills=listed(hard)) if hard else ""
        print(f"  {child.child.name:<{NAME_WIDTH}}{score}{needs}".rstrip())


def print_child(report: ChildReport) -> None:
    print(msg("command.child-heading", child=report.child.label, score=report.score.in_full))
    skills = report.skills.values()
    columns = (
        _column([s.skill.title for s in skills], SKILL_WIDTH),
        _column([s.score.in_full for s in skills], SCORE_WIDTH),
        _column([msg("command.level", level=s.level) if s.attempts else "" for s in skills], LEVEL_WIDTH),
        [s.status.label if s.attempts else "" for s in skills],
    )
    for title, score, level, status in zip(*columns, strict=True):
        print(f"  {title}{score}{level}{status}".rstrip())
    for habit in report.habits:
        print(tell(habit, report.child.name))
    print(msg("command.next", step=report.next_step.title), report.next_step.reason, sep="\n")


def _column(cells: Sequence[Text], least_width: int) -> list[str]:
    """It widens for a language with longer words."""
    shown = list(map(str, cells))
    width = max([least_width, *(len(cell) + 1 for cell in shown)])
    return [cell.ljust(width) for cell in shown]
