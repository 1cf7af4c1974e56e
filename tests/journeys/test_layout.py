"""Every kind of screen, at each size and in each engine."""

from itertools import product

import pytest

import numbersense as ns
from numbersense.games.armies import DEFAULT_ARMY
from numbersense.tutor.course import LESSONS
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer
from tests.journeys import engines, gallery, lesson_scenes, scenes, today_scenes

SIZES = {"laptop": (1280, 720), "upright": (768, 1024), "phone": (390, 720)}
CLASS_SIZES = SIZES | {"projector": (1280, 720)}
# What a tap at each of these points on a soldier's drawing would press.
PRESSES = """return [...page.querySelectorAll(".soldier[data-move]")].flatMap((soldier) => {
    const box = soldier.querySelector(".art-soldier").getBoundingClientRect();
    return [[0.45, 0.12], [0.45, 0.28], [0.45, 0.55], [0.4, 0.9], [0.76, 0.81]].map(([x, y]) => [
        soldier.dataset.move,
        page.elementFromPoint(box.x + x * box.width, box.y + y * box.height)?.closest("button")?.dataset.move,
    ]);
});"""
HAND_TO_THE_LAST_HEART = """const hand = page.querySelector(".heart > .icon-hand");
if (hand) [...page.querySelectorAll(".heart.target")].at(-1).append(hand);
return Boolean(hand);"""
COVERED = """const notice = page.querySelector(".notice").getBoundingClientRect();
return [...page.querySelectorAll(".scene :is(button, svg, p)")].filter((element) => {
    const box = element.getBoundingClientRect();
    return box.height && !element.matches(".art-confetti") && box.top < notice.bottom && box.left < notice.right;
}).map((element) => element.outerHTML.slice(0, 60));"""
FITS = "return page.querySelector('.table').getBoundingClientRect().bottom <= frame.contentWindow.innerHeight;"

# Only a list of children may need scrolling.
OUT_OF_SIGHT = """const options = page.querySelector(".options");
return options && options.scrollHeight > options.clientHeight + 2 ? ["some options are out of sight"] : [];"""
ON_A_PHONE = """const [window, table] = [frame.contentWindow, page.querySelector(".table")];
const reminder = page.querySelector(".backup-reminder p");
return [
    table && table.getBoundingClientRect().bottom > window.innerHeight && "the table ends below the fold",
    reminder && parseFloat(window.getComputedStyle(reminder).fontSize) < 14 && "the reminder is too small to read",
].filter(Boolean);"""


@pytest.fixture(scope="module", params=engines.ENGINES)
def wall(request, tmp_path_factory):
    with gallery.opened(request.param, tmp_path_factory.mktemp(request.param)) as opened:
        yield opened


def under_back(scene):
    """As the app shows a table, which is with less room than a notebook's first screen has."""
    nav = ["div", {"class": "nav"}, ["button", {"type": "button"}, "←"]]

    def stacked(tree):
        is_bare = "table" in (classes := tree[1].get("class", "").split()) and "home" not in classes
        return ["div", {"class": "stacked"}, nav, tree] if is_bare else tree

    return {**scene, "frames": [frame | {"tree": stacked(frame["tree"])} for frame in scene["frames"]]}


def faults_in(wall, named_scenes, sizes=SIZES):
    faults, named_scenes = {}, list(named_scenes)
    assert named_scenes
    for size, (name, scene) in product(sizes, named_scenes):
        if size == "phone":
            found = wall.show(under_back(scene), sizes[size], then=gallery.OUTSIDE) + wall.run(ON_A_PHONE)
        else:
            found = wall.show(scene, sizes[size], is_full_screen=size == "projector", then=gallery.OUTSIDE)
        if "table studio" in str(scene):
            found += wall.run(OUT_OF_SIGHT)
        for fault in found:
            faults.setdefault(f"{size}: {fault}", name)
        wall.keep_picture(f"{size}-{name}")
    return [f"{fault} ({name})" for fault, name in faults.items()]


def test_nothing_in_a_game_lies_outside_its_box(wall):
    assert faults_in(wall, scenes.games()) == []


@pytest.mark.parametrize("hearts", [4, 5, 7, 10])
def test_the_hand_has_room_under_the_last_row_of_hearts(wall, hearts):
    table = ns.play("Mia", "Ben", game="hearts", hearts=hearts, seed=1)
    viewer, turns = Viewer(table), 0
    viewer.move("start")
    while turns < 2:  # so that both players have aimed
        if viewer.moves[0].startswith("target"):
            turns += 1
            for size in SIZES.values():
                wall.show({**viewer.scene, "frames": viewer.scene["frames"][-1:]}, size)
                assert wall.run(HAND_TO_THE_LAST_HEART)
                assert wall.outside() == [], size
        viewer.move(f"answer {table.question.answer}" if table.question else viewer.moves[0])


def test_nothing_in_a_class_game_lies_outside_its_box(wall, room):
    assert faults_in(wall, scenes.class_games(), CLASS_SIZES) == []


def test_in_full_screen_on_an_upright_tablet_the_panel_is_as_wide_as_the_board(wall, room):
    viewer = Viewer(ns.classroom("Room 4", seed=1))
    viewer.move("start")
    wall.show(scenes.now(viewer), SIZES["upright"], is_full_screen=True)
    board, panel = wall.run('return [".board", ".panel"].map((part) => page.querySelector(part).offsetWidth);')
    assert board == panel


def test_nothing_on_the_other_screens_lies_outside_its_box(wall, room):
    assert faults_in(wall, scenes.other_screens()) == []


def test_nor_in_today_or_the_check(wall):
    assert faults_in(wall, [*today_scenes.first_day(), *today_scenes.later_days()]) == []


def test_nor_in_a_lesson_or_the_course(wall, room):
    assert faults_in(wall, [*lesson_scenes.the_course(), *lesson_scenes.whole_lessons([1])], CLASS_SIZES) == []


def test_nor_on_any_lessons_slides(wall, room):
    """The other engines take every sixth lesson."""
    numbers = LESSONS if wall.engine == "chromium" else range(5, 25, 6)
    assert faults_in(wall, lesson_scenes.slides(numbers), {size: SIZES[size] for size in ("laptop", "phone")}) == []


def test_nor_on_coming_back_or_in_a_preview(wall, room):
    assert faults_in(wall, [*scenes.previews(room), *scenes.coming_back()], SIZES | {"lesson": (840, 520)}) == []


@pytest.mark.parametrize(
    "children", [["Mia"], ["Mia", "Ben"], ["Mia", "Ben", "Maximiliana Featherstonehaugh", "Zoë"]], ids=len
)
def test_two_prizes_leave_the_whole_table_of_figures_in_view(children, wall):
    assert faults_in(wall, [(f"ending-{len(children)}", scenes.crowded_ending(*children))]) == []


def test_the_soldier_that_is_tapped_is_the_one_that_falls(wall):
    armies = (DEFAULT_ARMY, [2] * 8, scenes.LARGEST_ARMY)
    for army, formation, (marches, victim) in product(armies, ("line", "column", "wedge"), [(0, 0), (3, 1)]):
        viewer = scenes.six_to_spend(army, formation, marches, victim)
        for size in SIZES.values():
            wall.show(scenes.now(viewer), size)
            presses = wall.run(PRESSES)
            assert len(presses) == 5 * len(army)
            assert [pair for pair in presses if pair[0] != pair[1]] == [], (len(army), formation, size)
            assert wall.outside() == []
        wall.show(scenes.now(viewer), SIZES["laptop"])
        wall.keep_picture(f"army-{len(army)}-{formation}-{marches}-{victim}")


@pytest.mark.parametrize("size", SIZES)
def test_the_two_dice_pad_keeps_its_instruction_and_its_size(size, wall):
    wall.show(scenes.now(scenes.two_dice_to_enter()), SIZES[size])
    assert "Find one die" in wall.run("return page.querySelector('.panel').innerText;")
    assert wall.outside() == []
    assert wall.run("return page.querySelector('.face').getBoundingClientRect().width;") >= 43.5


@pytest.mark.parametrize("size", SIZES)
def test_a_notice_covers_nothing_and_the_table_still_fits(size, wall):
    viewer = scenes.from_home()
    for move in ("start", "roll", None):
        wall.show({**scenes.now(viewer), "problem": scenes.LONG_NOTICE}, SIZES[size])
        assert "Back" in wall.run("return page.body.textContent;")
        assert wall.run(COVERED) == []
        assert wall.run(FITS)
        wall.keep_picture(f"{size}-notice-{move}")
        if move:
            viewer.move(move)


def test_the_practice_menu_has_room_for_seventeen_skills(wall, monkeypatch):
    for number in range(17 - len(SKILLS)):
        monkeypatch.setitem(SKILLS, f"another-{number}", SKILLS["difference"])
    assert faults_in(wall, [("practice-17", scenes.now(Viewer(ns.practice("Mia"))))]) == []
