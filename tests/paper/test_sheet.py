"""What every PDF has in common."""

from pypdfium2 import PdfDocument, raw

from numbersense.paper import printing
from numbersense.records.store import Store
from tests.paper.pdf import texts
from tests.paper.reading import enrolled


def test_a_name_never_becomes_the_number_of_pages():
    enrolled("Mia {nb}", room="Oak {nb}")
    for kind in ("report", "tick-sheet", "worksheet", "cards"):
        first, *_ = texts(printing.pdf(Store(), kind, "Oak {nb}"))
        assert "Mia {nb}" in first


def test_pages_for_two_families_ask_to_be_printed_on_one_side():
    for name in ("Mia", "Ben"):
        enrolled(name)
    assert raw.FPDF_VIEWERREF_GetDuplex(PdfDocument(printing.pdf(Store(), "report", "Oak"))) == raw.Simplex
