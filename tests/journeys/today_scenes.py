"""Scenes of Today and the check, for the gallery and the language walk."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from random import Random
from unittest.mock import patch

import numbersense as ns
from numbersense.games import GAMES
from numbersense.playing.island import ISLAND_GAMES
from numbersense.records import children
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.tutor.course import paper_games
from numbersense.tutor.course.paper_games import WITH_A_DIE
from numbersense.tutor.jobs import JOBS
from numbersense.tutor.skills import SKILLS
from tests.benchmarks.children import Child
from tests.benchmarks.household import Household
from tests.helpers import Viewer, child_who_adds_to, host, play_out, wrong
from tests.journeys.scenes import now, played, tapped
from tests.tutor.solving import TASKS


def first_day():
    home = Viewer(HomeScreen(host()))
    home.tap("today")
    home.tap("add-name", name="Maximiliana Featherstonehaugh")
    yield "offer", now(home)
    home.tap("check")
    yield "check-question", now(home)
    home.tap("unsure")
    yield "check-thanks", {**home.scene, "frames": home.scene["frames"][:1]}
    check = ns.check("Mia", seed=1)
    yield "check-menu", now(Viewer(check))
    play_out(check, most=13)
    yield "check-half-way", now(Viewer(check))
    yield "check-left", now(Viewer(ns.check("Mia")))
    play_out(check)
    yield "check-ending", now(Viewer(check))
    yield from played("today", ns.today("Mia", seed=1), set())


def later_days(days=8, sums=15):
    home = Household(Child(sums, "learns"), Store(), "Ben")
    for day in range(days):
        home.on_day(day).play("today", minutes=4)
    table = ns.today("Ben", seed=2)
    viewer = Viewer(table)
    yield "island", now(viewer)
    yield from tapped("island", viewer, "on-paper", "another-game", "played-on-paper", "back", "arrange")
    friend = next(plot for plot in viewer.having("data-piece") if "is-friend" in plot[1]["class"])
    yield from tapped("island", viewer, f"plot={friend[1]['data-value']}", "play-as", "done")
    yield from played("later", table, set())


def a_full_island():
    """Everything that can be earned, beside the longest name, the longest day and each game for the evening."""
    name = "Maximiliana Featherstonehaugh"
    with_everything(child_who_adds_to(100, name))
    viewer = Viewer(table := ns.today(name, minutes=25, seed=1))
    yield from tapped("full", viewer, "arrange", "done")
    viewer.move("start")
    yield "full-offer", now(viewer)
    play_out(table)
    for number, game in enumerate(WITH_A_DIE):
        with patch.object(paper_games, "with_a_die", lambda learner, game=game: [game]):
            yield f"tonight-{number}", now(viewer.look())
    for game in GAMES:
        yield from tapped(f"paper-{game}", Viewer(ns.play(name, game=game, dice="real")), "on-paper")


def with_everything(name, days=45):
    with Store().writing() as db:
        child = children.find(db, name)
        for day, place in product(range(days), (*JOBS, *ISLAND_GAMES, "paper")):
            row = child.id, f"{day} {place}", 1, str(date(2026, 1, 1) + timedelta(day)), place
            db.execute("INSERT INTO visits VALUES (?, ?, ?, ?, ?)", row)


def at_a_job(skill, numbers, entry="", name="Mia"):
    """A Today that has come to that question, in its skill's job."""
    table = ns.today(name, seed=1)
    table.do("start")
    session = table._table.session
    session._play(f"job {skill} {skill} {skill}")
    session.settle()
    choices = SKILLS[skill].choices(numbers, Random(1))
    question = replace(session.question, numbers=numbers, choices=choices, entry=entry, guided=False)
    session.position = replace(session.position, questions=(question,))
    session.settle()
    return table


def jobs():
    """Each task in its scene, and each skill at its smallest and largest: asked, missed, helped and done."""
    ends = [
        ("", name, skill.invent(size, Random(1)))
        for name, skill in SKILLS.items()
        for size in (skill.levels[0].top, skill.levels[-1].top)
    ]
    for number, (entry, skill, numbers) in enumerate((*TASKS.values(), *ends)):
        viewer = Viewer(table := at_a_job(skill, numbers, entry))
        yield f"job-{number}-{skill}-{entry}", now(viewer)
        viewer.move(f"answer {wrong(table.question)}")
        yield f"job-{number}-{skill}-missed", {**viewer.scene, "frames": viewer.scene["frames"][:1]}
        yield f"job-{number}-{skill}-helped", now(viewer)
