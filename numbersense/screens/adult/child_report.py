"""A child's progress, for the adult."""

from collections.abc import Sequence

from numbersense.host import Host
from numbersense.language import Text, listed, msg, sentences
from numbersense.playing.seats import Seat
from numbersense.reports import summary
from numbersense.reports.child import (
    ChildReport,
    HardFact,
    SkillReport,
    Status,
    hardest_facts,
    tell,
    why_nothing_is_hard,
)
from numbersense.reports.first_estimate import first_estimate
from numbersense.screens.adult import charts, growth_cards, levels
from numbersense.screens.adult.facts_card import facts_card
from numbersense.screens.adult.report_parts import Tab, Tabs, card, next_card
from numbersense.screens.child.cast import Cast
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.slips import Habit
from numbersense.ui.controls import figures, tool
from numbersense.ui.tree import Node, el, icon

MOST_HARD_FACTS, MOST_EXAMPLES = 3, 3
STATUS_SIGNS = {Status.MASTERED: "★", Status.NEEDS_HELP: "!"}
STATUS_LOOKS = {Status.MASTERED: "mastered", Status.LEARNING: "learning", Status.NEEDS_HELP: "needs"}


def status(skill: SkillReport, text: Text = "") -> Node:
    marks = {look: skill.status is each for each, look in STATUS_LOOKS.items()}
    return el("span.status", sentences(STATUS_SIGNS.get(skill.status), text or skill.status.label), marks=marks)


def facts_list(facts: Sequence[HardFact], reports: Sequence[ChildReport]) -> Node:
    if not facts:
        return el("p", why_nothing_is_hard(reports))
    entries = (
        el("li", el("strong", fact.written), msg("progress.missed", missed=fact.missed, asked=fact.asked))
        for fact in facts
    )
    return el("ul", *entries)


def child_tabs(report: ChildReport, host: Host, editing_levels: bool) -> Tabs:
    tabs: Tabs = {
        Tab.SUMMARY: lambda: [_headline(report, host), _summary(report)],
        Tab.SKILLS: lambda: [_by_skill(report, editing_levels), _patterns(report, report.habits)],
    }
    if not report.facts.is_empty:
        tabs[Tab.FACTS] = lambda: [facts_card(report.facts)]
    if report.score.asked:
        tabs[Tab.TIME] = lambda: [growth_cards.reach_over_time(report), charts.over_time(report.trend)]
    return tabs


def _summary(report: ChildReport) -> Node:
    step = next_card(msg("progress.next"), report.next_step)
    if not report.score.asked:
        return el(".the-point", _learn_more(report), step)
    commonest = sorted(report.habits, key=lambda habit: -habit.times)[:1]
    known = (_first_idea(report), _learn_more(report)) if summary.is_early(report) else (growth_cards.can_do(report),)
    beside = el(".stack", el(".cards", _hard(report), step), _patterns(report, commonest))
    return el(".the-point.of-a-child", el(".stack", *known), beside)


def _first_idea(report: ChildReport) -> Node:
    estimate = first_estimate(report)
    solved = (own.skill.written(parse(a.numbers)) for own in report.skills.values() for a in own.attempts if a.right)
    examples = listed([*dict.fromkeys(solved)][-MOST_EXAMPLES:], msg("chart.between-bars"))
    return card(
        "can-do",
        "star",
        msg("school.first-idea"),
        el("p.step-title", el("strong", estimate.in_words)) if estimate else None,
        el("p", msg("progress.overall", score=report.score.brief)),
        el("p", msg("progress.got-right", questions=examples)) if examples else None,
        el("p.note", msg("progress.only-rough")) if estimate else None,
    )


def _learn_more(report: ChildReport) -> Node:
    daily = msg("progress.by-routine" if report.child.class_name else "progress.by-today")
    check = tool("check", "plain", icon("lens"), msg("progress.check"))
    return card(
        "learn-more", "lens", msg("school.learn-more"), el("p", sentences(msg("progress.by-check"), daily)), check
    )


def _patterns(report: ChildReport, habits: Sequence[Habit]) -> Node | None:
    slips = [el("p", tell(habit, report.child.first_name)) for habit in habits]
    return card("slips", "again", msg("progress.pattern"), *slips) if slips else None


def _headline(report: ChildReport, host: Host) -> Node:
    praise: Text = ""
    if strength := report.strength:
        praise = msg("progress.strongest", skill=strength.skill.title, score=strength.score.brief)
    elif not report.growth.has_grown:
        praise = report.why_no_strength
    words = el(
        "div",
        el("h3.note", msg("progress.going")),
        el("p.figure", summary.headline(report)),
        el("p", sentences(praise, report.way_of_adding)) if report.score.asked else None,
    )
    return el(".card.headline", Cast(host.outbox).portrait(Seat.of(report.child, host.viewer)), words)


def _hard(report: ChildReport) -> Node:
    skills, facts = summary.needs_help(report), hardest_facts([report], MOST_HARD_FACTS)
    hardest = report.hardest_skill
    return card(
        "hard",
        "hand",
        msg("progress.hard"),
        el("p", skills) if skills else None,
        facts_list(facts, [report]) if facts or not skills else None,
        el("p.note", hardest.says("advice")) if hardest and not report.habits else None,
        tool("practise", "plain", msg("progress.practise", skill=hardest.title), value=hardest.name)
        if hardest
        else None,
    )


def _by_skill(report: ChildReport, editing_levels: bool) -> Node:
    level = levels.picker if editing_levels else levels.shown
    heads = (
        msg("common.skill"),
        msg("progress.right-first-time"),
        msg("progress.reach"),
        msg("progress.level"),
        msg("progress.status"),
    )
    rows = (
        (s.skill.title, charts.bar(s.score), s.reach or "–", level(s), _standing(s)) for s in report.skills.values()
    )
    done = tool("levels", "go", msg("common.done")) if editing_levels else None
    return el(
        ".card",
        el(".row.spread", el("h3", msg("progress.by-skill")), done),
        el("p.note", msg("progress.start-or-pin")) if editing_levels else None,
        figures(heads, rows, "by-skill"),
        el("p", msg("progress.overall", score=report.score.in_full)) if report.score.asked else None,
        el("p.note", msg("progress.about-reach")),
    )


def _standing(skill: SkillReport) -> Node | None:
    if skill.learner.is_put_away(skill.skill.name):
        note = el("span.note", msg("progress.put-away"))
        return note if skill.status is Status.TOO_FEW else el("span", status(skill), " ", note)
    return status(skill) if skill.attempts else None
