"""A class list is read right or asked about, never misread in silence, and an outsized one is refused."""

import pytest

from tests.exchange.teacher import Teacher
from tests.exchange.workbooks import ods, raw_xlsx, xls, xlsx
from tests.helpers import command, failure

SCHOOL = "First name,Surname,Class\nWren,Oakley,2B\nKit,Marsh,2C\nBo,Tan,2B"


@pytest.fixture
def importing(tmp_path):
    def write(content, room="R"):
        (tmp_path / "list").write_bytes(content if isinstance(content, bytes) else content.encode())
        return "roster", "import", tmp_path / "list", "--class", room

    return write


def members(capsys, room="R"):
    return "; ".join(f"{c['given']}/{c['family']}" for c in command(capsys, "roster", "list", room, "--json"))


@pytest.mark.parametrize(
    ("content", "children"),
    [
        pytest.param("Name,Surname\nWren,Oakley", "Wren/Oakley", id="name beside a surname"),
        pytest.param(
            "Nom;Prénom\nLE FLOCH ROUX;Maude\nTAN;Bo", "Bo/TAN; Maude/LE FLOCH ROUX", id="beside a first name"
        ),
        pytest.param("name\tlongName\tforeName\nArxMat\tArx\tMats", "Mats/Arx", id="surname under another heading"),
        pytest.param("Nombres,Primer apellido,Segundo apellido\nIker,Rey,Sol", "Iker/Rey Sol", id="two surnames"),
        pytest.param("LE FLOCH Anne Lise", "Anne Lise/LE FLOCH", id="family name in capitals"),
        pytest.param("西田\u3000紬", "紬/西田", id="japanese order"),
        pytest.param("欧阳 小禾", "小禾/欧阳", id="chinese order"),
        pytest.param("Name,Kohorte\nAnna Oakley,R\nKit Marsh,S", "Anna/Oakley", id="class column"),
        pytest.param('Name,Enrolled in\nAnna Oakley,"R,Choir"\nKit Marsh,S', "Anna/Oakley", id="two classes in a cell"),
        pytest.param("Name,role2\nPat Kerr,editingteacher\nAnna Oakley,student", "Anna/Oakley", id="role column"),
        pytest.param("Name,Active\nAnna Oakley,Y\nKit Marsh,N", "Anna/Oakley", id="active column"),
        pytest.param("Leerlingen\nLars Smit", "Lars/Smit", id="heading"),
        pytest.param("First,Last\nRequired: text,Required: text\nWren,Oakley", "Wren/Oakley", id="instruction"),
        pytest.param(ods([["Name"], ["Anna Oakley"]]), "Anna/Oakley", id="ods"),
        pytest.param(xls([["Name"], ["Anna Oakley"]]), "Anna/Oakley", id="xls"),
    ],
)
def test_it_is_read_right(content, children, importing, capsys):
    command(capsys, *importing(content))
    assert members(capsys) == children


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Doğukan Işıklı", "cp1254"),  # noqa: RUF001
        ("Bětka Řeháčková", "cp1250"),
        ("Mārtiņš Lācītis", "cp1257"),
        ("孙乐", "gb18030"),
        ("蔡宜蓁", "cp950"),
    ],
)
def test_the_right_spelling_is_offered(name, encoding, importing, capsys):
    assert f"--encoding {encoding} ({name})" in failure(capsys, *importing(name.encode(encoding)))


@pytest.mark.parametrize(
    ("content", "room", "answer", "children"),
    [
        pytest.param("First name,Ukoo\nKit,Marsh", "R", "--given 1 --family 2", "Kit/Marsh", id="unused names"),
        pytest.param(SCHOOL, "Class 2C", "--only 2c", "Kit/Marsh", id="near miss"),
        pytest.param(SCHOOL, "R", "--class-column 0", "Kit/Marsh; Wren/Oakley; Bo/Tan", id="no class matches"),
        pytest.param(SCHOOL + "\nIo,Rees,", "2C", "--skip 5", "Kit/Marsh", id="child in no class"),
        pytest.param("Marsh Lucy", "R", "--order family-first", "Lucy/Marsh", id="order"),
        pytest.param("Jan Vrečko".encode("cp1250"), "R", "--encoding cp1250", "Jan/Vrečko", id="two encodings"),
        pytest.param(xlsx(A=[["Wren"]], B=[["Kit"]]), "R", "--sheet 2", "Kit/", id="sheet"),
    ],
)
def test_a_doubt_is_asked_about(content, room, answer, children, importing, capsys):
    assert answer.split()[0] in failure(capsys, *importing(content, room))
    command(capsys, *importing(content, room), *answer.split())
    assert sorted(members(capsys, room).split("; ")) == sorted(children.split("; "))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--only 2X", 'no class "2X"'),
        ("--full 9", "no column 9"),
        ("--class-column 9", "no column 9"),
        ("--family 2", "Add --given"),
        ("--heading-row 9", "Row 9 is empty"),
        ("--encoding hex", 'no encoding "hex"'),
        ("--sheet B", "has no sheets"),
        ("--skip 3-x", "takes row numbers"),
        ("--skip 9", "Row 9"),
        ("--skip 2-3 --keep 3", "Row 3 is in both"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(options, message, importing, capsys):
    assert message in failure(capsys, *importing(SCHOOL, "2B"), *options.split())


def test_a_dropped_column_is_listed():
    teacher = Teacher("Anna Oakley,2019-02-03\nSam Marsh,2019-04-05")
    assert "Nothing" not in teacher.text
    assert "Columns: Column 2" in teacher.text


def test_a_file_chosen_before_the_class_is_typed(capsys):
    teacher = Teacher(SCHOOL, room="")
    assert "Which is yours?" in teacher.text
    teacher.room = "2c"
    teacher.use("class-name")
    teacher.use("add")
    assert members(capsys, "2c") == "Kit/Marsh"


def test_a_class_renamed_at_the_last_moment_is_previewed_again(capsys):
    teacher = Teacher(SCHOOL, room="2B")
    teacher.room = "2C"
    teacher.use("add")
    assert teacher.listed == "Kit/Marsh"
    teacher.use("add")
    assert members(capsys, "2C") == "Kit/Marsh"


def test_a_chosen_class_outlasts_a_new_name_unless_that_is_another_class():
    teacher = Teacher(SCHOOL, room="")
    teacher.use("one-class", "2C")
    for teacher.room, children in (("Owls", "Kit/Marsh"), ("2B", "Wren/Oakley; Bo/Tan")):
        teacher.use("class-name")
        assert teacher.listed == children


@pytest.mark.parametrize(
    ("content", "tool", "value", "changes", "children"),
    [
        ("First,Last\nOakley,Wren", "columns", "", {"given": "1", "family": "0"}, "Wren/Oakley"),
        ("First,Last,X\nA,B,Sam Marsh", "columns", "", {"full": "2"}, "Sam/Marsh"),
        ("Harry Aroha", "order", "family-first", {}, "Aroha/Harry"),
        ("Ana Gabriel Sol", "order", "two-family-last", {}, "Ana/Gabriel Sol"),
        ("Grace\nAroha", "heading-row", "1", {}, "Aroha/"),
        ("Name\nAroha", "heading-row", "0", {}, "Name/; Aroha/"),
        (xlsx(R=[["Name"], ["Wren"]], B=[["Kit"]]), "sheet", "1", {}, "Kit/"),
        (SCHOOL.replace("2C", "R"), "classes", "", {"class/2B": True, "class/R": False}, "Wren/Oakley; Bo/Tan"),
        (SCHOOL.replace("2C", "R"), "class-column", "-1", {}, "Wren/Oakley; Kit/Marsh; Bo/Tan"),
        ("Name,House\nWren,R\nKit,S", "class-column", "1", {}, "Wren/"),
        ("Name,Active\nWren,Y\nKit,N", "rows", "", {"row/2": False, "row/3": True}, "Kit/"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_the_preview_can_be_corrected(content, tool, value, changes, children):
    teacher = Teacher(content)
    assert teacher.listed not in ("", children)
    teacher.use(tool, value, **changes)
    assert teacher.listed == children


def test_a_spelling_can_be_corrected_after_it_was_confirmed():
    teacher = Teacher("Peńa".encode("cp1250"))
    for encoding, children in (("cp1252", "Peña/"), ("cp1250", "Peńa/")):
        teacher.use("encoding", encoding)
        assert teacher.listed == children


def test_a_child_with_a_row_for_each_contact_counts_once():
    teacher = Teacher("ID,Name,Class\n1,Wren,2B\n1,Wren,2B\n1,Wren,2C\n2,Kit,2C")
    assert "2B Wren 2C Wren, Kit" in teacher.text


def test_ticked_children_do_not_follow_into_another_class():
    teacher = Teacher(SCHOOL, room="2B")
    teacher.use("rows", **{"row/2": False})
    teacher.use("rows", **{"row/2": True})
    teacher.use("classes", **{"class/2B": False, "class/2C": True})
    assert teacher.listed == "Kit/Marsh"


def test_nobody_can_be_added_while_a_question_is_open():
    teacher = Teacher("Mrs Kerr\nMr Lamb\nAnna Oakley\nSam Marsh")
    assert "add" not in [node[1]["data-tool"] for node in teacher.having("data-tool")]
    teacher.use("rows")
    assert teacher.listed == "Anna/Oakley; Sam/Marsh"


def test_start_again_keeps_a_pasted_list():
    teacher = Teacher()
    teacher.use("paste", names="Wren Oakley\nKit Marsh")
    teacher.use("restart")
    assert [node[2:] for node in teacher.having("name") if node[0] == "textarea"] == [["Wren Oakley\nKit Marsh"]]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        pytest.param(lambda: "Name\n" + "a" * 100_000, "No children", id="one long line"),
        pytest.param(lambda: "Kit Marsh\n" * 5000, "5,000 children there are called", id="one name"),
        pytest.param(lambda: raw_xlsx([], ["<si><t>a</t></si>" * 1000] * 8000), "unpacks to", id="shared strings"),
        pytest.param(lambda: ods([["a"]], 1_000_000, 16_000), "too large", id="repeated cells"),
        pytest.param(lambda: xls([["a"]], far_cell=(65_535, 65_535)), "too large", id="far cell"),
    ],
)
def test_an_outsized_list_is_refused(make, message, importing, capsys):
    assert message in failure(capsys, *importing(make()))


def test_empty_cells_in_the_last_column_are_passed_over(importing, capsys):
    child = '<row r="1"><c r="A1" t="inlineStr"><is><t>Sam Marsh</t></is></c></row>'
    empty = (f'<row r="{n}"><c r="XFD{n}"/></row>' for n in range(2, 100_000))
    command(capsys, *importing(raw_xlsx([child, *empty])))
    assert members(capsys) == "Sam/Marsh"
