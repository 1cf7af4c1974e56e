"""Joins the browser's modules and styles, because anywidget loads one blob and cannot follow imports."""

import base64
import json
import re
from functools import cache
from pathlib import Path

STATIC = Path(__file__).parents[1] / "web"
_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)
_EVERY_FILE = re.compile(r"^// bundle: \./(\S+)\n", re.MULTILINE)
_SCRIPT_AS_TEXT = re.compile(r'""; // bundle as text: (\S+)$', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FONT = re.compile(r'url\("\.\./(fonts/[^"]+)"\)')


def join_modules(entry: Path) -> str:
    """The entry and all that it imports, each once and before its first use. They share one scope.

    A line such as `// bundle: ./folder/*.js` imports every file that matches, for what it does when it runs.
    An empty string before `; // bundle as text: ./worker.js` is filled with that script, joined in a scope of its own.
    """
    sources: dict[Path, str] = {}

    def visit(path: Path) -> None:
        if path not in sources:
            source = path.read_text(encoding="utf-8")
            for relative in _IMPORT.findall(source):
                visit((path.parent / relative).resolve())
            for pattern in _EVERY_FILE.findall(source):
                for match in sorted(path.parent.glob(pattern)):
                    if not match.name.startswith("."):  # macOS leaves ._ files on other systems' disks
                        visit(match.resolve())
            source = _NAMED_EXPORT.sub("", _IMPORT.sub("", source))
            sources[path] = _SCRIPT_AS_TEXT.sub(
                lambda found: f"{json.dumps(join_modules(path.parent / found[1]))};", source
            )

    visit(entry.resolve())
    return "\n".join(sources.values())


@cache
def script(entry: str) -> str:
    return join_modules(STATIC / entry)


@cache
def styles() -> str:
    def inline(font: re.Match[str]) -> str:
        return f'url("data:font/woff2;base64,{base64.b64encode((STATIC / font[1]).read_bytes()).decode()}")'

    sheets = [STATIC / name for name in re.findall(r'@import "(.+)";', (STATIC / "styles.css").read_text("utf-8"))]
    return _FONT.sub(inline, "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets))


def app_page(*, title: str, language: str, direction: str, offline: str, too_old: str, more_html: str = "") -> str:
    whole = page("app.html", title=title, language=language, direction=direction, offline=offline, too_old=too_old)
    return whole.replace("</body>", f"{more_html}</body>")


def page(name: str, **values: str) -> str:
    import html  # a notebook has no use for it

    template = (STATIC / name).read_text(encoding="utf-8")
    return _PLACEHOLDER.sub(lambda found: html.escape(values[found[1]]), template)
