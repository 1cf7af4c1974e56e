"""What a reader finds in a PDF, given as bytes or a path."""

from typing import NamedTuple

from pypdfium2 import PdfDocument, raw


class Letter(NamedTuple):
    """Its box is in points, from the page's bottom left corner."""

    text: str
    left: float
    bottom: float
    right: float
    top: float


def texts(pdf):
    """The text of each page."""
    with PdfDocument(pdf) as document:
        # PDFium marks a hyphen at the end of a line with U+FFFE.
        return [page.get_textpage().get_text_range().replace("\r\n", "\n").replace("\ufffe", "-") for page in document]


def letters_on(page):
    """Those that leave ink."""
    text = page.get_textpage()
    each = ((chr(raw.FPDFText_GetUnicode(text, at)), at) for at in range(text.count_chars()))
    return [Letter(letter, *text.get_charbox(at)) for letter, at in each if letter.isprintable() and letter != " "]


def margin_of(page):
    """How near the letters come to an edge."""
    width, height = page.get_size()
    return min(min(each.left, each.bottom, width - each.right, height - each.top) for each in letters_on(page))
