"""A child's label is theirs, whoever comes, goes or is renamed."""

from random import Random

import pytest

from numbersense.core.checks import InputError
from numbersense.playing.seats import short_names
from numbersense.records import children, classes
from numbersense.records.children import Child
from numbersense.records.store import Store


@pytest.fixture
def db():
    with Store().writing() as db:
        yield db


def add(db, room, given="Sam", family="Lee"):
    return children.add(db, Child(given=given, family=family), classes.find_or_add(db, room).id)


def names(db, *known):
    return [children.with_id(db, child.id).name for child in known]


def test_the_one_who_moves_in_gets_the_number(db):
    mover, other, resident = add(db, "Room 4"), add(db, "Room 4"), add(db, "Room 5")
    classes.move(db, mover, classes.find(db, "Room 5"))
    assert names(db, resident, other, mover) == ["Sam Lee", "Sam Lee (2)", "Sam Lee (4)"]
    assert children.find(db, "Sam Lee, Room 5").id == resident.id
    with pytest.raises(InputError, match=r"Sam Lee \(4\), Room 5"):
        children.find(db, "Sam Lee")  # a notebook meant one by it, and the class means the other


def test_a_leavers_label_goes_to_nobody(db):
    first, second, third = (add(db, "Room 4") for _ in range(3))
    for leaver in (first, third):
        children.delete(db, leaver)
    assert names(db, second, add(db, "Room 4")) == ["Sam Lee (2)", "Sam Lee (4)"]


def test_a_child_who_was_listed_twice_keeps_the_plain_label(db):
    first, second = add(db, "Room 4"), add(db, "Room 4")
    children.merge(db, first, into=second)
    assert (names(db, second), children.find(db, "Sam Lee").id) == (["Sam Lee"], second.id)


def test_a_rename_that_is_taken_back_gives_the_same_label(db):
    _, second, _ = (add(db, "Room 4") for _ in range(3))
    renamed = children.rename(db, second, "Samuel", "Lee")
    assert (renamed.name, children.rename(db, renamed, "Sam", "Lee").name) == ("Samuel Lee", "Sam Lee (2)")


def test_former_names_are_known_until_the_child_is_deleted(db):
    child, double = add(db, "Room 4", "Wrenn"), add(db, "Room 4", "Ren")
    child = children.rename(db, child, "Wren", "Oakley")
    children.merge(db, double, into=child)
    assert [children.formerly_called(db, name) for name in ("wrenn lee", "Ren Lee")] == [[child], [child]]
    children.delete(db, child)
    assert not [line for line in db.iterdump() if "ren " in line.casefold() and line.startswith("INSERT")]


@pytest.mark.parametrize("seed", range(20))
def test_no_change_to_one_child_alters_anothers_label(seed, db):
    rng, rooms = Random(seed), [None, *(classes.find_or_add(db, name).id for name in ("Oak", "Elm"))]
    add(db, "Ash")  # so that the name stays in use
    owners = {}
    for _ in range(40):
        before = {child.id: child for child in children.everyone(db) if child.class_name != "Ash"}
        one = rng.choice([*before.values(), None])
        if not one or rng.random() < 0.3:
            one = children.add(db, Child(given="Sam", family="Lee"), rng.choice(rooms))
        elif rng.random() < 0.6:
            children.move(db, one, rng.choice(rooms))
        elif rng.random() < 0.7:
            children.rename(db, one, rng.choice(["Sam", "Kit"]), "Lee")
        else:
            children.delete(db, one)
        now = children.everyone(db)
        assert all(child.name == before[child.id].name for child in now if child.id in before.keys() - {one.id})
        assert len({(child.name, child.class_name) for child in now}) == len(now)
        assert all(owners.setdefault(child.handle, child.id) == child.id for child in now if child.given == "Sam")


def test_a_short_name_keeps_its_number_and_needs_no_more_for_it(db):
    members = [add(db, "Room 4"), add(db, "Room 4")]
    assert list(short_names(members).values()) == ["Sam", "Sam (2)"]
    assert list(short_names([*members, add(db, "Room 4", "Sam", "King")]).values()) == ["Sam L", "Sam L (2)", "Sam K"]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        *[
            ("Mia Oak", "Mia"),
            ("Oak, Mia", "Mia"),
            ("Max Oak, Jr", "Max"),
            ("王小明", "小明"),
            ("王明", "明"),
            ("欧阳娜娜", "娜娜"),
            ("王 小明", "小明"),
        ],
        *[
            ("김민준", "민준"),
            ("김 민준", "민준"),
            ("山田太郎", "太郎"),
            ("山田さくら", "さくら"),
            ("さくら", "さくら"),
        ],
        *[("やまだたろう", "たろう"), ("ジョン・スミス", "ジョン"), ("王小明 Wang", "小明"), ("Gal·la Puig", "Gal·la")],
    ],
)
def test_a_name_that_was_typed_whole_gives_no_family_name(typed, first):
    assert Child(given=typed).first_name == first
