"""Scenes of Today and the check, for the gallery and the language walk."""

import numbersense as ns
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from tests.benchmarks.children import Child
from tests.benchmarks.household import Household
from tests.helpers import Viewer, host, play_out
from tests.journeys.scenes import now, played, shapes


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
    home, seen = Household(Child(sums, "learns"), Store(), "Ben"), set()
    for day in range(days):
        home.on_day(day).play("today", minutes=4)
    table = ns.today("Ben", minutes=3, seed=2)
    yield "map", now(Viewer(table))
    for name, scene in played("later", table, seen):
        if any(classes & {"signs", "idea", "nest", "coming"} for classes in shapes(scene["frames"][0])):
            yield name, scene
