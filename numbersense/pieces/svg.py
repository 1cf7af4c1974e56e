"""Marks as an SVG picture, for where the browser's pen, `web/art/picture.js`, cannot run."""

from collections.abc import Iterable
from html import escape

from numbersense.pieces.marks import Mark

INK = "#33281f"
CRAYONS = {
    **{"red": "#f4706b", "blue": "#55aaea", "yellow": "#ffd23e", "black": INK},
    **{"paper": "#fdf5e2", "cream": "#fff3cf", "mint": "#e2f5df", "band": "#e3f1fc", "white": "#fff"},
}
HEART = "M0 41C-13 29-43 10-43-15C-43-42-8-46 0-24C8-46 44-42 43-13C42 10 13 28 0 41Z"
SQUARES = {"cube": (1, 1), "rod": (1, 10), "flat": (10, 10)}
CORNERS = {"tray": 0.1, "rack": 0.06, "bead": 0.5, "dot": 0.5, "stone": 0.5}  # as shares of the shorter side


def picture(marks: Iterable[Mark], width: int, height: int, title: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'role="img" stroke="{INK}" stroke-width="2" font-family="Andika,sans-serif" font-weight="700" '
        f'text-anchor="middle"><title>{escape(title, quote=False)}</title>{"".join(map(_drawn, marks))}</svg>'
    )


def _drawn(mark: Mark) -> str:
    kind, x, y, size = mark["kind"], mark["x"], mark["y"], mark["size"]
    fill = CRAYONS[mark.get("colour", "black" if kind == "bar" else "white")]
    if kind == "text":
        place = f'x="{x:g}" y="{y + 0.35 * size:g}"'
        return f'<text {place} font-size="{size:g}" fill="{INK}" stroke="none">{mark["text"]}</text>'
    if kind == "thing":
        place = f"translate({x:g} {y:g})scale({size / 110:.2f})"
        return f'<path d="{HEART}" transform="{place}" fill="{CRAYONS["red"]}" stroke-width="4"/>'
    if kind == "loop":  # it shows a hand where a piece would go
        return ""
    across, down = SQUARES.get(kind, (1, 1))
    wide, tall = size * across / down, mark.get("tall") or size
    left, top, side = x - wide / 2, y - tall / 2, size / down
    corner = CORNERS.get(kind, 0) * min(wide, tall)
    edge = {"bar": 0, "cube": 1, "rod": 1}.get(kind)
    shape = f'<rect x="{left:g}" y="{top:g}" width="{wide:g}" height="{tall:g}" rx="{corner:g}" fill="{fill}"'
    shape += "/>" if edge is None else f' stroke-width="{edge}"/>'
    if kind == "flat":  # a white rim keeps overlapping hundreds apart
        shape = shape.replace("/>", ' stroke="#fff" stroke-width="9"/>') + shape
    rules = [f"M{left + side * i:g} {top:g}v{tall:g}" for i in range(1, across)]
    rules += (f"M{left:g} {top + side * i:g}h{wide:g}" for i in range(1, down))
    if rules:
        shape += f'<path d="{"".join(rules)}" stroke-width=".5"/>'
    if (kind, mark.get("colour")) == ("dot", "red"):  # colour must not be the only difference
        shape += f'<circle cx="{x:g}" cy="{y:g}" r="{0.27 * size:g}" fill="none" stroke="#fff" stroke-width="3"/>'
    if words := mark.get("text"):
        shape += _drawn(mark | {"kind": "text", "size": size * min(0.56, 1.2 / len(words))})
    return shape
