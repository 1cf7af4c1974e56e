"""A language is a folder of Fluent files. The key "setup.who" is the message `who` in its setup.ftl."""

from functools import cache, cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from numbersense.language.marks import unmarked

if TYPE_CHECKING:
    from datetime import date

    from numbersense.language.fluent_file import FluentFile

VOICE = "voice"  # the name of the folder that holds a language's clips
Values = tuple[tuple[str, "str | int | float | date"], ...]


class Language:
    """One language's messages, read on first use. A missing or broken message falls back on English."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.tag = folder, folder.name
        self._files: dict[str, FluentFile] = {}
        self.format = lru_cache(4096)(self._format)
        self.marked = lru_cache(1024)(self._marked)
        self.variables = cache(self._variables)

    @cached_property
    def paths(self) -> dict[str, Path]:
        inside = (path for path in self.folder.glob("*/") if path.name != VOICE)  # it holds thousands of clips
        return {path.stem: path for path in chain(self.folder.glob("*.ftl"), *(own.rglob("*.ftl") for own in inside))}

    @cached_property
    def direction(self) -> Literal["ltr", "rtl"]:
        from numbersense.language.fluent_file import is_right_to_left

        return "rtl" if is_right_to_left(self.tag) else "ltr"

    @property
    def keys(self) -> list[str]:
        return [f"{name}.{id}" for name in sorted(self.paths) for id in self._file(name).ids]

    @cached_property
    def has_voice(self) -> bool:
        return (self.folder / VOICE).is_dir()

    def has(self, key: str) -> bool:
        name, _, id = key.partition(".")
        return name in self.paths and self._file(name).has(id)

    def _file(self, name: str) -> "FluentFile":
        if name not in self._files:
            from numbersense.language.fluent_file import FluentFile  # it is slow to import, and often not needed

            self._files[name] = FluentFile(self.paths[name], self.tag)
        return self._files[name]

    def _variables(self, key: str) -> frozenset[str]:
        """The names of the values that the message uses."""
        name, _, id = key.partition(".")
        if self.has(key):
            return self._file(name).variables(id)
        return frozenset() if self is ENGLISH else ENGLISH.variables(key)

    def selectors(self, key: str) -> dict[str, set[str]]:
        """For each value that picks between the message's wordings, the names of those wordings."""
        name, _, id = key.partition(".")
        return self._file(name).selectors(id) if self.has(key) else {}

    def _format(self, key: str, values: Values) -> str:
        return unmarked(self.marked(key, values, False))

    def _marked(self, key: str, values: Values, is_recorded: bool) -> str:
        name, _, id = key.partition(".")
        if self.has(key):
            text, errors = self._file(name).format(id, dict(values), is_recorded)
        else:
            text, errors = "", [KeyError(key)]
        if not errors:
            return text
        if self is ENGLISH:
            raise LookupError(f"{key}: {errors}")
        return ENGLISH.marked(key, values, is_recorded)


ENGLISH = Language(Path(__file__).parent / "en")


@cache
def in_folder(folder: str) -> Language:
    return ENGLISH if Path(folder) == ENGLISH.folder else Language(Path(folder).expanduser().absolute())


@cache
def shipped() -> dict[str, Language]:
    """The languages in the package by tag, with English first."""
    folders = sorted(path.parent for path in ENGLISH.folder.parent.glob("*/common.ftl"))
    return {ENGLISH.tag: ENGLISH} | {folder.name: in_folder(str(folder)) for folder in folders}
