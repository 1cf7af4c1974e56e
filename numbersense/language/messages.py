"""Text that has no language yet. `str` gives it the current one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from numbersense.language.catalogue import Language, Values
from numbersense.language.choosing import current, using

if TYPE_CHECKING:
    from datetime import date

# A str is shown as it is, so it is only for what needs no translating: a name, a path, a numeral or a sign.
Text: TypeAlias = "Message | Joined | str"
Value: TypeAlias = "Text | int | float | date"


@dataclass(frozen=True)
class Message:
    key: str
    values: tuple[tuple[str, Value], ...] = ()

    def __str__(self) -> str:
        return current().format(self.key, self._plain_values() if self.values else ())

    def marked(self, is_recorded: bool = False) -> str:
        """The text with its marks left in. `is_recorded` picks the built-in voice's wording, which has no names."""
        return current().marked(self.key, self._plain_values(), is_recorded)

    def _plain_values(self) -> Values:
        return tuple((name, str(v) if isinstance(v, Message | Joined) else v) for name, v in self.values)


@dataclass(frozen=True)
class Joined:
    """Whole sentences or list items, joined. Never join the pieces of a sentence: their order differs by language."""

    parts: tuple[Text, ...]
    between: Text

    def __str__(self) -> str:
        return str(self.between).join(map(str, self.parts))


@dataclass(frozen=True)
class InLanguage(Joined):
    """Text that keeps its own language, whatever the current one is."""

    language: Language

    def __str__(self) -> str:
        with using(self.language):
            return super().__str__()


class OverPicture(Joined):
    """Text that is said while a picture takes its steps."""


_COMMA = Message("common.comma")


def msg(key: str, /, **values: Value) -> Message:
    return Message(key, tuple(values.items()))


def sentences(*parts: "Text | None") -> Text:
    """Joins sentences with spaces, leaving out any that is None or ""."""
    return listed(filter(None, parts), " ")


def listed(items: Iterable[Text], between: Text = _COMMA) -> Text:
    parts = tuple(items)
    if len(parts) > 1:
        return Joined(parts, between)
    return parts[0] if parts else ""


def in_language(text: Text, language: Language | None) -> Text:
    return InLanguage((text,), " ", language) if language and text else text


def over_picture(line: Text) -> Text:
    return OverPicture((line,), " ")
