"""Which skills a child's worksheet is on, and which numbers suit them."""

from collections.abc import Iterable
from datetime import date, datetime, time
from math import inf
from random import Random

from numbersense.core.answers import Placement
from numbersense.core.facts import Numbers
from numbersense.core.years import Year
from numbersense.records import classes, log, work_done
from numbersense.records.children import Child
from numbersense.records.store import Db
from numbersense.tutor.choosing import practising
from numbersense.tutor.choosing.topics import Topic, up_to
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.learner.overall import usual_size
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.standards import standards

SOME_HISTORY = 0.25  # the trust that four answers earn, or one level that an adult has set
SUMS_AT_THE_START = (5, 10, 40)  # for the start of each school year, whose standards describe its end
DRAWS, PLENTY, SOME, FEW = 90, 40, 12, 6
SLIDES = range(-2, 3)
MOST_IN_SHORT_RUNS = 20  # with four numbers in each, one run would print another's answer


def learner_and_skills(db: Db, child: Child, day: date) -> tuple[Learner, list[str]]:
    """The best skill for a page is first. It is judged at midnight, so the hour of printing changes nothing."""
    midnight = datetime.combine(day, time.max).timestamp()
    recent = {skill: log.latest(db, child.id, skill, RECENT) for skill in SKILLS}
    learner = Learner(child.id, child.name, recent.__getitem__, log.placements(db, child.id), lambda: midnight)
    if learner.overall.trust >= SOME_HISTORY:
        return learner, _by_need(learner)
    room = classes.named(db, child.class_name)
    return _newcomer(room.year if room else None, day)


def set_work(db: Db, child: Child) -> Topic | None:
    """The work that the child is on, or else the latest that is still open."""
    pieces = work_done.on_open_work(db, child.id)
    return next((own.work.topic for own in (*(own for own in pieces if own.left), *pieces[-1:])), None)


def within(topic: Topic, suited: list[Numbers], rng: Random) -> list[Numbers]:
    """Keeps to a standard's reach. A child who is past it gets the hardest that it has."""
    kept = [numbers for numbers in suited if topic.covers(topic.skill, numbers)]
    if len(kept) == len(suited):
        return kept
    skill = SKILLS[topic.skill]
    top = topic.reach * skill.size(suited[0]) // skill.largest(suited[0])
    drawn = [_for_paper(skill.name, up_to(skill.name, top, rng)) for _ in range(DRAWS)]
    more = _runs(drawn, top, rng) if skill.name == "sequence" else [n for n in drawn if _is_plain(skill.name, n)]
    return list(dict.fromkeys([*kept, *more]))


def _by_need(learner: Learner) -> list[str]:
    """Paper cannot explain a new idea or hide dots, so those come last. Every page has some sums, if they are open."""

    def drawbacks(name: str) -> tuple[bool, bool, bool]:
        own = learner.standing(name)
        return not (own.recent or own.placement), name == "glance", learner.is_at_the_top(name)

    usable = practising.usable(learner)
    skills = [name for name in reversed(SKILLS) if name in usable or learner.standing(name).is_pinned]
    skills = sorted(learner.by_need(skills), key=drawbacks)
    sums = [name for name in skills if name in ("add", "subtract")]
    return list(dict.fromkeys([*sums[:1], *skills, "count", "glance"]))


def _newcomer(year: Year | None, day: date) -> tuple[Learner, list[str]]:
    """A stand-in for a child of whom nothing is known. All those in a year get the same skills that day."""
    sums = SUMS_AT_THE_START[year.stage if year else 0]
    expected = {each.skill: each.reach for each in standards(year)} if year else {}
    placements = {}
    for name, skill in SKILLS.items():
        size = min(round(usual_size(name, sums)), expected.get(name, inf))
        placements[name] = Placement(max(1, sum(level.top <= size for level in skill.levels)), True, 0)
    others = [name for name in expected if name != "add" and SKILLS[name].opens_at < sums]
    skills = ["add", *(Random(str(day)).sample(others, len(others)) if year else ["count"])]
    return Learner("", "", lambda skill: [], placements), skills


def suitable(learner: Learner, name: str, rng: Random) -> list[Numbers]:
    """All different, and the best first: at the child's level, with facts that they missed; then easier ones."""
    skill, band, first = SKILLS[name], learner.band(name), SKILLS[name].levels[0]
    drawn = (practising.made_up(learner, name, rng, is_easy=turn % 3 == 0) for turn in range(DRAWS))
    found = dict.fromkeys(numbers for numbers in drawn if _is_plain(name, numbers) and skill.size(numbers) <= band.top)

    def top_up(sizes: range, wanted: int, answers: int = 0) -> None:
        for size in sizes:
            if len(found) < wanted or len(set(map(skill.answer, found))) < answers:
                found.update(dict.fromkeys(_invented(name, size, rng) for _ in range(20)))

    if first.low < first.top:  # some skills have only one size at each level
        answers = 0 if skill.words else SOME  # sums of one size all have the same answer
        top_up(range(band.top, max(first.low, band.top // 2), -1), PLENTY, answers)
        top_up(range(band.top, first.low - 1, -1), SOME)
        top_up(range(band.top, first.top + 1), FEW)  # part of the first level is too little for a page
    if name == "balance" and band.level == 1:  # any four of its questions would print one another's answers
        found.update(dict.fromkeys([(a, b, 0) for a, b, _ in found]))
    return _runs(found, band.top, rng) if name == "sequence" else list(found)


def _invented(name: str, size: int, rng: Random) -> Numbers:
    return _for_paper(name, SKILLS[name].invent(size, rng))


def _for_paper(name: str, numbers: Numbers) -> Numbers:
    """Paper asks even or odd of one number, where the screen may ask it of two lots."""
    return (sum(numbers),) if name == "parity" else numbers


def _runs(found: Iterable[Numbers], top: int, rng: Random) -> list[Numbers]:
    """Shifts each run a little. Otherwise those that count in ones would all end on a ten."""
    runs = []
    for first, second, _ in found:
        step = second - first
        length = 3 if abs(step) == 1 and top <= MOST_IN_SHORT_RUNS else 4
        for slide in rng.sample(SLIDES, len(SLIDES)):
            run = [first + step * (slide + at) for at in range(length)]
            if min(run) >= 0 and max(run) <= top:
                runs.append(tuple(run[:-1]))
    return list(dict.fromkeys(runs))


def beyond(name: str, known: list[Numbers], rng: Random) -> list[Numbers]:
    """The simplest that are a little larger, for a worked example, where the numbers are too few to spare one."""
    skill = SKILLS[name]
    top = max(map(skill.size, known))
    if name == "sequence":
        return [(top, top + 1)] if top <= MOST_IN_SHORT_RUNS else []
    if top > skill.levels[1].top:
        return []
    larger = {_invented(name, top + step, rng) for step in (1, 2) for _ in range(20)} - set(known)
    least = min(map(skill.size, larger), default=0)
    return sorted(numbers for numbers in larger if skill.size(numbers) == least)


def _is_plain(name: str, numbers: Numbers) -> bool:
    """A missed fact from a game may be a sum of five hearts, or have nothing to draw."""
    may_have_zero = name in ("place-value", "sequence")
    is_usual = len(numbers) == len(SKILLS[name].examples[0])
    return is_usual and (may_have_zero or 0 not in (*numbers, SKILLS[name].answer(numbers)))
