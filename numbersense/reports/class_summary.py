"""What a class's report says in words, the same on screen, on paper and in a terminal."""

from collections import Counter
from dataclasses import replace
from statistics import median, median_low

from numbersense.core.years import Year
from numbersense.language import Text, listed, msg, sentences
from numbersense.reports.attainment import ENOUGH_ANSWERS
from numbersense.reports.child import ChildReport
from numbersense.reports.first_estimate import FirstEstimate, first_estimate
from numbersense.reports.grid import Column, Gap, Mark, gaps
from numbersense.reports.growth import SkillGrowth
from numbersense.reports.needs import FEWEST_TO_COMPARE
from numbersense.reports.school import ClassReport
from numbersense.reports.scores import total
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.standards import Standard

MOST_REASONS, MOST_EXPLAINED = 2, 10
WIDESPREAD = 1 / 3  # a gap is widespread if this share of the class has it


def who_needs_help(report: ClassReport) -> list[Text]:
    """Who needs help and why, as plain paragraphs for paper and the terminal."""
    if not report.known:
        ideas = first_ideas(report.children)
        rough = (msg("school.named", name=own.in_words, why=_names(some)) for own, some in ideas.items())
        warning = msg("school.only-rough") if ideas else None
        return [sentences(how_many_behind(report), so_far(report), warning), *rough]
    first, rest = report.behind[:MOST_EXPLAINED], report.behind[MOST_EXPLAINED:]
    reasons = (msg("school.named", name=child.child.name, why=why_behind(report, child)) for child in first)
    waiting = report.not_known_yet
    unknown = sentences(msg("school.not-known"), _names(waiting)) if waiting else ""
    return list(filter(None, (how_many_behind(report), *reasons, _names(rest), unknown)))


def the_rest(report: ClassReport) -> list[Text]:
    parts = (
        (msg("school.ready"), sentences(how_many_ahead(report), _names(report.ready_for_more))),
        (msg("school.growth"), sentences(how_many_grown(report), _names(report.grown))),
        (msg("school.gap" if report.known else "school.learn-more"), gap_to_watch(report)),
        (msg("school.next"), msg("step.with-reason", step=report.next_step.title, reason=report.next_step.reason)),
    )
    return [msg("school.named", name=heading, why=words) for heading, words in parts]


def _names(children: list[ChildReport]) -> Text:
    return listed(report.child.name for report in children)


def year_of(year: Year | None) -> Text:
    return msg("school.year-of", year=year.label, curriculum=year.curriculum.label) if year else msg("school.no-year")


def how_many_behind(report: ClassReport) -> Text:
    """A sentence on how many children are behind. It is empty if the list of names says it all."""
    year, short = report.room.year, report.needs.short
    if not report.known:
        return msg("school.too-soon", count=ENOUGH_ANSWERS)
    if year and len(short) > len(report.behind):
        values = {"count": len(short), "known": len(report.known)}
        earlier = year.curriculum.years[year.stage - 1].label
        is_most = not report.part_of and 2 * len(short) > len(report.known)
        key = "school.most-are-short" if is_most else "school.more-are-short"
        return sentences(msg(key, year=earlier, **values), msg("school.furthest") if report.behind else None)
    return "" if report.behind else msg("school.nobody-behind")


def how_many_ahead(report: ClassReport) -> Text:
    year, count = report.room.year, len(report.meeting)
    if not report.known:
        return msg("school.not-yet")
    if year:
        return msg("school.meeting", count=count, known=len(report.known), year=year.label)
    return msg("school.above-the-class" if report.ready_for_more else "school.nobody-ahead")


def why_behind(report: ClassReport, child: ChildReport) -> Text:
    if found := gaps(report.columns, child.child.id):
        return sentences(*map(_gap_in_words, found))
    if len(report.whole.known) < FEWEST_TO_COMPARE:  # the class has no middle yet
        missed = [own for own in child.skills.values() if own.score.right < own.score.asked]
        worst = sorted(missed, key=lambda own: own.score.right - own.score.asked)[:MOST_REASONS]
        return sentences(*(msg("school.gap-in-answers", skill=s.skill.title, score=s.score.brief) for s in worst))
    middle = median(own.sums for own in report.whole.known.values())
    return msg("school.gap-overall", reach=round(report.known[child.child.id].sums), expected=round(middle))


def _gap_in_words(gap: Gap) -> Text:
    skill, reach, expected = gap.skill.title, gap.reach, gap.expected
    if gap.standard:
        return msg("school.gap-from-standard", skill=skill, reach=reach, expected=expected, code=gap.standard.code)
    return msg("school.gap-from-class", skill=skill, reach=reach, expected=expected)


def so_far(report: ClassReport) -> Text:
    score, most = total(child.score for child in report.children), max(SKILLS, key=lambda s: report.score(s).asked)
    if not score.asked:
        return msg("school.no-answers")
    return msg("school.so-far", right=score.right, asked=score.asked, skill=SKILLS[most].title)


def first_ideas(children: list[ChildReport]) -> dict[FirstEstimate, list[ChildReport]]:
    """The children who share each rough estimate, the weakest first."""
    alike: dict[FirstEstimate, list[ChildReport]] = {}
    for child in children:
        if estimate := first_estimate(child):
            alike.setdefault(estimate, []).append(child)
    return dict(sorted(alike.items()))


def middle_child(report: ClassReport) -> list[SkillGrowth]:
    """The median reach in each skill that is known for most, the most asked first. It has grown only if many have."""
    found = []
    for column in sorted(report.columns, key=lambda column: -report.score(column.skill.name).asked):
        reaches = [cell.reach for cell in column.cells.values() if cell.reach is not None]
        if 2 * len(reaches) <= len(report.children) or not (now := median_low(reaches)):
            continue
        own = [child.growth.skills[column.skill.name] for child in report.children]
        grown = [each for each in own if each.has_grown]
        if len(grown) >= WIDESPREAD * len(own) and (then := median_low(each.then for each in own if each.then)) < now:
            found.append(replace(grown[0], then=then, now=now))
        else:
            found.append(SkillGrowth(column.skill, now=now))
    return found


def how_many_grown(report: ClassReport) -> Text:
    grown = report.grown
    if not grown:
        return msg("school.nobody-grown")
    skills = Counter(own.skill for child in grown for own in child.growth.skills.values() if own.has_grown)
    most = listed((skill.title for skill, _ in skills.most_common(2)), msg("school.between-skills"))
    return msg("school.grown", count=len(grown), children=len(report.children), skills=most)


def gap_to_watch(report: ClassReport) -> Text:
    """A gap that many have from an earlier year, or else the nearest standard that many have yet to meet."""
    if not report.known:
        return sentences(msg("school.by-routine"), msg("school.by-check"))
    gap = max(report.columns, key=lambda column: column.marked(Mark.BELOW))
    if not report.room.year:
        count = gap.marked(Mark.BELOW)
        return msg("school.teach-a-group", skill=gap.skill.title, count=count) if count else msg("school.no-gap")
    expected = [(column, column.standard) for column in report.columns if column.standard]
    unasked = [column.skill.title for column, _ in expected if not column.is_asked]
    also = msg("progress.not-asked", skills=listed(unasked)) if unasked else None
    many = WIDESPREAD * len(report.known)
    if gap.earlier and gap.marked(Mark.BELOW) >= many:
        column, standard = gap, gap.earlier
    elif unmet := [(column, standard) for column, standard in expected if _lacking(column, standard)]:
        column, standard = max(unmet, key=lambda u: (_lacking(*u) >= many, (u[0].middle or 0) / u[1].reach))
    else:
        return also or msg("school.all-met")
    values = {"reach": standard.reach, "count": _lacking(column, standard)}
    return sentences(msg("school.teach", skill=column.skill.title, code=standard.code, **values), also)


def _lacking(column: Column, standard: Standard) -> int:
    return sum(cell.reach is not None and cell.reach < standard.least for cell in column.cells.values())


def who_is_named(report: ClassReport) -> Text:
    year = report.room.year
    if not year:
        return msg("school.rule-no-year")
    if not year.stage:
        return msg("school.rule-first-year", year=year.label)
    return msg("school.rule", year=year.label, earlier=year.curriculum.years[year.stage - 1].label)


def legend(report: ClassReport) -> dict[Mark, Text]:
    year = report.room.year
    if not year:
        return {Mark.BELOW: msg("school.below-the-class")}
    if not year.stage:
        return {Mark.MEETS: msg("school.meets")}
    return {Mark.MEETS: msg("school.meets"), Mark.BELOW: msg("school.below")}


def about_the_grid(report: ClassReport) -> Text:
    return sentences(msg("school.about-reach"), msg("school.tolerance") if report.room.year else None)
