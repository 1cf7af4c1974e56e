"""A child's progress, for the adult."""

from collections.abc import Sequence

from numbersense.host import Host
from numbersense.language import Text, msg, sentences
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
from numbersense.screens.adult import charts, growth_cards, levels
from numbersense.screens.adult.course import step_details
from numbersense.screens.adult.facts_card import facts_card
from numbersense.screens.child.cast import Cast
from numbersense.ui.controls import figures, tool
from numbersense.ui.tree import Node, el

MOST_HARD_FACTS = 4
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


def child_page(report: ChildReport, host: Host, editing_levels: bool) -> list[Node | None]:
    slips = [el("p", tell(habit, report.child.name)) for habit in report.habits]
    known = (growth_cards.can_do(report), _hard(report)) if report.score.asked else ()
    return [
        _headline(report, host),
        el(".cards", *known, _next(report)),
        el(".card.slips", el("h3", msg("progress.pattern")), *slips) if slips else None,
        growth_cards.reach_over_time(report),
        facts_card(report.facts),
        _by_skill(report, editing_levels),
        charts.over_time(report.trend) if report.score.asked else None,
    ]


def _headline(report: ChildReport, host: Host) -> Node:
    if strength := report.strength:
        praise = msg("progress.strongest", skill=strength.skill.title, score=strength.score.brief)
    else:
        praise = report.why_no_strength
    words = el(
        "div",
        el("h3.note", msg("progress.going")),
        el("p.figure", summary.headline(report)),
        el("p", praise) if report.score.asked else None,
        el("p", way) if (way := report.way_of_adding) else None,
    )
    return el(".card.headline", Cast(host.outbox).portrait(Seat.of(report.child, host.viewer)), words)


def _hard(report: ChildReport) -> Node:
    skills, facts = summary.needs_help(report), hardest_facts([report], MOST_HARD_FACTS)
    hardest = report.hardest_skill
    return el(
        ".card",
        el("h3", msg("progress.hard")),
        el("p", skills) if skills else None,
        facts_list(facts, [report]) if facts or not skills else None,
        el("p.note", hardest.says("advice")) if hardest else None,
        tool("practise", "plain", msg("progress.practise", skill=hardest.title), value=hardest.name)
        if hardest
        else None,
    )


def _next(report: ChildReport) -> Node:
    return el(".card.next", el("h3", msg("progress.next")), *step_details(report.next_step))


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
    switch = tool("levels", "plain", msg("common.done") if editing_levels else msg("progress.set-levels"))
    return el(
        ".card",
        el(
            ".row.spread",
            el("h3", msg("progress.by-skill")),
            el(".row", tool("check", "plain", msg("progress.check")), switch),
        ),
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
