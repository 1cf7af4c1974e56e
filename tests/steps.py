"""What adults do between games, by the buttons that they would press."""

import numbersense as ns
from numbersense.screens.adult.home import HomeScreen
from tests.helpers import Viewer, command, host
from tests.paper.pdf import texts


def home_screen():
    return Viewer(HomeScreen(host()))


def add_class(capsys, folder, room, *names, flags=()):
    (folder / "list.txt").write_text("\n".join(names), encoding="utf-8")
    plain = ("--heading-row", 0, "--order", "given-first")
    return command(capsys, "roster", "import", folder / "list.txt", "--class", room, *plain, *flags)


def asked(capsys, name):
    return command(capsys, "report", name, "--json")["asked"]


def figures(capsys, room="Room 4"):
    """Right and asked, for each child who has been asked."""
    reports = command(capsys, "report", room, "--json")["children"]
    return {report["child"]: (report["right"], report["asked"]) for report in reports if report["asked"]}


def in_every_tab(viewer):
    """All that a report says. It is left at its first tab."""
    said = []
    for tab in reversed([node[1]["data-value"] for node in viewer.having("aria-pressed")]):
        viewer.tap("tab", tab)
        said.insert(0, viewer.text)
    return " ".join(said)


def whole_report(name):
    return in_every_tab(Viewer(ns.report(name)))


def details_of(name):
    viewer = Viewer(ns.report(name))
    viewer.tap("details")
    return viewer


def delete(name):
    viewer = details_of(name)
    viewer.tap("delete")
    viewer.confirm()


def merge(name, into):
    viewer = details_of(name)
    viewer.tap("merge", into=viewer.option(into))
    viewer.confirm()


def delete_class():
    viewer = Viewer(ns.classroom())
    for tool in ("children", "delete"):
        viewer.tap(tool)
    viewer.confirm()


def marking_page():
    viewer = Viewer(ns.classroom())
    viewer.tap("mark")
    return viewer


def answer_on_screen(viewer, questions):
    """Taps on until that many questions have had a first try."""
    while questions:
        questions -= any(node[1]["data-misses"] == 0 for node in viewer.having("data-misses"))
        untried = [n[1]["data-move"] for n in viewer.having("data-move") if "tried" not in n[1]["class"]]
        viewer.move(untried[0])


def printed(capsys, folder, name):
    command(capsys, "print", "report", folder / "report.pdf", "--name", name)
    return " ".join(texts(folder / "report.pdf")[0].split())
