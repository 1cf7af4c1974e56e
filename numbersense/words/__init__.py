"""Every sentence for a child, by key, so that speech and translation find them in one place."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

THEMES = ("battle", "gentle")


@cache
def _catalogue(theme: str) -> dict[str, str]:
    sections = tomllib.loads((Path(__file__).parent / f"{theme}.toml").read_text(encoding="utf-8"))
    own = {f"{section}.{key}": line for section, lines in sections.items() for key, line in lines.items()}
    return own if theme == "battle" else _catalogue("battle") | own


class Words:
    def __init__(self, theme: str = "battle") -> None:
        self.theme = theme
        self._lines = _catalogue(theme)

    def __call__(self, key: str, /, *variants: str, **values: Any) -> str:
        """The first of the key's variants that has a line of its own, or else the key's line."""
        keys = (f"{key}.{variant}" for variant in variants)
        return self._lines[next((k for k in keys if k in self._lines), key)].format(**values)
