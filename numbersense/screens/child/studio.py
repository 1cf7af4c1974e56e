"""The studio, where a child makes their character. Every change is saved at once."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from numbersense.characters import photo
from numbersense.characters.design import BODIES, COLOURS, PARTS, Design
from numbersense.core.checks import one_of, tidy
from numbersense.host import Host
from numbersense.language import Language, Text, Words
from numbersense.playing.position import Phase
from numbersense.playing.seats import Seat
from numbersense.screens.child.cast import Cast, drawing
from numbersense.screens.child.rewards import part_name
from numbersense.ui.controls import field, round_tool, toggle, tool, upload
from numbersense.ui.outcomes import BACK, QUIET
from numbersense.ui.screen import Dialog, Frame
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, art, el, icon

LONGEST_NAME, LONGEST_POWER = 30, 140
MOST_LARGE_PARTS = 12


class Tab(StrEnum):
    BODY = "body"
    PARTS = "parts"
    DRAW = "draw"
    PHOTO = "photo"
    NAME = "name"


class StudioScreen(Dialog):
    role = Role.PUPIL

    def __init__(self, host: Host, seat: Seat, cast: Cast, words: Words, earned: Sequence[str] = ()) -> None:
        self.host, self.seat, self.cast, self.words = host, seat, cast, words
        self.parts = (*earned, *PARTS)
        self.tab, self.pen = Tab.BODY, "black"
        self._earlier: list[Design] = []
        self._is_typing = False  # a run of letters is undone as one
        self._undos = 0  # changes the inputs' key, so that they show the text that an undo restores

    def catch_up(self) -> Text:
        if not self._is_typing:
            self.cast.forget()
        return ""

    @property
    def language(self) -> Language | None:
        return self.seat.language

    @property
    def phase(self) -> str:
        return Phase.SETUP

    @property
    def design(self) -> Design:
        return self.cast.design(self.seat)

    def frame(self) -> Frame:
        words, design = self.words, self.design
        ink = el("svg.ink", viewBox="0 0 200 200", aria_hidden="true")
        easel = el(
            ".easel",
            drawing(design, words.theme),
            ink,
            data_pen=self.pen if self.tab == Tab.DRAW else None,
            role="img",
            aria_label=design.name or words("studio.page"),
        )
        tabs = (
            toggle("tab", "tab", tab == self.tab, icon(f"tab-{tab}"), el("span", words(f"studio.{tab}")), value=tab)
            for tab in Tab
            if tab != Tab.PHOTO or self.host.role is Role.ADULT  # a child's own device can send no file
        )
        title = design.name or self.seat.name
        footer = el(
            ".row",
            round_tool("undo", words("button.undo"), disabled=not self._earlier),
            tool(
                "save-png",
                "plain",
                icon("download"),
                words("studio.save"),
                data_title=title,
                data_power=design.power,
                data_file_name=words("browser.picture-file"),
            ),
            tool("done", "go", icon("tick"), words("studio.done")),
        )
        box = el(
            ".box",
            el(".tabs", *tabs),
            el(".options", *self._options(), key=f"{self.tab} {self._undos}"),
            footer,
        )
        return Frame(el(".table.studio", easel, box), words(f"studio.say-{self.tab}"))

    def wear(self, part: str) -> None:
        self.tab = Tab.PARTS
        self.parts = tuple(sorted(self.parts, key=part.__ne__))  # list it first, so that it is in view
        if part not in self.design.parts:
            self._toggle(part)

    def _toggle(self, part: str) -> None:
        self._change(self.design.toggled(one_of("unknown.part", part, self.parts)))

    def _options(self) -> list[Node]:
        match self.tab:
            case Tab.BODY:
                return self._body_options()
            case Tab.PARTS:
                return self._parts_options()
            case Tab.DRAW:
                return self._draw_options()
            case Tab.PHOTO:
                return self._photo_options()
            case Tab.NAME:
                return self._name_options()

    def _swatches(self, name: str, chosen: str) -> Node:
        swatches = (
            toggle(name, "swatch", c == chosen, art("swatch", colour=c), value=c, aria_label=self.words(f"colour.{c}"))
            for c in COLOURS
        )
        return el(".swatches", *swatches)

    def _option(self, name: str, value: str, on: bool, design: Design) -> Node:
        label = part_name(self.words, value) if name == "part" else self.words(f"body.{value or 'blank'}")
        picture = drawing(design, self.words.theme) if design.body else icon("tab-draw")
        return toggle(name, "option", on, picture, value=value, aria_label=label, title=label)

    def _body_options(self) -> list[Node]:
        design = self.design
        bodies = (
            self._option("body", body, body == design.body, Design(body, design.colour)) for body in (*BODIES, "")
        )
        return [el(".grid", *bodies), self._swatches("colour", design.colour)]

    def _parts_options(self) -> list[Node]:
        plain = Design(self.design.body or BODIES[0], "white")
        options = (self._option("part", p, p in self.design.parts, plain.toggled(p)) for p in self.parts)
        return [el(".grid", *options, marks={"many": len(self.parts) > MOST_LARGE_PARTS})]

    def _draw_options(self) -> list[Node]:
        eraser = toggle(
            "pen", "wide", self.pen == "eraser", icon("eraser"), self.words("studio.eraser"), value="eraser"
        )
        return [
            self._swatches("pen", self.pen),
            eraser,
            tool("blank", "wide", icon("page"), self.words("studio.blank")),
        ]

    def _photo_options(self) -> list[Node]:
        work = {"data_finish": photo.SIDE} if self.host.browser else {"data_shrink": photo.SIDE * 2}
        limits = {"data_most_pixels": photo.MOST_PIXELS, **work}
        chooser = upload("photo", self.words("studio.choose-photo"), "image/*", photo.MOST_BYTES, **limits)
        return [el(".pointer", icon("tab-photo")), chooser, el("p", self.words("studio.photo-note"))]

    def _name_options(self) -> list[Node]:
        words, design = self.words, self.design
        power = el("textarea", design.power, name="power", rows=4, maxlength=LONGEST_POWER, data_input="type")
        return [
            field(
                words("studio.called"),
                "name",
                value=design.name,
                maxlength=LONGEST_NAME,
                data_input="type",
                data_enter="done",
            ),
            el("label.field", el("span", words("studio.power")), power),
        ]

    def _change(self, design: Design, is_typing: bool = False) -> None:
        if design != self.design:
            if not (is_typing and self._is_typing):
                self._earlier = [*self._earlier[-49:], self.design]
            self._is_typing = is_typing
            self.cast.keep(self.seat, design)

    def _keep_typing(self, tap: Tap) -> None:
        if "name" in tap.fields:
            name, power = tidy(tap.text("name"))[:LONGEST_NAME], tidy(tap.text("power"))[:LONGEST_POWER]
            self._change(replace(self.design, name=name, power=power), is_typing=True)

    @on("type")
    def on_type(self, tap: Tap) -> object:
        self._keep_typing(tap)
        return QUIET

    @on("tab")
    def on_tab(self, tap: Tap) -> None:
        self._keep_typing(tap)
        self.tab = one_of("unknown.tab", tap.value, Tab)

    @on("done")
    def on_done(self, tap: Tap) -> object:
        self._keep_typing(tap)
        drawn = [design for design in self._earlier if not design.is_blank]
        if self.design.is_blank and drawn:  # a new page with nothing on it does not replace a character
            self._change(replace(drawn[-1], name=self.design.name, power=self.design.power))
        return BACK

    @on("body")
    def on_body(self, tap: Tap) -> None:
        self._change(replace(self.design, body=one_of("unknown.body", tap.value, (*BODIES, "")), photo=""))
        self.tab = Tab.BODY if tap.value else Tab.DRAW

    @on("colour")
    def on_colour(self, tap: Tap) -> None:
        self._change(replace(self.design, colour=one_of("unknown.colour", tap.value, COLOURS)))

    @on("part")
    def on_part(self, tap: Tap) -> None:
        self._toggle(tap.value)

    @on("pen")
    def on_pen(self, tap: Tap) -> None:
        self.pen = one_of("unknown.pen", tap.value, (*COLOURS, "eraser"))

    @on("stroke")
    def on_stroke(self, tap: Tap) -> None:
        points = tap.fields["points"]
        self._change(self.design.erased(points) if self.pen == "eraser" else self.design.drawn(self.pen, points))

    @on("blank")
    def on_blank(self, tap: Tap) -> None:
        self._change(replace(self.design, body="", parts=(), strokes=(), photo=""))

    @on("photo", Role.ADULT)
    def on_photo(self, tap: Tap) -> None:
        photo.refuse_if_too_large(tap.fields["size"], tap.fields.get("pixels", 0))
        self._change(
            replace(
                self.design,
                body="",
                parts=(),
                strokes=(),
                photo=photo.prepare(tap.file, is_finished=bool(self.host.browser)),
            )
        )

    @on("undo")
    def on_undo(self, tap: Tap) -> None:
        if self._earlier:
            self._is_typing, self._undos = False, self._undos + 1
            self.cast.keep(self.seat, self._earlier.pop())
