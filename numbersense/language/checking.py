"""Finding the mistakes in a translator's folder. Without this, a mistake would silently fall back on English."""

from pathlib import Path

from babel import Locale, UnknownLocaleError
from fluent.syntax import ast, parse

from numbersense.language.catalogue import ENGLISH, Language
from numbersense.language.messages import Message, msg


def why_unusable(language: Language) -> Message | None:
    if not language.paths:
        return msg("translation.no-files", folder=str(language.folder))
    try:
        Locale.parse(language.tag.partition("-")[0])
    except (UnknownLocaleError, ValueError):
        return msg("translation.not-a-tag", name=language.tag)
    for path in language.paths.values():
        try:
            path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            return msg("translation.not-utf-8", file=str(path))
    return None


def mistakes(language: Language) -> list[Message]:
    return [mistake for path in sorted(language.paths.values()) for mistake in _mistakes_in(language, path)]


def _mistakes_in(language: Language, path: Path) -> list[Message]:
    if path.stem not in ENGLISH.paths:
        return [msg("translation.unknown-file", file=path.name)]
    found, text = [], path.read_text(encoding="utf-8-sig")
    for entry in parse(text).body:
        line = text.count("\n", 0, entry.span.start) + 1 if entry.span else 0
        if isinstance(entry, ast.Junk):
            found.append(msg("translation.unreadable", file=path.name, line=line))
        elif isinstance(entry, ast.Message):
            key = f"{path.stem}.{entry.id.name}"
            if not ENGLISH.has(key):
                found.append(msg("translation.unknown-message", file=path.name, line=line, id=entry.id.name))
            elif strangers := language.variables(key) - ENGLISH.variables(key):
                found.append(msg("translation.unknown-value", file=path.name, line=line, name=min(strangers)))
    return found
