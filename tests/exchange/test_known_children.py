"""A name in a class list that the records have already is that child, or is asked about."""

import pytest

import numbersense as ns
from numbersense.cli import main
from numbersense.core.checks import InputError
from numbersense.exchange import rosters
from numbersense.exchange.class_lists.names import Name
from numbersense.exchange.rosters import Moves
from numbersense.records import children, classes, editing
from numbersense.records.children import Child
from numbersense.records.store import Store
from tests.exchange.teacher import Teacher
from tests.helpers import command, failure, play_out

SAM, OTHERS = "Sam Lee", ["Ada Ash", "Ben Birch", "Eva Elm"]


def enrol(room, *names):
    with Store().writing() as db:
        class_id = classes.find_or_add(db, room).id
        return [children.add(db, Child(given=n.split()[0], family=n.split()[1]), class_id) for n in names]


def ids(room=None):
    with Store().reading() as db:
        return {child.id for child in children.everyone(db) if room in (None, child.class_name)}


def now(child):
    with Store().reading() as db:
        return children.reload(db, child)


@pytest.fixture
def importing(tmp_path):
    def write(room, *names):
        (tmp_path / "list").write_text("\n".join(names), encoding="utf-8")
        return "roster", "import", tmp_path / "list", "--class", room

    return write


@pytest.fixture(params=["screen", "command", "python"])
def move_up(request, importing, capsys):
    """Moves a list's children to Year 2, saying who is at each place in `who`. Gives the refusal, if any."""

    def on_screen(names, who):
        teacher = Teacher("\n".join(names), "Year 2")
        teacher.use("year", "move")
        return teacher.use("add", **{f"who {place}": choice for place, choice in who.items()})["problem"]

    def by_command(names, who):
        options = [f"--who={place + 1}={choice}" for place, choice in who.items()]
        capsys.readouterr()
        main([*map(str, importing("Year 2", *names)), "--move", *options])
        return capsys.readouterr().err

    def from_python(names, who):
        moves = Moves(all_move=True, chosen={(place, names[place]): choice for place, choice in who.items()})
        try:
            with Store().writing() as db:
                planned = rosters.plan(db, "Year 2", [Name(*name.split()) for name in names])
                rosters.carry_out(db, "Year 2", moves.applied_to(planned))
        except InputError as refusal:
            return str(refusal)
        return ""

    way = {"screen": on_screen, "command": by_command, "python": from_python}[request.param]
    return lambda names, who=None: way(names, who or {})


@pytest.mark.parametrize("others", [OTHERS, []])
def test_two_namesakes_move_up_together(others, move_up):
    enrol("Year 1", SAM, SAM, *others)
    before = ids()
    assert move_up([SAM, *others, SAM]) == ""
    assert ids("Year 2") == ids() == before


def test_one_moves_and_a_second_of_his_name_is_new(move_up):
    enrol("Year 1", SAM, *OTHERS)
    before = ids()
    assert move_up([SAM, SAM, *OTHERS]) == ""
    assert (ids("Year 1"), len(ids("Year 2") - before)) == (set(), 1)


@pytest.mark.parametrize(("second_room", "listed"), [("Year 1", 1), ("Oak", 1), ("Oak", 2)])
def test_it_waits_to_be_told_which_namesake_moves(second_room, listed, move_up):
    first, *_ = enrol("Year 1", SAM, *OTHERS)
    (second,) = enrol(second_room, SAM)
    before, names = ids(), [SAM] * listed + OTHERS
    assert SAM in move_up(names)
    assert (ids(), ids("Year 2")) == (before, set())
    assert move_up(names, dict(enumerate([second.id, "new"][:listed]))) == ""
    assert (now(first).class_name, now(second).class_name) == ("Year 1", "Year 2")
    assert len(ids() - before) == listed - 1


def test_a_name_that_has_lost_its_accent_is_asked_about_when_the_rest_move(move_up):
    zoe, *_ = enrol("Year 1", "Zoë Fir", *OTHERS)
    assert "Zoe Fir" in move_up(["Zoe Fir", *OTHERS])
    move_up(["Zoe Fir", *OTHERS], {0: zoe.id})
    assert ids("Year 2") == ids()


def test_the_command_offers_answers_that_it_takes(importing, capsys):
    enrol("Year 1", SAM, *OTHERS)
    (second,) = enrol("Oak", SAM)
    arguments = (*importing("Year 2", *OTHERS, SAM), "--move")
    answer = f"4={second.placed_handle}"
    assert f'--who "{answer}"' in failure(capsys, *arguments)
    command(capsys, *arguments, "--who", answer)
    assert now(second).class_name == "Year 2"


def test_one_namesake_with_answers_is_asked_about(importing, capsys):
    enrol("Oak", SAM)
    play_out(ns.practice(SAM), most=1)
    assert "--new" in failure(capsys, *importing("Elm", SAM, *OTHERS))
    command(capsys, *importing("Elm", SAM, *OTHERS), "--new")
    assert (len(ids("Oak")), len(ids("Elm"))) == (1, 4)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_children_who_were_moved_out_are_asked_about_when_the_old_list_comes_again(count, importing, capsys):
    enrol("Elm")
    for child in enrol("Oak", *OTHERS, SAM)[:count]:
        editing.change_child(Store(), child, child.given, child.family, "Elm")
    before = ids("Oak"), ids("Elm")
    assert "Ada Ash" in failure(capsys, *importing("Oak", *OTHERS, SAM))
    teacher = Teacher("\n".join([*OTHERS, SAM]), "Oak")
    assert "Ada Ash" in teacher.use("add")["problem"]
    assert teacher.use("add", **{f"who {place}": "nobody" for place in range(count)})["problem"] == ""
    assert (ids("Oak"), ids("Elm")) == before


def test_a_class_that_is_named_last_still_gets_its_question():
    enrol("Oak", "Eva Elm")
    enrol("Elm", SAM)
    teacher = Teacher(SAM, "")
    teacher.room = "Oak"
    teacher.use("add")
    assert "Who is Sam Lee? Choose below." in teacher.text
    teacher.use("add", **{"who 0": "new"})
    assert (len(ids("Oak")), len(ids("Elm"))) == (2, 1)


def test_a_renamed_child_is_recognised(importing, capsys):
    sam, *_ = enrol("Oak", SAM, SAM, *OTHERS)
    editing.change_child(Store(), sam, "Samuel", "Li", "Oak")
    assert "Added 0 to Oak; 5 already there" in command(capsys, *importing("Oak", SAM, SAM, *OTHERS))


def test_a_newcomer_can_have_the_name_that_a_member_had(importing, capsys):
    (sam,) = enrol("Oak", SAM)
    editing.change_child(Store(), sam, "Max", "Li", "Oak")
    assert "1. Sam Lee: left out. Already in the class, as Max Li." in command(capsys, *importing("Oak", SAM))
    command(capsys, *importing("Oak", SAM), "--who", "1=new")
    assert command(capsys, "roster", "list", "Oak") == "Max Li\nSam Lee\n"


def test_a_merged_child_is_recognised_by_either_name(importing, capsys):
    editing.merge_child(Store(), *enrol("Oak", "Sam Li", SAM))
    assert "Added 0 to Oak; 1 already there" in command(capsys, *importing("Oak", "Sam Li"))


def test_a_former_name_beside_the_new_one_is_asked_about(importing, capsys):
    (sam,) = enrol("Oak", SAM)
    editing.change_child(Store(), sam, "Sam", "Li", "Oak")
    assert "Sam Li, Oak" in failure(capsys, *importing("Oak", SAM, "Sam Li"))
    command(capsys, *importing("Oak", SAM, "Sam Li"), "--new")
    assert command(capsys, "roster", "list", "Oak") == "Sam Lee\nSam Li\n"


def test_a_renamed_child_moves_up_and_keeps_the_new_name(move_up):
    sam, *_ = enrol("Year 1", SAM, *OTHERS)
    editing.change_child(Store(), sam, "Samuel", "Li", "Year 1")
    move_up([SAM, *OTHERS])
    assert (ids("Year 2"), now(sam).full_name) == (ids(), "Samuel Li")


def test_a_list_that_spells_a_member_differently_is_asked_about(importing, capsys):
    enrol("Oak", "Zoe Fir", *OTHERS)
    assert "Zoe Fir" in failure(capsys, *importing("Oak", "Zoë Fir", *OTHERS))


@pytest.mark.parametrize(
    ("last_year", "listed"),
    [
        (("An", "Nguyễn"), "Van Nguyen An"),
        (("Mary Kate", "Olsen"), "Mary Olsen"),
        (("Ana", "García López"), "Ana García"),
    ],
)
def test_a_name_with_a_word_more_or_less_is_asked_about_when_the_rest_move(last_year, listed, importing, capsys):
    enrol("Year 1", *OTHERS)
    with Store().writing() as db:
        children.add(db, Child(given=last_year[0], family=last_year[1]), classes.find(db, "Year 1").id)
    arguments = (*importing("Year 2", *OTHERS, listed), "--move", "--order", "given-first")
    assert " ".join(last_year) in failure(capsys, *arguments)


def test_those_who_stay_behind_are_named_and_can_be_given_any_new_name():
    *_, bob = enrol("Year 1", *OTHERS, "Bob Oak")
    teacher = Teacher("\n".join([*OTHERS, "Robert Quercus"]), "Year 2")
    assert "they stay where they are: Bob Oak." in teacher.text
    teacher.use("who", **{"who 3": bob.id})
    assert "stay where they are" not in teacher.text
    teacher.use("add")
    assert (now(bob).name, ids("Year 2")) == ("Robert Quercus", ids())


def test_a_child_who_moves_keeps_their_accents(move_up):
    zoe, *_ = enrol("Year 1", "Zoë Fir", *OTHERS)
    move_up(["Zoe Fir", *OTHERS], {0: zoe.id})
    assert (now(zoe).name, now(zoe).class_name) == ("Zoë Fir", "Year 2")


def test_one_child_for_two_names_is_refused_as_they_are_now():
    first, _, *_ = enrol("Year 1", SAM, SAM, *OTHERS)
    teacher = Teacher("\n".join([SAM, SAM, *OTHERS]), "Year 2")
    assert "Sam Lee, Year 1 is chosen for two" in teacher.use("add", **{"who 1": first.id})["problem"]
