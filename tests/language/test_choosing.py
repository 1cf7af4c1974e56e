"""Whose language a screen, a page or a command is in."""

import base64
import shutil
from pathlib import Path

import pytest

import numbersense as ns
from numbersense.core import lesson_copies, lesson_files
from numbersense.language import shipped, speaking
from numbersense.records import children, editing
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from tests.helpers import Viewer, command, exported, failure, host, nodes, play_out, to_question, wrong
from tests.paper.pdf import texts

SHOWN = {
    "play": lambda **o: ns.play("Mia", **o),
    "today": lambda **o: ns.today("Mia", **o),
    "check": lambda **o: ns.check("Mia", **o),
    "practice": lambda **o: ns.practice("Mia", **o),
    "lesson": lambda **o: ns.lesson(1, "Mia", **o),
    "quiz": lambda **o: ns.quiz("Mia", [("add", 1, 2)], **o),
    "classroom": ns.classroom,
    "report": ns.report,
    "explore": lambda **o: ns.explore("add", **o),
    "course": ns.course,
    "component": ns.TenFrame,
}


def child(name):
    with Store().reading() as db:
        return children.find(db, name)


def choose(tag, name=None):
    """On the page, as an adult would."""
    viewer = Viewer(ns.course())
    viewer.tap("languages")
    viewer.tap("childs", f"{child(name).id} {tag}") if name else viewer.tap("adults", tag)
    assert viewer.notices == ""
    return viewer


def spoken(viewer):
    return viewer.scene["frames"][-1]["language"]


def pages(data):
    return texts(data)


@pytest.fixture
def siblings():
    """Lucía has Spanish, and Ben has no setting."""
    for name in ("Lucía", "Ben"):
        play_out(ns.practice(name, seed=1), most=2)
    choose("es", "Lucía")


@pytest.mark.parametrize("show", SHOWN.values(), ids=SHOWN)
def test_every_screen_takes_a_language(show):
    assert [spoken(Viewer(show(**given))) for given in ({"language": "es"}, {})] == ["es", "en"]
    with pytest.raises(ValueError, match=r"no language 'spanish'.*Choose from: en, es"):
        show(language="spanish")


def test_a_child_who_is_added_with_a_language_has_it_from_their_first_screen():
    viewer = choose("en")
    viewer.tap("add-child", name=" Lucía ", language="es")
    assert "is added" in viewer.text
    assert spoken(Viewer(HomeScreen(host()))) == "es"
    table = ns.play("lucía")
    assert spoken(Viewer(table)) == "es"
    play_out(table, most=1)
    assert [row["child"] for row in ns.answers()] == ["Lucía"]


@pytest.mark.parametrize(
    ("name", "problem"),
    [*((name, "already listed") for name in ("LUCÍA", "Lucia", "Ada Ash", "Ada Ash, Room 4")), (" ", "name")],
)
def test_adding_a_child_never_makes_a_second_of_them(name, problem, room, siblings):
    viewer = choose("en")
    viewer.tap("add-child", name=name)
    assert problem in viewer.notices
    with Store().reading() as db:
        assert len(children.everyone(db)) == len(room) + 2


@pytest.mark.parametrize(("tap", "name", "language"), [("pick", "Lucía", "es"), ("namesake", "Lucia", "en")])
def test_a_name_typed_without_its_accent_is_asked_about(tap, name, language, siblings):
    table = ns.practice()
    viewer = Viewer(table)
    viewer.tap("add-name", name="Lucia")
    viewer.tap(tap)
    assert spoken(viewer) == language
    play_out(table, most=1)
    assert ns.answers()[-1]["child"] == name


def test_the_home_screen_speaks_each_child_s_language_until_one_is_chosen(siblings):
    def heard():
        return [line["language"] for line in viewer.scene["frames"][-1]["lines"]]

    viewer = Viewer(HomeScreen(host()))
    assert (spoken(viewer), heard()) == ("en", ["en", "es"])
    viewer.tap("child", child("Lucía").id)
    assert (spoken(viewer), heard()) == ("es", ["es"])
    choose("es", "Ben")
    viewer = Viewer(HomeScreen(host()))
    assert (spoken(viewer), heard()) == ("es", ["es"])


def test_the_call_comes_first_then_the_child_the_adult_and_the_browser(siblings):
    def language(name, browsers, **options):
        viewer = Viewer(ns.practice(name, **options))
        viewer.send(act="hello", languages=browsers)
        return spoken(viewer)

    assert [language("Ben", tags) for tags in (["fr", "es-MX", "en"], ["en-GB", "es"], ["fr"])] == ["es", "en", "en"]
    choose("en")
    assert (language("Ben", ["es"]), language("Lucía", ["en"])) == ("en", "es")
    assert language("Lucía", ["es"], language="en") == "en"
    choose("es")
    assert language("Ben", ["en"]) == "es"


def test_the_page_changes_at_once_and_other_windows_at_their_next_look():
    other = Viewer(ns.report())
    assert "Idioma y voz" in choose("es").text
    assert spoken(other.look()) == "es"


@pytest.mark.parametrize("game", ["hearts", "double-trouble", "tournament"])
def test_two_children_at_one_table_each_hear_their_own(siblings, game):
    table, heard = ns.play("Lucía", "Ben", game=game, hearts=2, seed=1), set()
    viewer = Viewer(table)
    while table.phase != "over":
        if question := table.question:
            viewer.move(f"answer {wrong(question)}")
            hint = spoken(viewer)
            praise = viewer.move(f"answer {question.answer}")["frames"][0]["language"]
            heard |= {(question.child, hint), (question.child, praise)}
        else:
            if table.phase == "move":
                heard.add((("Lucía", "Ben")[table.state.player], spoken(viewer)))
            viewer.move(viewer.moves[0])
    assert heard == {("Lucía", "es"), ("Ben", "en")}
    assert "Ben, you finished" in viewer.text
    assert "Lucía, ¡terminaste" in viewer.text
    assert "For grown-ups" in viewer.text


def test_a_change_reaches_a_game_in_another_window_and_loses_nothing(siblings):
    table = ns.play("Ben", seed=1)
    viewer, question = Viewer(table), to_question(table)
    choose("es", "Ben")
    assert (spoken(viewer.look()), table.question.id) == ("es", question.id)


def test_home_follows_the_chosen_child_but_not_in_the_adults_doors(siblings):
    viewer = Viewer(HomeScreen(host()))
    viewer.tap("child", child("Lucía").id)
    assert "Jugar" in viewer.text
    assert "Progress" in viewer.text
    viewer.tap("progress")
    assert spoken(viewer) == "en"


def test_a_language_follows_a_rename_a_merge_and_a_backup_but_not_a_namesake(siblings, tmp_path, capsys):
    editing.change_child(Store(), child("Lucía"), "Ben", "", "")
    assert (child("Ben").language, child("Ben (2)").language) == ("", "es")
    editing.merge_child(Store(), child("Ben (2)"), child("Ben"))
    command(capsys, "backup", tmp_path / "kept")
    choose("", "Ben")
    command(capsys, "restore", tmp_path / "kept")
    assert child("Ben").language == "es"


def test_the_languages_in_a_format_4_file_are_kept(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "records" / "format-4.sqlite", home / "records.sqlite")
    assert (child("Child B").language, child("Child B (2)").language) == ("", "es")


@pytest.mark.parametrize(("sheet", "spanish"), [("report", "Querida familia"), ("worksheet", "A colorear")])
def test_a_familys_pages_print_in_the_childs_language(sheet, spanish, room, tmp_path, capsys):
    choose("es", "Ben Birch")

    def printed(*options):
        command(capsys, "print", sheet, tmp_path / "out.pdf", "--name", "Room 4", *options)
        return [spanish in text for text in pages((tmp_path / "out.pdf").read_bytes())[: len(room)]]

    assert printed() == [name == "Ben Birch" for name in sorted(room)]
    assert not any(printed("--language", "en"))
    assert all(printed("--language", "es"))


def test_so_do_they_from_the_screen(siblings):
    viewer = Viewer(ns.report("Lucía"))
    viewer.tap("print")
    (page,) = pages(base64.b64decode(viewer.tap("pdf", "report", paper="a4")["data"]))
    assert "Querida familia" in page


def test_commands_follow_the_flag_then_the_adult_then_the_terminal(siblings, capsys, monkeypatch):
    english, spanish = (command(capsys, "report", "Ben", "--language", tag) for tag in ("en", "es"))
    assert "a la primera" in spanish
    assert command(capsys, "report", "Ben") == english != spanish
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    assert command(capsys, "report", "Ben") == spanish
    choose("en")
    assert command(capsys, "report", "Ben") == english
    assert "Nadie" in failure(capsys, "report", "Nadie", "--language", "es")
    assert "Choose from: en, es" in failure(capsys, "report", "Ben", "--language", "fr")


def test_what_programs_read_is_the_same_in_any_language(siblings, room, capsys, tmp_path):
    def read():
        table = ns.quiz("Ben", [("compare", 5, 3)], seed=1)
        table.do("start")
        reports = [command(capsys, "report", name, "--json") for name in ("Lucía", "Room 4")]
        return reports, exported(capsys, tmp_path / "out.csv"), ns.answers(), table.moves

    english = read()
    choose("es")
    assert read() == english


def test_the_projector_shows_and_says_a_question_in_both(room):
    table = ns.classroom("Room 4", seed=1)
    to_question(table)
    viewer, asked = Viewer(table), table.question
    viewer.tap("both")
    frame = viewer.scene["frames"][-1]
    assert [(line["text"], line.get("language")) for line in frame["lines"] if line["key"] == "count.ask"] == [
        ("How many dots?", None),
        ("¿Cuántos puntos hay?", "es"),
    ]
    assert [node[2] for node in nodes(frame["tree"]) if node[1].get("class") == "also"] == ["¿Cuántos puntos hay?"]
    assert table.question == asked
    tomorrow = ns.classroom("Room 4")
    tomorrow.do("resume")
    assert "¿Cuántos puntos hay?" in Viewer(tomorrow).text
    viewer.look().tap("both")
    assert "¿" not in viewer.text


def test_unedited_notebooks_change_language_and_edited_ones_stay(tmp_path):
    lesson_copies.bring_up_to_date(tmp_path)
    first, second = (tmp_path / path.name for path in lesson_files.lessons()[:2])
    second.write_text(edited := second.read_text("utf-8").replace("Higher", "Bigger"), "utf-8")
    with speaking(shipped()["es"]):
        lesson_copies.bring_up_to_date(tmp_path)
    assert ("Qué decir" in first.read_text("utf-8"), second.read_text("utf-8")) == (True, edited)
    lesson_copies.bring_up_to_date(tmp_path)
    assert "What to say" in first.read_text("utf-8")


def test_a_child_who_is_called_on_gets_their_own_language_too(room):
    choose("es", "Ben Birch")
    table, asked = ns.classroom("Room 4", seed=1), {}
    viewer = Viewer(table)
    while len(asked) < len(room):
        question = to_question(table)
        asked[question.child] = any(line.get("language") == "es" for line in viewer.look().scene["frames"][-1]["lines"])
        assert spoken(viewer) == "en"
        table.do(f"answer {question.answer}")
    assert asked == {name: name == "Ben Birch" for name in room}


def test_the_note_about_a_missing_voice_is_in_the_adults_language(siblings):
    table = ns.practice("Lucía")
    table.do("start")
    assert "Grown-up" in Viewer(table).having("data-no-voice")[0][1]["data-no-voice"]
