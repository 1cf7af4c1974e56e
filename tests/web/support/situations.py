"""Where a test of the browser's code begins. Each gives a table, a screen or a viewer, on empty records."""

import numbersense as ns
from numbersense.records import children, classes, languages
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.screens.child.components import COMPONENTS
from numbersense.screens.child.workspace import WorkspaceScreen
from tests.helpers import Viewer, child_who_adds_to, play_out, to_question, wrong
from tests.hosts.tablets.pupils import Pupil
from tests.journeys.entry_scenes import asking
from tests.journeys.today_scenes import at_a_job, with_everything
from tests.steps import home_screen
from tests.tutor.solving import TASKS

ROOM = ["Ada Ash", "Ben Birch", "Cy Cedar", "Dov Elm", "Eve Fir", "Flo Gum", "Gus Holly"]


def _add_room():
    with Store().writing() as db:
        room = classes.find_or_add(db, "Room 4")
        for given, family in map(str.split, ROOM):
            children.add(db, Child(given=given, family=family), room.id)


def studio(tab):
    (viewer := Viewer(menu())).tap("studio")
    viewer.tap("tab", tab)
    return viewer


def records():
    (viewer := home()).tap("progress")
    viewer.tap("records")
    return viewer


def empty_home():
    return home_screen()


def home(language=""):
    """Mia has answered one question of her practice."""
    play_out(ns.practice("Mia", "count", seed=1), most=1)
    if language:
        languages.save_adults(Store(), language)
    return home_screen()


def menu(language="en"):
    return ns.play("Mia", seed=1, language=language)


def menu_over_home():
    (viewer := home()).tap("play")
    return viewer


def game():
    """Mia is about to roll, and one heart is left to win."""
    (table := ns.play("Mia", hearts=1, seed=3)).do("start")
    return table


def today_in_spanish():
    play_out(ns.practice("Mia", "count", seed=1))
    return ns.today("Mia", minutes=2, seed=1, language="es")


def a_job_that_is_well_known():
    with_everything(child_who_adds_to(25, "Mia"), days=3)
    return at_a_job("subtract", (13, 5))


def hearts_to_pick():
    table = ns.play("Mia", "Ben", game="hearts", seed=1)
    table.do("start")
    while not table.moves[-1].startswith("target"):
        table.do(f"answer {table.question.answer}" if table.question else table.moves[-1])
    return table


def _rolled(game, roll, seed=8):
    """The grown-up has rolled, so that nothing will be asked."""
    (table := ns.play("Mia", grown_up="Dad", game=game, dice="real", seed=seed)).do("start")
    assert table.state.player == 1
    table.do(roll)
    return table


def three_dice():
    return _rolled("shields", "roll 5 3 2", seed=9)


def dice_to_lay():
    return _rolled("big-hearts", "roll 5 3")


def five_to_hop():
    return _rolled("race", "roll 5 3")


def counting():
    """The answer is 4, and then 2."""
    to_question(table := ns.quiz("Mia", [("count", 4), ("count", 2)], seed=1))
    return table


def entry(way, skill, numbers):
    return asking(way, skill, tuple(numbers))


def task(name):
    return asking(*TASKS[name])


def workspace(kind, value=None):
    return WorkspaceScreen(kind, value)


def hint(*numbers, skill="count"):
    to_question(table := ns.quiz("Mia", [(skill, *numbers)], seed=1))
    table.do(f"answer {wrong(table.question)}")
    return table


def hint_in(skill, numbers):
    return hint(*numbers, skill=skill)


def component(name, options=None):
    return COMPONENTS[name](**options or {})


def class_roll(answered=0):
    _add_room()
    (table := ns.classroom("Room 4", seed=1)).do("start")
    play_out(table, most=answered)
    return table


def class_question(answered=0):
    to_question(table := class_roll(answered))
    return table


def class_question_on(skill):
    """The game is saved, and has to be resumed."""
    _add_room()
    table = ns.classroom("Room 4", focus=skill, seed=1)
    while to_question(table).skill != skill:
        play_out(table, most=1)
    return ns.classroom("Room 4")


def class_answering(answering):
    _add_room()
    to_question(table := ns.classroom("Room 4", answering=answering, seed=1))
    return table


def classroom(to_mark=0):
    """The teacher's menu."""
    _add_room()
    if to_mark:
        play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=to_mark)
    (viewer := home_screen()).tap("classroom")
    return viewer


def tablet(is_asked=False):
    """Nobody has signed in yet."""
    if is_asked:
        class_answering("tablets")
    else:
        _add_room()
    return Pupil()
