"""A PDF page, with the few drawings that the sheets share. Lengths are in millimetres.

Each x is measured from the edge at which lines of writing start, so a right-to-left language gets the mirror image.
"""

import logging
from collections.abc import Callable, Sequence
from functools import cache
from math import cos, pi, sin
from typing import Any, NamedTuple

from fpdf import FPDF, ViewerPreferences
from fpdf.drawing import PaintedPath
from fpdf.drawing_primitives import Transform, rgb8
from fpdf.enums import Duplex
from fpdf.fonts import TTFFont
from fpdf.svg import svg_path_converter

from numbersense import language
from numbersense.language import Text
from numbersense.paper import lettering

MARGIN = 15
INK, SOFT, PALE = (51, 40, 31), (110, 96, 76), (205, 196, 178)
NOTE_SIZE, SMALLEST_SIZE = 10.5, 6  # of type, in points
LINE_HEIGHT, PARAGRAPH_GAP = 0.47, 0.15  # for each point of type
HEADING_SCALE, SECTION_GAP = 1.35, 2
_WITHOUT_ISOLATES = str.maketrans("", "", lettering.ISOLATES)
# fpdf cuts a word at each zero-width joiner and shapes the pieces apart, which misspells many Sinhala names.
# So the joiners pass through fpdf as two other invisible characters, at which it does not cut.
_JOINERS, _STAND_INS = "\u200c\u200d", "\U0001d173\U0001d174"
_TO_STAND_INS = str.maketrans(_JOINERS, _STAND_INS)
_FOR_SHAPING = str.maketrans(_STAND_INS, _JOINERS, lettering.ISOLATES)

Colour = tuple[int, int, int]


class Shape(NamedTuple):
    path: str  # as in SVG
    fill: Colour | None = None
    width: float = 0  # of its outline
    ink: Colour = INK
    dashed: bool = False


class Section(NamedTuple):
    heading: Text
    paragraphs: Sequence[Text] = ()


class _Font(TTFFont):
    """Puts the joiners back before text is shaped, and drops the isolates, which have done their work by then."""

    def __init__(self, pdf: FPDF, name: str) -> None:
        super().__init__(pdf, lettering.file_of(name), name, "")

    def shape_text(self, text: str, *arguments: Any, **options: Any) -> Any:
        return super().shape_text(text.translate(_FOR_SHAPING), *arguments, **options)

    def shaped_text_width(self, text: str, *arguments: Any, **options: Any) -> Any:
        return super().shaped_text_width(text.translate(_FOR_SHAPING), *arguments, **options)


def _painted(shape: Shape) -> PaintedPath:
    path = PaintedPath()
    svg_path_converter(path, shape.path)
    style = path.style
    style.auto_close = False
    style.fill_color = rgb8(*shape.fill) if shape.fill else None
    style.stroke_color = rgb8(*shape.ink) if shape.width else None
    style.stroke_width = shape.width
    style.stroke_cap_style = style.stroke_join_style = "round"
    style.stroke_dash_pattern = (2 * shape.width, 3 * shape.width) if shape.dashed else ()
    return path


class Sheet(FPDF):
    def __init__(self, paper: str) -> None:
        logging.getLogger("fontTools").setLevel(logging.ERROR)  # it logs every font table that it drops
        super().__init__(format=paper)
        self.set_margin(MARGIN)
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # or "{nb}" in a name would print as the number of pages
        self.viewer_preferences = ViewerPreferences(duplex=Duplex.SIMPLEX)  # no child's page on the back of another's
        self.fonts[lettering.MAIN] = _Font(self, lettering.MAIN)
        self.set_font(lettering.MAIN, size=11)
        self._scripts: list[str] = []  # the one used last comes first
        self._path_of = cache(_painted)
        self._line_counts: dict[tuple[str, float, float], int] = {}  # a class's pages say many of the same things

    @property
    def _is_mirrored(self) -> bool:
        """It is asked afresh each time, because one file can hold pages in several languages."""
        return language.current().direction == "rtl"

    @property
    def _start_side(self) -> str:
        return "R" if self._is_mirrored else "L"

    def header(self) -> None:
        if self.page == 1:
            self.set_lang(language.current().tag)

    @property
    def bottom(self) -> float:
        return self.h - MARGIN

    def start(self, title: Text, note: Text = "", until: float | None = None) -> None:
        """A new page. The note is made smaller if it would go below `until`."""
        self.add_page()
        self.set_draw_color(INK)
        self.set_line_width(0.5)
        self.write_at(MARGIN, MARGIN - 2, title, 24, self.epw)
        self.set_xy(MARGIN, MARGIN + 11)
        if note:
            size = NOTE_SIZE
            if until is not None:
                size = self._size_that_fits(size, until, lambda size: self.paragraph_height(note, size))
            self.paragraph(note, size, SOFT)

    def write_at(self, x: float, y: float, text: Text, size: float, width: float, centred: bool = False) -> None:
        """One line, made smaller if it would not fit."""
        words = self._prepared(text, size, INK)
        self.set_font_size(min(size, size * (width - 2) / max(self.get_string_width(words), 1)))
        self.set_xy(self.left_of(x, width), y)
        self.cell(width, size * 0.45, words, align="C" if centred else self._start_side)

    def paragraph(self, text: Text, size: float = 11, colour: tuple[int, int, int] = INK) -> None:
        words = self._prepared(text, size, colour)
        self.multi_cell(0, size * LINE_HEIGHT, words, align=self._start_side, new_x="LEFT", new_y="NEXT")
        self.set_xy(self.x, self.y + size * PARAGRAPH_GAP)

    def sections(self, sections: Sequence[Section], size: float, until: float) -> None:
        """The sections are made smaller if they would go below `until`."""
        size = self._size_that_fits(size, until, lambda size: self.height_of(sections, size))
        self.write_sections(sections, size)

    def write_sections(self, sections: Sequence[Section], size: float) -> None:
        for heading, paragraphs in sections:
            self.set_xy(self.l_margin, self.y + SECTION_GAP)
            self.paragraph(heading, size * HEADING_SCALE)
            for text in paragraphs:
                self.paragraph(text, size)

    def paragraph_height(self, text: Text, size: float) -> float:
        return self.text_height(text, size, self.epw) + size * PARAGRAPH_GAP

    def height_of(self, sections: Sequence[Section], size: float) -> float:
        headings = sum(SECTION_GAP + self.paragraph_height(heading, size * HEADING_SCALE) for heading, _ in sections)
        return headings + sum(self.paragraph_height(text, size) for _, paragraphs in sections for text in paragraphs)

    def text_height(self, text: Text, size: float, width: float) -> float:
        key = str(text), size, width
        if key not in self._line_counts:
            lines: Any = self.multi_cell(width, 1, self._prepared(text, size, INK), dry_run=True, output="LINES")
            self._line_counts[key] = len(lines)
        return self._line_counts[key] * size * LINE_HEIGHT

    def _size_that_fits(self, size: float, until: float, height_at: Callable[[float], float]) -> float:
        while size > SMALLEST_SIZE and self.y + height_at(size) > until:
            size -= 0.5
        return size

    def _prepared(self, text: Text, size: float, colour: tuple[int, int, int]) -> str:
        """Loads another script's font only when it is needed. A sign that no font has prints as a question mark."""
        words = str(text)
        needed, missing = lettering.fonts_for(words)
        self.set_text_shaping(bool(needed) and lettering.can_shape(), direction="rtl" if self._is_mirrored else None)
        for font in needed:
            if font not in self._scripts:
                self.fonts[font] = _Font(self, font)
                self._scripts.append(font)
                self.set_fallback_fonts(self._scripts)
        self.set_font(lettering.MAIN, size=size)
        if self._scripts:
            # After a line that starts in another script, fpdf wrongly believes that the page has this font and size.
            self.current_font_is_set_on_page = False
        self.set_text_color(colour)
        words = words.translate(_TO_STAND_INS if self.text_shaping else _WITHOUT_ISOLATES)
        return words.translate(dict.fromkeys(map(ord, missing), "?"))

    def get_fallback_font(self, char: str, style: str = "") -> str | None:
        """Prefers the font that was used last, because a joiner works only in the font of the letter before it."""
        self._scripts.sort(key=lambda script: char not in lettering.letters_of(script))
        return self._scripts[0] if self._scripts and char not in lettering.ISOLATES else None

    def heart(self, x: float, y: float, size: float) -> None:
        angles = [step * pi / 30 for step in range(60)]
        outline = [(16 * sin(t) ** 3, 13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) for t in angles]
        x = self.left_of(x)
        self.polygon([(x + across * size / 32, y - (up + 2) * size / 32) for across, up in outline])

    def box(self, x: float, y: float, width: float, height: float) -> None:
        self.rect(self.left_of(x, width), y, width, height, round_corners=True, corner_radius=min(3, height / 4))

    def oblong(self, x: float, y: float, width: float, height: float, filled: bool = False) -> None:
        self.rect(self.left_of(x, width), y, width, height, "F" if filled else "D")

    def oval(self, x: float, y: float, width: float, height: float, filled: bool = False) -> None:
        self.ellipse(self.left_of(x, width), y, width, height, "F" if filled else "D")

    def stroke(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self.line(self.left_of(x), y, self.left_of(to_x), to_y)

    def left_of(self, x: float, width: float = 0) -> float:
        """Converts an x to a distance from the left edge, which fpdf, `trace` and `figures` take in any language."""
        return self.w - x - width if self._is_mirrored else x

    def trace(self, shape: Shape, left: float, top: float, scale: float) -> None:
        path = self._path_of(shape)
        path.transform = Transform.scaling(scale).translate(left, top)
        with self.drawing_context() as drawing:
            drawing.add_item(path, False)  # False skips a slow copy

    def figures(self, middle: float, y: float, text: str, size: float, colour: Colour = INK) -> None:
        """Numerals and signs, centred on a point."""
        self._prepared(text, size, colour)
        self.text(middle - self.get_string_width(text) / 2, y + 0.36 * size / self.k, text)

    def write_in(
        self, x: float, y: float, text: Text, size: float, width: float, height: float, colour: Colour = INK
    ) -> None:
        """Wrapped, halfway down the space, and made smaller if it would not fit."""
        while True:
            words = self._prepared(text, size, colour)
            lines: Any = self.multi_cell(width, 1, words, dry_run=True, output="LINES")
            spare = height - len(lines) * size * LINE_HEIGHT
            if spare >= 0 or size <= SMALLEST_SIZE:
                break
            size -= 1
        self.set_xy(self.left_of(x, width), y + spare / 2)
        self.multi_cell(width, size * LINE_HEIGHT, words, align=self._start_side)
