"""A child's progress, for the adult."""

from collections.abc import Sequence

from numbersense.language import Text, msg, sentences
from numbersense.playing.seats import Seat
from numbersense.records.outbox import Outbox
from numbersense.reports.child import ChildReport, HardFact, SkillReport, Status, hardest_facts, tell
from numbersense.reports.facts import FactsReport
from numbersense.screens.adult import charts, levels
from numbersense.screens.adult.facts_card import facts_card
from numbersense.screens.child.cast import Cast
from numbersense.ui.controls import figures, tool
from numbersense.ui.tree import Node, el, icon

STATUS_SIGNS = {Status.MASTERED: "★", Status.NEEDS_HELP: "!"}
STATUS_LOOKS = {Status.MASTERED: "mastered", Status.LEARNING: "learning", Status.NEEDS_HELP: "needs"}


def status(skill: SkillReport, text: Text = "") -> Node:
    marks = {look: skill.status is each for each, look in STATUS_LOOKS.items()}
    return el("span.status", sentences(STATUS_SIGNS.get(skill.status), text or skill.status.label), marks=marks)


def facts_list(facts: Sequence[HardFact]) -> Node:
    if not facts:
        return el("p", msg("progress.nothing-hard"))
    entries = (
        el("li", el("strong", fact.written), msg("progress.missed", missed=fact.missed, asked=fact.asked))
        for fact in facts
    )
    return el("ul", *entries)


def child_page(report: ChildReport, facts: FactsReport, outbox: Outbox, editing_levels: bool) -> list[Node | None]:
    hard = el(".card", el("h3", msg("progress.hard")), facts_list(hardest_facts([report])))
    practise = tool("practise", "go", icon("play"), msg("progress.practise"), value=report.next_skill.name)
    following = el(".card.next", el("h3", msg("progress.next")), el("p", report.next_step), practise)
    slips = [el("p", tell(habit, report.child.name)) for habit in report.habits]
    return [
        el(".cards", _how_it_is_going(report, outbox), hard, following),
        el(".card.slips", el("h3", msg("progress.pattern")), *slips) if slips else None,
        _by_skill(report, editing_levels),
        facts_card(facts),
        charts.over_time(report.trend) if report.score.asked else None,
    ]


def _how_it_is_going(report: ChildReport, outbox: Outbox) -> Node:
    if strength := report.strength:
        praise = msg("progress.strongest", skill=strength.skill.title, score=strength.score.brief)
    else:
        praise = report.why_no_strength
    caption = msg("progress.score-caption") if report.score.asked else None
    score = el("p", el("strong.figure", report.score.in_full), caption)
    summary = el(".row.summary", Cast(outbox).portrait(Seat.of(report.child)), score)
    return el(".card", el("h3", msg("progress.going")), summary, el("p", praise))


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
        figures(heads, rows),
        el("p.note", msg("progress.about-reach")),
    )


def _standing(skill: SkillReport) -> Node | None:
    if skill.learner.is_put_away(skill.skill.name):
        return el("span", status(skill), " ", el("span.note", msg("progress.put-away")))
    return status(skill) if skill.attempts else None
