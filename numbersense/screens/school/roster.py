"""Adding children to a class: paste or upload, answer any question about the file, check the preview."""

from numbersense.checks import InputError, clean_name
from numbersense.exchange import roster_reader, rosters, sheets
from numbersense.exchange.roster_reader import Roster, WhichColumns
from numbersense.records.store import Store
from numbersense.screens.screen import BACK, Frame, Screen, Tap
from numbersense.screens.tree import Node, checkbox, el, field, icon, select, tool, upload

MOST_LISTED = 200


class RosterScreen(Screen):
    def __init__(self, store: Store, class_name: str = "") -> None:
        self.store, self.class_name = store, class_name
        self._roster: Roster | None = None
        self._unclear: tuple[bytes, WhichColumns] | None = None

    def frame(self) -> Frame:
        step = (
            self._preview(self._roster)
            if self._roster
            else self._question(self._unclear[1])
            if self._unclear
            else self._form()
        )
        return Frame(
            el(
                ".page",
                el("h2", "Add a class list"),
                field("Class name", "class", value=self.class_name, placeholder="Room 4"),
                *step,
            )
        )

    def _form(self) -> list[Node]:
        paste = el("label.field", el("span", "One child on each line"), el("textarea", name="names", rows=7))
        file = upload("file", "Choose a file", ".csv,.tsv,.txt,.xlsx", roster_reader.MOST_BYTES)
        about = "CSV, TSV, text or Excel, just as your school's system exported it. Only the children's names are kept."
        return [
            el(
                ".cards",
                el(".card", el("h3", "Paste the names"), paste, tool("paste", "go", "Preview")),
                el(".card", el("h3", "Or upload a list"), el("p", about), file),
            )
        ]

    def _question(self, question: WhichColumns) -> list[Node]:
        columns = [
            ("", "None"),
            *((index, f"Column {index + 1}: {cell}") for index, cell in enumerate(question.columns)),
        ]
        parts = (
            select(label, part, columns)
            for part, label in (("given", "First name"), ("family", "Last name"), ("full", "Or the whole name"))
        )
        buttons = el(".row", tool("columns", "go", "Preview"), tool("restart", "plain", "Start again"))
        return [
            el("h3", str(question)),
            el(".row", *parts),
            checkbox("The first row is headings, not a child", "headed"),
            buttons,
        ]

    def _preview(self, roster: Roster) -> list[Node]:
        with self.store.reading() as db:
            new = rosters.newcomers(db, self.class_name, roster.names)
        ignored = [f"Row {number}: {reason}" for number, reason in roster.ignored_rows[:MOST_LISTED]]
        if roster.ignored_columns:
            ignored.insert(0, f"Columns: {', '.join(roster.ignored_columns)}")
        if already := len(roster.names) - len(new):
            ignored.insert(0, f"Already in the class: {already}")
        names = (el("li", el("bdi", el("strong", name.given), f" {name.family}")) for name in new[:MOST_LISTED])
        return [
            el(
                ".row",
                tool("add", "go", icon("tick"), f"Add {len(new)} {'child' if len(new) == 1 else 'children'}"),
                tool("restart", "plain", "Start again"),
            ),
            el(
                ".cards",
                el(".card", el("h3", "Will be added"), el("ol.names", *names)),
                el(".card", el("h3", "Ignored"), el("ul", *(el("li", line) for line in ignored or ["Nothing"]))),
            ),
        ]

    def _read(self, tap: Tap, data: bytes, chosen: dict[str, int] | None = None) -> None:
        self.class_name = tap.text("class")
        try:
            self._roster = roster_reader.read(data, self.class_name, chosen, bool(tap.fields.get("headed")))
            self._unclear = None
        except WhichColumns as question:
            self._unclear = data, question

    def on_paste(self, tap: Tap) -> None:
        self._read(tap, tap.text("names").encode(errors="replace"))

    def on_file(self, tap: Tap) -> None:
        sheets.refuse_if_too_large(tap.fields["size"], roster_reader.MOST_BYTES)
        self._read(tap, tap.file)

    def on_columns(self, tap: Tap) -> None:
        chosen = {part: int(tap.text(part)) for part in roster_reader.NAME_PARTS if tap.text(part)}
        if not self._unclear or not {"given", "full"} & set(chosen):
            raise InputError("Choose the column with the first name, or the one with the whole name.")
        self._read(tap, self._unclear[0], chosen)

    def on_restart(self, tap: Tap) -> None:
        self._roster = self._unclear = None

    def on_add(self, tap: Tap) -> object:
        if not tap.text("class").strip():
            raise InputError("Type a name for the class first, such as Room 4.")
        assert self._roster
        with self.store.writing() as db:
            rosters.add(db, clean_name(tap.text("class")), self._roster.names)
        return BACK
