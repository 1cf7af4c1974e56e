"""Scenes of tablets and cards. Each starts from records that hold Room 4."""

from functools import partial
from itertools import product
from unittest.mock import patch

import numbersense as ns
from numbersense.games import GAMES
from numbersense.records import children, classes, languages, picture_secrets, sharing
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.records.sharing import Activity
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.screens.child.tablet.activity import Stuck
from numbersense.screens.sharing import use_tablets
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, host, to_question
from tests.hosts.tablets.pupils import Pupil, class_id, id_of
from tests.journeys.scenes import LARGEST_ARMY, now, tapped

GIVEN, ENDINGS = ["Ama", "Isa", "Leo", "Mar", "Teo", "Val", "Noe"], ["lia", "ndro", "ntina", "m"]
NAMES = ["".join(parts) for parts in product(GIVEN, ENDINGS)]
TYPED = NAMES


def fill_the_class():
    """To 35."""
    with Store().writing() as db:
        for name in NAMES:
            children.add(db, Child(given=name), classes.find(db, "Room 4").id)


def signing_in():
    yield "tablet-nobody", now(Pupil(room=None))
    yield "tablet-few", now(Pupil())
    fill_the_class()
    picture_secrets.give(Store(), [id_of("Ada")])
    pupil = Pupil()
    yield "tablet-many", now(pupil)
    pupil.tap("pupil", id_of("Ada"))
    yield "tablet-secret", now(pupil)
    for taps in range(6):
        pupil.tap("picture", "sun")
        if taps in (0, 1, 5):
            yield f"tablet-secret-{taps}", now(pupil)
    pupil = Pupil("Ben")
    yield "tablet-home", now(pupil)
    yield from tapped("tablet", pupil, "studio", "done", "play", "back", "practice", "back", "today", "check")


def own_questions():
    pupil = Pupil("Ada")
    for name, skill in SKILLS.items():
        table = ns.quiz("Room 4", [(name, *skill.examples[-1])])
        Viewer(table).tap("answering", "tablets")
        to_question(table)
        yield f"own-{name}", now(pupil.look())
        for miss in range(2):
            pupil.answer(is_right=False)
            yield f"own-{name}-{miss}", now(pupil)
    scene = pupil.answer()
    yield "own-praise", {**scene, "frames": scene["frames"][:1]}
    yield "own-resting", now(pupil)
    with patch.object(sharing, "activities", lambda store: [Activity("", "choosing")]):
        yield "own-passing", now(pupil.look())
    yield from tapped("own", pupil, "hand-on")


def sharing_pages():
    home = Viewer(HomeScreen(host()))
    yield "sharing-home", now(home)
    home.tap("tablets")
    yield "sharing-off", now(home)
    home.tap("share", str(class_id()))
    yield "sharing-on", now(home)
    yield from tapped("sharing", home, "secrets", "give-all", "back", "watch")
    doings = ["today", "check", "play", "practice", "class", "studio", "choosing"]
    with Store().reading() as db:
        ids = [child.id for child in sharing.audience(db, class_id())]
    sharing.tell(Store(), [Activity(*each) for each in zip(ids, doings, SKILLS, ["", *Stuck, ""], strict=False)])
    yield "sharing-watched", now(home.look())
    yield from tapped("shared", home, "back", "back", "classroom", "stop-sharing")
    yield "sharing-family", now(Viewer(use_tablets.opened(host(), None)))
    sharing.stop(Store())


def projector():
    fill_the_class()
    table = ns.classroom("Room 4", answering="tablets", seed=1)
    viewer = Viewer(table)
    yield "tablets-menu", now(viewer)
    to_question(table)
    yield "tablets-unshared", now(viewer.look())
    viewer.tap("tablets")
    viewer.tap("back")
    for name in NAMES[:9]:
        Pupil(name).answer()
    yield "tablets-counting", now(viewer.look())
    yield from tapped("tablets", viewer, "undo", "back")
    viewer.tap("stop-sharing")
    for game in GAMES:
        table = ns.classroom("Room 4", game=game, answering="cards", hearts=10, armies=LARGEST_ARMY, seed=1)
        table.do("start")
        to_question(table)
        yield f"cards-{game}", now(Viewer(table))
    for name, skill in SKILLS.items():
        table = ns.quiz("Room 4", [(name, *skill.examples[-1])])
        (viewer := Viewer(table)).tap("answering", "cards")
        yield "cards-menu", now(viewer)
        table.do("start")
        to_question(table)
        yield f"cards-{name}", now(viewer.look())
    viewer.send(act="camera", value="refused")
    yield "cards-refused", now(viewer)
    patterns = viewer.having("data-patterns")[0][1]["data-patterns"].split()
    for tool in ("correct", "whose"):
        viewer.tap(tool)
    viewer.tap("side", "0")
    viewer.tap("back")
    yield "cards-one-by-hand", now(viewer)
    viewer.move(next(move for move in viewer.moves if move != f"answer {table.question.answer}"))
    yield "cards-left-to-mark", now(viewer)
    viewer.tap("undo")
    viewer.send(act="camera", value="on")
    viewer.send(act="seen", value=table.question.id, fields=dict.fromkeys(patterns[::3], "kept-up"))
    yield "cards-kept-up", now(viewer)
    for count in (26, 35):
        viewer.send(act="seen", value=table.question.id, fields={each: int(each) % 2 for each in patterns[:count]})
        yield f"cards-{count}-read", now(viewer)
    viewer.tap("leave")
    viewer.move("start")
    yield "cards-uncollected", now(viewer)
    viewer.move("resume")
    yield from tapped("cards", viewer, "correct", "whose", "letters", "back")
    viewer.move(next(move for move in viewer.moves if move != f"answer {table.question.answer}"))
    yield "cards-missed", now(viewer)


def in_two_languages():
    languages.save_second(Outbox.of(Store()), "es")
    for way, opened in product(("tablets", "cards"), (ns.classroom, partial(ns.lesson, 2))):
        table = opened("Room 4", seed=1)
        (viewer := Viewer(table)).tap("answering", way)
        yield f"both-{way}-{table._table.lobby.activity.name}", now(viewer)
        table.do("start")
        for number in range(8):
            question = to_question(table)
            yield f"both-{way}-{table._table.lobby.activity.name}-{number}", now(viewer.look())
            table.do(f"answer {question.answer}")


def everything():
    records = Store().path
    fresh = records.read_bytes()
    for part in (signing_in, own_questions, sharing_pages, projector):
        records.write_bytes(fresh)
        yield from part()
