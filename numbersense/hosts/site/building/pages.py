"""The site's page, its scripts, and the manifest by which it is installed."""

import html
import json
from string import Template

from numbersense import language
from numbersense.hosts import bundle
from numbersense.language import Language, msg

PAPER = "#efe2c3"
_WORDS = {
    "title": msg("home.title"),
    "loading": msg("site.loading"),
    "firstTime": msg("site.first-time"),
    "notFetched": msg("site.not-fetched"),
    "notServed": msg("site.not-served"),
    "stopped": msg("site.stopped"),
    "tryAgain": msg("common.try-again"),
    "offline": msg("site.slow"),
    "tooOld": msg("browser.too-old"),
}


def script(entry: str, facts: object) -> bytes:
    """Gives a built script `facts` as its `SITE`, which site.d.ts describes.

    It is not a module, so that it also runs when the page is opened as a file, and can say what is wrong.
    """
    source = bundle.script(f"site/{entry}")
    return f'(() => {{"use strict";\nconst SITE = {json.dumps(facts)};\n{source}}})();\n'.encode()


def words() -> dict[str, dict[str, str]]:
    """What the page says before Python has started, in every language."""
    return {tag: _words_in(each) for tag, each in language.shipped().items()}


def _words_in(spoken: Language) -> dict[str, str]:
    with language.speaking(spoken):
        return {name: str(text) for name, text in _WORDS.items()} | {"direction": spoken.direction}


def index(paths: dict[str, str]) -> str:
    """The page is in the builder's language until its script has run."""
    values = paths | _words_in(language.current()) | {"language": language.current().tag, "paper": PAPER}
    page = Template((bundle.STATIC / "site/site.html").read_text(encoding="utf-8"))
    return page.substitute({name: html.escape(value) for name, value in values.items()})


def icon(side: int) -> bytes:
    return (bundle.STATIC / f"site/icon-{side}.png").read_bytes()


def manifest(icons: dict[int, str]) -> bytes:
    """The manifest is in the same folder as the icons, one below the page."""
    pictures = [
        {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side, name in icons.items()
        for purpose in ("any", "maskable")
    ]
    title, colours = str(_WORDS["title"]), {"background_color": PAPER, "theme_color": PAPER}
    place = {"start_url": "../", "scope": "../", "display": "standalone"}
    return json.dumps({"name": title, "short_name": title, "icons": pictures} | place | colours).encode()
