"""Reads the browser's built scripts and styles, and fills in its pages. `.ci/check-js --write` builds them."""

import re
from functools import cache
from pathlib import Path

STATIC = Path(__file__).parents[1] / "web"
BUILT = STATIC / "built"
_WITH_THE_VIEW = ("app.js", "shared.js", "tablet.js", "site/page.js")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@cache
def script(entry: str) -> str:
    parts = ("view.js", entry) if entry in _WITH_THE_VIEW else (entry,)
    return "".join((BUILT / part).read_text(encoding="utf-8") for part in parts)


@cache
def styles() -> str:
    return (BUILT / "styles.css").read_text(encoding="utf-8")


def app_page(*, title: str, language: str, direction: str, offline: str, too_old: str, more_html: str = "") -> str:
    whole = page("app.html", title=title, language=language, direction=direction, offline=offline, too_old=too_old)
    return whole.replace("</body>", f"{more_html}</body>")


def page(name: str, **values: str) -> str:
    import html  # Imported late, to keep `import numbersense` quick in a notebook.

    template = (STATIC / name).read_text(encoding="utf-8")
    return _PLACEHOLDER.sub(lambda found: html.escape(values[found[1]]), template)
