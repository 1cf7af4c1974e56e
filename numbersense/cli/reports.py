"""A child's or a class's report, as lines for a terminal."""

from collections.abc import Sequence

from numbersense.language import Text, listed, msg
from numbersense.reports import class_summary
from numbersense.reports.child import ChildReport, Status, tell
from numbersense.reports.grid import Mark
from numbersense.reports.school import ClassReport
from numbersense.reports.summary import in_lines

NAME_WIDTH, SKILL_WIDTH, SCORE_WIDTH, LEVEL_WIDTH = 28, 18, 22, 10
CELL_WIDTH, SIGNS = 6, {Mark.MEETS: "*", Mark.BELOW: "!"}  # ASCII, which any terminal can show


def print_class(report: ClassReport) -> None:
    print(msg("command.class-heading", room=report.title))
    scores = _column([child.score.in_full for child in report.children], SCORE_WIDTH)
    for child, score in zip(report.children, scores, strict=True):
        hard = [s.skill.title for s in child.skills.values() if s.status is Status.NEEDS_HELP]
        needs = msg("command.needs-help", skills=listed(hard)) if hard else ""
        print(f"  {child.child.name:<{NAME_WIDTH}}{score}{needs}".rstrip())
    if report.known:
        _print_grid(report)
    print("", msg("progress.who-needs-help"), *(f"  {line}" for line in class_summary.who_needs_help(report)), sep="\n")
    print("", *class_summary.the_rest(report), sep="\n")


def _print_grid(report: ClassReport) -> None:
    """The skills are numbered, because their titles are too wide to head sixteen columns."""
    print("", msg("common.labelled", label=msg("school.grid"), value=class_summary.year_of(report.room.year)), sep="\n")
    for number, column in enumerate(report.asked_columns, 1):
        title, standard = column.skill.title, column.standard
        expects = standard and msg("school.expects", skill=title, reach=standard.reach, code=standard.code)
        print(f"  {number:>2} {expects or title}")
    rows = [("", [str(number + 1) for number in range(len(report.asked_columns))])]
    for child in report.children:
        cells = (column.cells[child.child.id] for column in report.asked_columns)
        rows.append((child.child.name, [SIGNS.get(cell.mark, "") + cell.figure for cell in cells]))
    for name, (_, figures) in zip(_column([name for name, _ in rows], 0), rows, strict=True):
        print(f"  {name}{''.join(figure.rjust(CELL_WIDTH) for figure in figures)}")
    print(*(f"  {SIGNS[mark]} {words}" for mark, words in class_summary.legend(report).items()), sep="\n")
    print(f"  {class_summary.about_the_grid(report)}")


def print_child(report: ChildReport) -> None:
    print(msg("command.child-heading", child=report.child.label, score=report.score.in_full))
    print(*in_lines(report), sep="\n")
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
    """Pads the cells to one width, which grows for a language with longer words."""
    shown = list(map(str, cells))
    width = max([least_width, *(len(cell) + 1 for cell in shown)])
    return [cell.ljust(width) for cell in shown]
