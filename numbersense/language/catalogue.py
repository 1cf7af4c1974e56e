"""A language is a folder of Fluent files. The key "setup.who" is the message `who` in its setup.ftl."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from datetime import date

    from numbersense.language.fluent_file import FluentFile

FOLDER_VARIABLE = "NUMBERSENSE_LANGUAGE_FOLDER"  # for trying a language that is not in the package
Values = tuple[tuple[str, "str | int | float | date"], ...]


class Language:
    """Each file is read on first use. What a language lacks or gets wrong is said in English."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.tag = folder, folder.name
        self._files: dict[str, FluentFile] = {}
        self.format = lru_cache(4096)(self._format)
        self.variables = cache(self._variables)

    @cached_property
    def paths(self) -> dict[str, Path]:
        return {path.stem: path for path in self.folder.rglob("*.ftl")}

    @cached_property
    def direction(self) -> Literal["ltr", "rtl"]:
        from numbersense.language.fluent_file import is_right_to_left

        return "rtl" if is_right_to_left(self.tag) else "ltr"

    def has(self, key: str) -> bool:
        name, _, id = key.partition(".")
        return name in self.paths and self._file(name).has(id)

    def _file(self, name: str) -> "FluentFile":
        if name not in self._files:
            from numbersense.language.fluent_file import FluentFile  # slow to import, and the engine seldom needs it

            self._files[name] = FluentFile(self.paths[name], self.tag)
        return self._files[name]

    def _variables(self, key: str) -> frozenset[str]:
        """The names of the values that the message uses."""
        name, _, id = key.partition(".")
        if self.has(key):
            return self._file(name).variables(id)
        return frozenset() if self is ENGLISH else ENGLISH.variables(key)

    def _format(self, key: str, values: Values) -> str:
        name, _, id = key.partition(".")
        text, errors = self._file(name).format(id, dict(values)) if self.has(key) else ("", [KeyError(key)])
        if not errors:
            return text
        if self is ENGLISH:
            raise LookupError(f"{key}: {errors}")
        return ENGLISH.format(key, values)


ENGLISH = Language(Path(__file__).parent / "en")
_chosen: ContextVar[Language | None] = ContextVar("language", default=None)


@cache
def in_folder(folder: str) -> Language:
    return ENGLISH if Path(folder) == ENGLISH.folder else Language(Path(folder).expanduser().absolute())


def current() -> Language:
    if chosen := _chosen.get():
        return chosen
    folder = os.environ.get(FOLDER_VARIABLE)
    return in_folder(folder) if folder else ENGLISH


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _chosen.set(language)
    try:
        yield
    finally:
        _chosen.reset(token)
