"""What a letter to a child's family says, and which of the child's answers it shows."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.core.facts import Numbers
from numbersense.language import Text, msg, sentences
from numbersense.reports import summary
from numbersense.reports.child import ChildReport
from numbersense.reports.growth import SkillGrowth, up_to
from numbersense.tutor.course.paper_games import WITH_A_DIE, PaperGame
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.skills.base import Skill
from numbersense.tutor.strategies.reading import Strategy

MOST_SKILLS, MOST_PICTURES = 3, 3
# The first has too many rules for a short letter, and a family could take the second's name for a mark.
FOR_A_LETTER = [game for game in WITH_A_DIE if game.key not in ("lesson-1", "level")]

CanDraw = Callable[[Skill, Numbers], bool]


class Work(NamedTuple):
    """A question that the child got right at the first try."""

    skill: Skill
    attempt: Attempt
    when: str = "on"  # or "then" or "now", in a pair that shows growth

    @property
    def numbers(self) -> Numbers:
        return parse(self.attempt.numbers)

    @property
    def largest(self) -> int:
        return self.skill.largest(self.numbers)

    @property
    def caption(self) -> Text:
        return msg(f"family-page.{self.when}", day=self.attempt.day)

    @property
    def how(self) -> Text:
        strategy = self.attempt.strategy
        return msg(f"family-page.by-{strategy}") if strategy in list(Strategy) else ""


def _skills(report: ChildReport) -> list[SkillGrowth]:
    """A few answers can mislead, and a family would take them at their word. Adding shows a child's way best."""
    known = [] if summary.is_early(report) else summary.most_telling(report)
    known = [own for own in known if own.has_grown or own.skill is not report.hardest_skill]
    return sorted(known, key=lambda own: (not own.has_grown, own.skill.name != "add"))


def opening(report: ChildReport) -> Text:
    name, skills = report.child.first_name, _skills(report)[:MOST_SKILLS]
    if grown := [own for own in skills if own.has_grown]:
        return msg("family-page.grown", name=name, **grown[0].when)
    if skills:
        return msg("family-page.can-do", name=name)
    if not report.score.asked:
        return msg("family-page.no-answers", name=name)
    return msg("family-page.begun" if summary.is_early(report) else "family-page.trying", name=name)


def can_do(report: ChildReport) -> list[Text]:
    return [
        sentences(own.now_in_words, msg("family-page.before", then=own.then or 0, **own.when) if own.has_grown else "")
        for own in _skills(report)[:MOST_SKILLS]
    ]


def work_to_show(report: ChildReport, can_draw: CanDraw) -> list[Work]:
    """One from then and one from now if the child has grown, and the rest from as many skills as there are."""

    def best_first(skill: Skill, attempts: Iterable[Attempt], most: int | None) -> list[Work]:
        """One that is beyond what the child can usually do may have been a guess, so it is only a last resort."""
        right = {a.numbers: Work(skill, a) for a in attempts if a.right and can_draw(skill, parse(a.numbers))}
        usual = [work for work in right.values() if not most or work.largest <= most]
        usual.sort(key=lambda work: (bool(work.how), work.largest, work.attempt.at), reverse=True)
        return usual or sorted(right.values(), key=lambda work: work.largest)[:1]

    skills, pair = report.skills, list[Work]()
    for own in (own for own in _skills(report) if own.has_grown and not pair):
        assert own.since
        history = skills[own.skill.name].history
        early = up_to(own.since, history)
        late = best_first(own.skill, history[len(early) :][-RECENT:], own.now)
        then, now = best_first(own.skill, early, own.then), [work for work in late if work.largest > (own.then or 0)]
        if then and now and then[0].largest < now[0].largest:
            pair = [then[0]._replace(when="then"), now[0]._replace(when="now")]
    names = [own.skill.name for own in _skills(report)] + sorted(skills, key=lambda name: -skills[name].score.asked)
    lists = [
        best_first(own.skill, own.attempts[-RECENT:], own.reach)
        for own in map(skills.__getitem__, dict.fromkeys(names))
        if not pair or own.skill is not pair[0].skill
    ]
    return [*pair, *(own[turn] for turn in range(MOST_PICTURES) for own in lists if turn < len(own))][:MOST_PICTURES]


def what_next(report: ChildReport) -> Text:
    hard, praised = report.hardest_skill, [own.skill for own in _skills(report)[:MOST_SKILLS]]
    if hard and hard not in praised and not summary.is_early(report):
        return msg("family-page.needs-time", topic=msg(f"family-page.on-{hard.name}"))
    skill = lesson.skill if (lesson := report.next_step.lesson) else report.skill_for_home.name
    return msg("family-page.next", name=report.child.first_name, topic=msg(f"family-page.on-{skill}"))


def game_for_home(report: ChildReport) -> PaperGame:
    """One that suits the child, best of all in the skill that they need. Or else the hardest they can play."""
    learner, wanted = report.learner, (report.in_a_group_for or report.skill_for_home).name
    if suitable := [game for game in FOR_A_LETTER if game.suits(learner)]:
        return max(suitable, key=lambda game: (game.skill == wanted, learner.need(game.skill), game.size))
    easy = (game for game in FOR_A_LETTER if learner.may_try(game.skill) and game.size <= learner.band(game.skill).top)
    return max(easy, key=lambda game: game.size, default=FOR_A_LETTER[0])
