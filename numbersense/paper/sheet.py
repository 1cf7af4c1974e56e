"""A PDF page, with the few drawings that the sheets share. Lengths are in millimetres."""

import logging
from math import cos, pi, sin
from typing import Any

from fpdf import FPDF
from fpdf.line_break import Fragment

from numbersense.paper import lettering

MARGIN = 15
JOINERS = ("\u200c", "\u200d")
INK, SOFT, PALE = (51, 40, 31), (110, 96, 76), (205, 196, 178)


class Sheet(FPDF):
    def __init__(self, paper: str) -> None:
        logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on every table that it drops
        super().__init__(format=paper)
        self.set_margin(MARGIN)
        self.set_auto_page_break(False)
        self.add_font("main", fname=lettering.MAIN)
        self.set_font("main", size=11)
        self._scripts: list[str] = []  # the one used last comes first

    def start(self, title: str, note: str = "") -> None:
        self.add_page()
        self.set_draw_color(INK)
        self.set_line_width(0.5)
        self.write_at(MARGIN, MARGIN - 2, title, 24, self.epw)
        self.set_xy(MARGIN, MARGIN + 11)
        if note:
            self.paragraph(note, 10.5, SOFT)

    def write_at(self, x: float, y: float, words: str, size: float, width: float, align: str = "L") -> None:
        """One line, made smaller if it would not fit."""
        words = self._prepared(words, size, INK)
        self.set_font_size(min(size, size * (width - 2) / max(self.get_string_width(words), 1)))
        self.set_xy(x, y)
        self.cell(width, size * 0.45, words, align=align)

    def paragraph(self, words: str, size: float = 11, colour: tuple[int, int, int] = INK, width: float = 0) -> None:
        self.multi_cell(width, size * 0.47, self._prepared(words, size, colour), align="L", new_x="LEFT", new_y="NEXT")
        self.set_xy(self.x, self.y + size * 0.15)

    def section(self, heading: str, *paragraphs: str, size: float = 11) -> None:
        self.set_xy(MARGIN, self.y + 2)
        self.paragraph(heading, size * 1.35)
        for words in paragraphs:
            self.paragraph(words, size)

    def _prepared(self, words: str, size: float, colour: tuple[int, int, int]) -> str:
        """Loads another script's font only when a name needs it. A sign that no font has prints as a question mark."""
        needed, missing = lettering.fonts_for(words)
        self.set_text_shaping(bool(needed) and lettering.can_shape())
        for font in needed:
            if font.stem not in self._scripts:
                self.add_font(font.stem, fname=font)
                self._scripts.append(font.stem)
                self.set_fallback_fonts(self._scripts)
        self.set_font("main", size=size)
        self.set_text_color(colour)
        return words.translate(dict.fromkeys(map(ord, missing), "?"))

    def get_fallback_font(self, char: str, style: str = "") -> str | None:
        """Many fonts have the invisible joiners, which only work in the font of the letter before them."""
        self._scripts.sort(key=lambda script: char not in lettering.letters_of(lettering.FONTS / f"{script}.ttf"))
        return self._scripts[0] if self._scripts else None

    def _preload_font_styles(self, *arguments: Any, **options: Any) -> list[Fragment]:
        """fpdf cuts a word at each joiner and shapes the pieces apart, which misspells many Sinhala names."""
        runs: list[Fragment] = []
        for run in super()._preload_font_styles(*arguments, **options):
            if runs and runs[-1].font is run.font and (runs[-1].string.endswith(JOINERS) or run.string in JOINERS):
                runs[-1].characters += run.characters
            else:
                runs.append(run)
        return runs

    def heart(self, x: float, y: float, size: float) -> None:
        angles = [step * pi / 30 for step in range(60)]
        outline = [(16 * sin(t) ** 3, 13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) for t in angles]
        self.polygon([(x + across * size / 32, y - (up + 2) * size / 32) for across, up in outline])

    def box(self, x: float, y: float, width: float, height: float) -> None:
        self.rect(x, y, width, height, round_corners=True, corner_radius=min(3, height / 4))
