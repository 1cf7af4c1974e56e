import base64

import numbersense as ns
from numbersense.characters.design import Design
from numbersense.records import children, classes, documents, editing, groups, plans
from numbersense.records.store import Store
from numbersense.tutor.choosing.topics import Topic
from tests.helpers import Viewer, command, play_out
from tests.steps import (
    asked,
    details_of,
    marking_page,
)


def test_a_change_is_confirmed_until_the_next_tap(room):
    viewer = Viewer(ns.report("Ada Ash"))
    viewer.tap("details")
    assert viewer.tap("save", given="Ida", family="Ash", **{"class": "Room 4"})["news"] == "Saved: Ida Ash, Room 4."
    assert viewer.send(act="refresh")["news"]
    assert not viewer.tap("details")["news"]
    viewer.tap("delete")
    assert viewer.confirm()["news"] == "Ida Ash has been deleted."
    assert "Ash" not in viewer.text


def test_a_backup_says_what_it_holds_before_it_is_restored(room, capsys):
    play_out(ns.practice("Leo"), most=3)
    viewer = Viewer(ns.report())
    viewer.tap("records")
    backup = viewer.send(act="backup")["data"]
    play_out(ns.practice("Leo"), most=2)
    assert "not a whole numbersense backup" in viewer.upload("choose-backup", b"some words")["problem"]
    viewer.upload("choose-backup", base64.b64decode(backup), "mine.sqlite")
    assert "mine.sqlite holds 8 children and 3 answers, up to" in viewer.text
    assert "2 answers that are here now are not in it, and will go. That affects Leo." in viewer.text
    viewer.confirm("restore")
    assert command(capsys, "report", "Leo", "--json")["asked"] == 3


def test_accented_names_sort_with_their_plain_letters(tmp_path, capsys):
    names = ["Ada", "Émile", "Finn", "Łukasz", "Zoë"]
    (tmp_path / "oak.txt").write_text("\n".join(reversed(names)), encoding="utf-8")
    command(capsys, "roster", "import", tmp_path / "oak.txt", "--class", "Oak")
    assert [child["given"] for child in command(capsys, "roster", "list", "Oak", "--json")] == names


def opened(*tools):
    viewer = Viewer(ns.classroom())
    for tool in tools:
        viewer.tap(tool)
    return viewer


def losses(viewer):
    return [item[2] for card in viewer.having("class") if "losses" in card[1]["class"] for item in card[3][2:]]


def a_busy_class():
    """Gives Ada and Ben."""
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=3)
    marking_page().tap("mark")
    play_out(ns.practice("Ada Ash", seed=1), most=2)
    ns.play("Ada Ash", "Leo", seed=1).do("start")  # Leo is in no class, and keeps this game
    with Store().writing() as db:
        room, (ada, ben) = classes.find(db, "Room 4"), (children.find(db, name) for name in ("Ada", "Ben"))
        groups.save(db, room.id, None, "Otters", [ada.id])
        (group,) = groups.of_class(db, room.id)
        for child in (ada, ben):
            documents.save_character(db, child.id, vars(Design("cat")))
    for whom in ("", group.id, ada.id):
        plans.set_work(Store(), room, whom, Topic("add"))
    return ada, ben


def test_deleting_a_class_counts_all_that_will_go(room):
    a_busy_class()
    viewer = opened("children", "delete")
    assert losses(viewer) == [
        *("7 children", "9 answers", "2 decorated characters", "2 unfinished games"),
        *("2 questions that wait to be marked", "3 pieces of set work", "1 group"),
    ]
    assert all(words in viewer.text for words in ("will be deleted: =1+1, Ada Ash, Ben Birch", "mark them first"))
    marking_page().tap("mark")
    assert {"16 answers", "1 question that waits to be marked"} < set(losses(viewer.look()))


def test_so_does_deleting_a_child_or_a_group(room):
    a_busy_class()
    (viewer := details_of("Ada Ash")).tap("delete")
    assert losses(viewer) == ["3 answers", "1 decorated character", "1 unfinished game", "1 piece of set work"]
    (plan := opened("plan")).choose("group", "Change")
    plan.tap("delete")
    assert losses(plan) == ["1 piece of set work"]


def test_a_merge_names_what_only_one_can_keep(room):
    ada, ben = a_busy_class()
    for child, skill in ((ada, "add"), (ada, "count"), (ben, "add")):
        editing.set_level(Store(), child, skill, 2, pinned=True)
    (viewer := details_of("Ada Ash")).tap("merge", into=ben.id)
    assert losses(viewer) == [
        "one of the two answers to 1 question that both answered. A miss is kept.",
        "the first child’s decorated character",
        "the level that was set for the first child in 1 skill",
    ]
    viewer.tap("back")
    viewer.tap("merge", into=viewer.option("Leo, no class"))
    assert losses(viewer) == []


def test_a_page_left_open_cannot_delete_the_child_that_it_was_merged_into(capsys):
    for name in ("Mia", "Mya"):
        play_out(ns.practice(name), most=2)
    stale, merging = details_of("Mya"), details_of("Mya")
    merging.tap("merge", into=merging.option("Mia, no class"))
    merging.confirm()
    stale.tap("delete")
    assert "merged or deleted" in stale.confirm()["problem"]
    assert asked(capsys, "Mia") == 4
