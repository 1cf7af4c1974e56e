"""Shows the tablets' address, both as a QR code and as text to type."""

from functools import lru_cache

from numbersense.language import msg
from numbersense.records.sharing import CODE_LENGTH, Share
from numbersense.ui.tree import Node, el

QUIET_ZONE = 4  # the width of the white border that scanners need, in squares


def qr_code(share: Share) -> Node:
    size, squares = _drawn(share.address)
    box = f"{-QUIET_ZONE} {-QUIET_ZONE} {size + 2 * QUIET_ZONE} {size + 2 * QUIET_ZONE}"
    return el("svg.qr", el("path", d=squares), viewBox=box, role="img", aria_label=msg("sharing.qr"))


@lru_cache(maxsize=1)
def _drawn(text: str) -> tuple[int, str]:
    import segno  # only sharing needs it

    rows = segno.make_qr(text, error="m").matrix
    return len(rows), "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)


def to_type(share: Share) -> list[Node]:
    """The address and the code are typed separately: a slip in the address bar could send the code over the network."""
    # The code's halves differ in colour, with nothing between them that a child might type.
    halves = (el("b", share.code[start : start + CODE_LENGTH // 2]) for start in (0, CODE_LENGTH // 2))
    return [
        el("p", msg("sharing.how")),
        el("p.address", share.origin, dir="ltr", data_address=share.address),
        el("p", msg("sharing.then-code")),
        el("p.address", *halves, dir="ltr", data_address=share.address),
    ]
