"""Adding children to a class: paste or upload, answer any question about the list, check the preview."""

from collections.abc import Sequence
from dataclasses import replace

from numbersense.core.checks import InputError
from numbersense.exchange import rosters, sheets
from numbersense.exchange.class_lists.reading import Roster
from numbersense.exchange.class_lists.source import MOST_BYTES
from numbersense.exchange.rosters import Moves, Plan
from numbersense.language import msg
from numbersense.records.store import Store
from numbersense.screens.adult import who_is_who
from numbersense.screens.adult.roster import controls, moves, preview
from numbersense.screens.adult.roster.corrections import CorrectingScreen
from numbersense.screens.adult.roster.moves import Namesakes
from numbersense.ui.controls import field, tool, upload
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon


class RosterScreen(CorrectingScreen):
    def __init__(self, store: Store, class_name: str = "") -> None:
        super().__init__(class_name)
        self.store = store
        self._pasted = ""
        self._moves = Moves()
        self._shown: Plan | None = None

    def frame(self) -> Frame:
        roster = self.roster
        step: Sequence[Node | None]
        if not roster:
            step = self._form()
        elif roster.question:
            step = [controls.question(roster), el(".row", tool("restart", "plain", msg("list.restart")))]
        else:
            step = [*self._preview(roster), controls.corrections(roster, self.choices)]
        # A redraw on leaving the field can swallow the next tap, so it happens only if the name may pick a class.
        picks_a_class = roster and (len(roster.by_class) > 1 or len(roster.sheets) > 1)
        on_change = "class-name" if picks_a_class else None
        name = field(
            msg("list.class-name"),
            "class",
            value=self.class_name,
            placeholder=msg("list.class-name-example"),
            data_change=on_change,
        )
        return Frame(el(".page.class-list", el("h2", msg("list.title")), name, *step))

    def _form(self) -> list[Node]:
        box = el("textarea", self._pasted, name="names", rows=7)
        paste = el("label.field", el("span", msg("list.one-on-each-line")), box)
        file = upload("file", msg("list.choose-file"), ".csv,.tsv,.txt,.xlsx,.xls,.ods", MOST_BYTES)
        about = msg("list.upload-guide")
        return [
            el(
                ".cards",
                el(".card", el("h3", msg("list.paste")), paste, tool("paste", "go", msg("list.preview"))),
                el(".card", el("h3", msg("list.upload")), el("p", about), file),
            )
        ]

    def _preview(self, roster: Roster) -> list[Node | None]:
        restart = tool("restart", "plain", msg("list.restart"))
        if roster.problem:
            return [el("p", roster.problem.message, role="alert"), el(".row", restart), preview.ignored(roster, 0)]
        with self.store.reading() as db:
            plan = self._shown = self._moves.applied_to(rosters.plan(db, self.class_name, roster.names))
            known = moves.card(db, plan, self._moves.are_moving(plan))
        # The key drops a tap that began before the list changed.
        add = tool("add", "go", icon("tick"), moves.button_words(plan), key=hash(tuple(roster.names)))
        ignored = preview.ignored(roster, plan.already_there)
        return [el(".row", add, restart), known, el(".list-preview", preview.added(roster, plan), ignored)]

    @on("year")
    def on_year(self, tap: Tap) -> None:
        self._moves = Moves(all_move=tap.value == Namesakes.MOVE)
        self.correct(tap)

    @on("who")
    def on_who(self, tap: Tap) -> None:
        self._take_choices(tap)
        self.correct(tap)

    @on("paste")
    def on_paste(self, tap: Tap) -> None:
        self._pasted = tap.text("names")
        self.open(tap, self._pasted.encode(errors="replace"), "utf-8")

    @on("file")
    def on_file(self, tap: Tap) -> None:
        self._pasted = tap.text("names")
        sheets.refuse_if_too_large(tap.fields["size"], MOST_BYTES)
        self.open(tap, tap.file)

    @on("restart")
    def on_restart(self, tap: Tap) -> None:
        self.close()
        self._moves = Moves()
        self.correct(tap)

    @on("add")
    def on_add(self, tap: Tap) -> Back | None:
        if not tap.text("class").strip():
            raise InputError(msg("list.class-name-needed"))
        assert self.roster
        previewed, known = self.roster.names, self._take_choices(tap).known
        self.correct(tap)
        if self.roster.question or self.roster.problem or self.roster.names != previewed:
            return None  # the new name picks other children, who must be seen first
        if not rosters.add_as_previewed(self.store, self.class_name, previewed, self._moves, known):
            return None  # other children would now move, so the adult must see the preview again
        return BACK

    def _take_choices(self, tap: Tap) -> Plan:
        """Returns the plan as it stood on screen at the tap."""
        assert self._shown
        with self.store.reading() as db:
            matches = who_is_who.as_chosen(db, self._shown.matches, tap)
        self._moves.note_changes(self._shown.matches, matches)
        return replace(self._shown, matches=matches)
