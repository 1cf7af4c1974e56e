"""What a table needs besides fitting in its box: room for the hand, targets for a finger, and nothing covered."""

from itertools import product

import pytest

import numbersense as ns
from numbersense.games.armies import DEFAULT_ARMY
from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, host
from tests.journeys import component_scenes, scenes
from tests.layout.measuring import AT_HOME, SIZES, faults_in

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
COMPONENT = """const targets = [...page.querySelectorAll(".component button")];
const sides = targets.map((target) => target.getBoundingClientRect()).flatMap((box) => [box.width, box.height]);
return [Math.min(...sides), page.querySelector(".component").getBoundingClientRect().bottom];"""
PICKS = """const boxes = (selector) => [...page.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
const sides = boxes(".pick, .landed[data-piece]").flatMap((box) => [box.width, box.height]);
const rows = boxes(".thinking :is(.hearts, .path, .bricks)");
const overlaps = boxes(".thinking .middle > *").flatMap((one) => rows.map((other) =>
    Math.min(one.bottom - other.top, other.bottom - one.top, one.right - other.left, other.right - one.left)));
return [Math.min(44, ...sides), Math.max(0, ...overlaps)];"""
NUMBER_IS_WHOLE = """const parts = [...page.querySelectorAll(".name *")];
const number = parts.find((part) => part.textContent.includes("(2)"));
const [own, tag] = [number, number.closest(".name")].map((each) => each.getBoundingClientRect());
return own.width > 0 && own.left >= tag.left - 1 && own.right <= tag.right + 1;"""


@pytest.mark.parametrize("hearts", [4, 5, 7, 10])
def test_the_hand_has_room_under_the_last_row_of_hearts(wall, hearts):
    table = ns.play("Mia", "Ben", game="hearts", hearts=hearts, seed=1)
    viewer, turns = Viewer(table), 0
    viewer.move("start")
    while turns < 2:  # so that both players have aimed
        if viewer.moves[0].startswith("target"):
            turns += 1
            for size in AT_HOME:
                wall.show(scenes.now(viewer), SIZES[size])
                assert wall.run(HAND_TO_THE_LAST_HEART)
                assert wall.outside() == [], size
        viewer.move(f"answer {table.question.answer}" if table.question else viewer.moves[0])


def test_in_full_screen_on_an_upright_tablet_the_answers_are_as_wide_as_the_board(wall, room):
    viewer = Viewer(ns.classroom("Room 4", seed=1))
    viewer.move("start")
    wall.show(scenes.now(viewer), SIZES["upright"], is_full_screen=True)
    board, answers = wall.run('return [".board", ".answers"].map((part) => page.querySelector(part).offsetWidth);')
    assert board == answers


def test_the_soldier_that_is_tapped_is_the_one_that_falls(wall):
    armies = (DEFAULT_ARMY, [2] * 8, scenes.LARGEST_ARMY)
    for army in armies:
        shown = [
            (
                f"army-{len(army)}-{formation}-{victim}",
                scenes.now(scenes.six_to_spend(army, formation, marches, victim)),
            )
            for formation, (marches, victim) in product(("line", "column", "wedge"), [(0, 0), (3, 1)])
        ]
        for size, (name, scene) in product(AT_HOME, shown):
            wall.show(scene, SIZES[size])
            presses = wall.run(PRESSES)
            assert len(presses) == 5 * len(army)
            assert [pair for pair in presses if pair[0] != pair[1]] == [], (name, size)
        assert faults_in(wall, shown) == []


@pytest.mark.parametrize("size", AT_HOME)
def test_the_two_dice_pad_keeps_its_instruction_and_its_size(size, wall):
    wall.show(scenes.now(scenes.two_dice_to_enter()), SIZES[size])
    assert "Find one die" in wall.run("return page.querySelector('.table').innerText;")
    assert wall.outside() == []
    assert wall.run("return page.querySelector('.face').getBoundingClientRect().width;") >= 43.5


@pytest.mark.parametrize("size", AT_HOME)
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


@pytest.mark.parametrize("size", AT_HOME)
def test_a_component_fits_the_screen_and_a_finger(size, wall):
    for name, (smallest_side, bottom) in wall.survey(list(component_scenes.components()), SIZES[size], COMPONENT):
        assert smallest_side >= 43.9, name
        assert bottom <= SIZES[size][1], name


def test_every_pick_of_a_thinking_game_fits_a_finger_and_no_row_of_the_table_covers_another(chromium):
    made = list(scenes.thinking_games())
    for size in ("phone", "lesson"):
        for name, (smallest_side, overlap) in chromium.survey(made, SIZES[size], PICKS):
            assert smallest_side >= 43.9, (name, size)
            assert overlap <= 2, (name, size)


def test_a_namesakes_long_name_is_cut_and_its_number_is_not(chromium):
    with Store().writing() as db:
        for _ in range(2):
            children.add(db, Child(given="Maximiliana", family="Featherstonehaugh"))
    viewer = Viewer(HomeScreen(host()))
    chromium.show(scenes.now(viewer), SIZES["phone"])
    assert chromium.run(NUMBER_IS_WHOLE)
    viewer.choose("child", "(2)")
    viewer.tap("play")
    viewer.move("start")
    chromium.show(scenes.now(viewer), SIZES["phone"])
    assert chromium.run(NUMBER_IS_WHOLE)
