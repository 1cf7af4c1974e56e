"""A child's progress, for the adult."""

import time
from collections.abc import Sequence

from numbersense.core.answers import Placement
from numbersense.core.checks import one_of, whole_number
from numbersense.playing.seats import Seat
from numbersense.records import log
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db
from numbersense.reports.child import ChildReport, HardFact, SkillReport, hardest_facts, tell
from numbersense.screens.adult import charts
from numbersense.screens.child.cast import Cast
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import figures, select, tool
from numbersense.ui.taps import Tap
from numbersense.ui.tree import Node, el, icon

STATUS_SIGNS = {"Mastered": "★ ", "Needs help": "! "}


def status(skill: SkillReport, text: str = "") -> Node:
    return el(
        f"span.status.{skill.status.split()[0].lower()}", STATUS_SIGNS.get(skill.status, "") + (text or skill.status)
    )


def facts_list(facts: Sequence[HardFact]) -> Node:
    if not facts:
        return el("p", "Nothing is missed often.")
    return el(
        "ul", *(el("li", el("strong", fact.written), f": missed {fact.missed} of {fact.asked}") for fact in facts)
    )


def child_page(report: ChildReport, outbox: Outbox, editing_levels: bool) -> list[Node | None]:
    child, strength = report.child, report.strength
    going = el(
        ".card",
        el("h3", "How is it going?"),
        el(
            ".row.summary",
            Cast(outbox).portrait(Seat.of(child)),
            el("p", el("strong.figure", str(report.score)), " right first time" if report.score.asked else None),
        ),
        el("p", f"Strongest: {strength.skill.title}, {strength.score.brief}." if strength else report.why_no_strength),
    )
    hard = el(".card", el("h3", "What is hard?"), facts_list(hardest_facts([report])))
    practise = tool("practise", "go", icon("play"), "Practise it now", value=report.next_skill.name)
    following = el(".card.next", el("h3", "What next?"), el("p", report.next_step), practise)
    slips = [el("p", tell(habit, child.name)) for habit in report.habits]
    rows = (
        [s.skill.title, charts.bar(s.score), _level(s, editing_levels), status(s) if s.attempts else ""]
        for s in report.skills.values()
    )
    skills = el(
        ".card",
        el(".row.spread", el("h3", "By skill"), tool("levels", "plain", "Done" if editing_levels else "Set levels")),
        editing_levels and el("p.note", "Start: the tutor adjusts from there. Pin: the level stays put."),
        figures(["Skill", "Right first time", "Level", "Status"], rows),
    )
    return [
        el(".cards", going, hard, following),
        el(".card.slips", el("h3", "A pattern in the misses"), *slips) if slips else None,
        skills,
        charts.over_time(report.trend) if report.score.asked else None,
    ]


def _level(report: SkillReport, editing: bool) -> Node:
    skill, pinned = report.skill, bool(report.placement and report.placement.pinned)
    known = bool(report.history or report.placement)
    now = f"{report.level} of {len(skill.levels)}{', pinned' * pinned}" if known else "–"
    if not editing:
        return el("span", now, known and el("span.note", f" · {skill.describe(report.level)}"))
    options = [("", now), *([(f"{skill.name} start {report.level}", "Unpin")] * pinned)]
    for verb, words in (("start", "Start at"), ("pin", "Pin at")):
        options += [
            (f"{skill.name} {verb} {n}", f"{words} {n}: {skill.describe(n)}") for n in range(1, len(skill.levels) + 1)
        ]
    return el(
        ".unlabelled", select(f"Level for {skill.title}", f"level {skill.name} {now}", options, data_change="place")
    )


def place(db: Db, child_id: str, tap: Tap) -> None:
    skill, verb, level = tap.value.split()
    number = whole_number(
        "input.whole-level", int(level), 1, len(SKILLS[one_of("unknown.skill", skill, SKILLS)].levels)
    )
    log.place(db, child_id, skill, Placement(number, verb == "pin", time.time()))
