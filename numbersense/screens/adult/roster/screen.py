"""Adding children to a class: paste or upload, answer any question about the list, check the preview."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from numbersense.core.checks import InputError, clean_name, name_key
from numbersense.exchange import roster_reader, rosters, sheets
from numbersense.exchange.matching import NOBODY
from numbersense.exchange.roster_reader import Name, Roster
from numbersense.records.store import Store
from numbersense.screens.adult.roster import controls
from numbersense.screens.adult.roster.controls import MOST_LISTED, name_of
from numbersense.screens.adult.roster.corrections import CorrectingScreen
from numbersense.screens.adult.roster.moves import Moves, button_words
from numbersense.ui.controls import field, tool, upload
from numbersense.ui.outcomes import BACK
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

_MOST_ROWS_NAMED = 8


class RosterScreen(CorrectingScreen):
    def __init__(self, store: Store, class_name: str = "") -> None:
        super().__init__(class_name)
        self.store = store
        self._pasted = ""
        self._moves = Moves()
        self._shown: rosters.Plan | None = None

    def frame(self) -> Frame:
        roster = self.roster
        step: Sequence[Node | None]
        if not roster:
            step = self._form()
        elif roster.question:
            step = [controls.question(roster), el(".row", tool("restart", "plain", "Start again"))]
        else:
            step = [*self._preview(roster), controls.corrections(roster, self.choices)]
        # Leaving the field redraws the page, which can swallow the tap that left it. So only when it may matter.
        picks_a_class = roster and (len(roster.class_sizes) > 1 or len(roster.sheets) > 1)
        on_change = "class-name" if picks_a_class else None
        name = field("Class name", "class", value=self.class_name, placeholder="Room 4", data_change=on_change)
        return Frame(el(".page.class-list", el("h2", "Add a class list"), name, *step))

    def _form(self) -> list[Node]:
        box = el("textarea", self._pasted, name="names", rows=7)
        paste = el("label.field", el("span", "One child on each line"), box)
        file = upload("file", "Choose a file", ".csv,.tsv,.txt,.xlsx,.xls,.ods", roster_reader.MOST_BYTES)
        about = "A spreadsheet or text, just as your school's system exported it. Only the children's names are kept."
        return [
            el(
                ".cards",
                el(".card", el("h3", "Paste the names"), paste, tool("paste", "go", "Preview")),
                el(".card", el("h3", "Or upload a list"), el("p", about), file),
            )
        ]

    def _preview(self, roster: Roster) -> list[Node | None]:
        restart = tool("restart", "plain", "Start again")
        if roster.problem:
            return [el("p", str(roster.problem), role="alert"), el(".row", restart), _ignored(roster, 0)]
        with self.store.reading() as db:
            plan = self._shown = self._moves.plan(db, self.class_name, roster.names)
            known = self._moves.card(db, plan)
        new = [name for name, match in zip(plan.names, plan.matches, strict=True) if match.choice != NOBODY]
        # The key drops a tap that began before the list changed.
        add = tool("add", "go", icon("tick"), button_words(plan), key=hash(tuple(roster.names)))
        added = el(
            ".card",
            el("h3", "Will join the class" if plan.known else "Will be added"),
            len(roster.class_sizes) > 1 and el("p.note", f"From {', '.join(sorted(roster.classes))} in the list."),
            el("ol.names", *(el("li", name_of(name)) for name in new[:MOST_LISTED])),
            len(new) > MOST_LISTED and el("p", f"And {len(new) - MOST_LISTED:,} more."),
            _twice(new),
            el("p.note", "First names are in bold." if new else "Nobody new."),
        )
        ignored = _ignored(roster, len(roster.names) - len(plan.names))
        return [el(".row", add, restart), known, el(".list-preview", added, ignored)]

    @on("year")
    def on_year(self, tap: Tap) -> None:
        self._moves = Moves(all_move=tap.value == "move")
        self.on_class_name(tap)

    @on("who")
    def on_who(self, tap: Tap) -> None:
        assert self._shown
        with self.store.reading() as db:
            self._moves.take(db, self._shown, tap)
        self.on_class_name(tap)

    @on("paste")
    def on_paste(self, tap: Tap) -> None:
        self._pasted = tap.text("names")
        self.open(tap, self._pasted.encode(errors="replace"))

    @on("file")
    def on_file(self, tap: Tap) -> None:
        self._pasted = tap.text("names")
        sheets.refuse_if_too_large(tap.fields["size"], roster_reader.MOST_BYTES)
        self.open(tap, tap.file)

    @on("restart")
    def on_restart(self, tap: Tap) -> None:
        self.close()
        self._moves = Moves()
        self.on_class_name(tap)

    @on("add")
    def on_add(self, tap: Tap) -> object:
        if not tap.text("class").strip():
            raise InputError("Type a name for the class first, such as Room 4.")
        assert self.roster
        assert self._shown
        previewed = self.roster.names
        with self.store.reading() as db:
            known = self._moves.take(db, self._shown, tap).known
        self.on_class_name(tap)
        if self.roster.question or self.roster.problem or self.roster.names != previewed:
            return None  # the new name picks other children, who must be seen first
        with self.store.writing() as db:
            plan = self._moves.plan(db, self.class_name, self.roster.names)
            if plan.known != known:
                return None  # so must anybody else who would move
            rosters.carry_out(db, clean_name(self.class_name), plan)
        return BACK


def _twice(names: Sequence[Name]) -> Node | None:
    uses = Counter(name_key(str(name)) for name in names)
    twice = {name_key(str(name)): str(name) for name in reversed(names) if uses[name_key(str(name))] > 1}
    advice = "Each becomes a child of their own. If that is a slip, untick one under Something not right?"
    listed = ", ".join(list(twice.values())[:MOST_LISTED])
    return el("p.caution", f"Listed more than once: {listed}. {advice}") if twice else None


def _ignored(roster: Roster, already_there: int) -> Node:
    by_reason = defaultdict(list)
    for number, reason in roster.ignored_rows:
        by_reason[reason].append(number)
    lines = [
        *([f"Already in the class: {already_there}"] if already_there else []),
        *(f"{reason.capitalize()}: {_rows(numbers)}" for reason, numbers in by_reason.items()),
        *([f"Columns: {', '.join(roster.ignored_columns)}"] if roster.ignored_columns else []),
        *([f"Sheets: {', '.join(roster.ignored_sheets[:MOST_LISTED])}"] if roster.ignored_sheets else []),
    ]
    return el(".card", el("h3", "Ignored"), el("ul", *(el("li", line) for line in lines or ["Nothing"])))


def _rows(numbers: list[int]) -> str:
    if len(numbers) > _MOST_ROWS_NAMED:
        return f"{len(numbers):,} rows"
    return f"{'row' if len(numbers) == 1 else 'rows'} {', '.join(map(str, numbers))}"
