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
    """`facts` become its SITE: see site.d.ts. It is no module, so that it can say why it will not run from a file."""
    source = bundle.script(f"site/{entry}")
    return f'(() => {{"use strict";\nconst SITE = {json.dumps(facts)};\n{source}}})();\n'.encode()


def words() -> dict[str, dict[str, str]]:
    """What the page says before Python has started, in every language."""
    return {tag: _words_in(each) for tag, each in language.shipped().items()}


def _words_in(spoken: Language) -> dict[str, str]:
    with language.speaking(spoken):
        return {name: str(text) for name, text in _WORDS.items()} | {"direction": spoken.direction}


def index(paths: dict[str, str]) -> str:
    """It is in the language of whoever built it, until its script has run."""
    values = paths | _words_in(language.current()) | {"language": language.current().tag, "paper": PAPER}
    page = Template((bundle.STATIC / "site/site.html").read_text(encoding="utf-8"))
    return page.substitute({name: html.escape(value) for name, value in values.items()})


def manifest(icons: dict[int, str]) -> bytes:
    """It lies beside the icons, one folder down."""
    pictures = [
        {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side, name in icons.items()
        for purpose in ("any", "maskable")
    ]
    title, colours = str(_WORDS["title"]), {"background_color": PAPER, "theme_color": PAPER}
    place = {"start_url": "../", "scope": "../", "display": "standalone"}
    return json.dumps({"name": title, "short_name": title, "icons": pictures} | place | colours).encode()
