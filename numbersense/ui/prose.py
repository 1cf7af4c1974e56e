"""A lesson's Markdown as page elements."""

from typing import Any

from numbersense.ui.tree import Node, el

_TAGS = {"paragraph": "p", "strong": "strong", "emphasis": "em", "list_item": "li"}


def prose(markdown: str) -> list[Node]:
    """Block quotes are left out: lessons use them for what only applies inside a notebook."""
    import mistune

    tokens: Any = mistune.create_markdown(renderer=None)(markdown)
    return [_node(token) for token in tokens if token["type"] not in ("blank_line", "block_quote")]


def _node(token: dict[str, Any]) -> Any:
    kind, details = token["type"], token.get("attrs", {})
    if "children" not in token:
        return token.get("raw", " ")
    if kind == "heading":
        tag = f"h{details['level'] + 1}"
    elif kind == "list":
        tag = "ol" if details["ordered"] else "ul"
    else:
        tag = _TAGS.get(kind, "span")
    return el(tag, *map(_node, token["children"]))
