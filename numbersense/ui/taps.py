"""Taps, who may send them, and the list of those that a screen takes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar, get_type_hints

if TYPE_CHECKING:
    from numbersense.ui.uploads import Upload

Record = TypeVar("Record", bound=tuple[Any, ...])
Method = TypeVar("Method", bound=Callable[..., object])


class Role(IntEnum):
    """Who is at the other end of a connection. A higher role may do all that a lower one may."""

    PUPIL = 1  # a child's own device
    ADULT = 2  # the adult's computer, whoever is sitting at it


@dataclass(frozen=True)
class Tap:
    value: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    upload: "Upload | None" = None

    def text(self, name: str) -> str:
        return str(self.fields.get(name, ""))

    def read(self, kind: type[Record]) -> Record:
        """Unpacks the button's value into a NamedTuple. None of its fields may contain a space."""
        parts = zip(get_type_hints(kind).values(), self.value.split(), strict=True)
        return kind(*(convert(part) for convert, part in parts))

    @property
    def file(self) -> bytes:
        return self.upload.path.read_bytes() if self.upload else b""


class Handler(NamedTuple):
    role: Role
    run: Callable[[Tap], object]


class Declared(NamedTuple):
    method: str
    role: Role | None


def on(name: str, role: Role | None = None) -> Callable[[Method], Method]:
    """Declares a method as the handler of a tap. Without `role`, whoever may see the screen may send it."""

    def declare(method: Method) -> Method:
        method.__dict__["tap"] = name, Declared(method.__name__, role)
        return method

    return declare


class TapTaker:
    """A screen, or a part of one. No method can be reached from a browser unless `on` declares it."""

    role: ClassVar[Role] = Role.ADULT  # the lowest role that may see it
    declared: ClassVar[Mapping[str, Declared]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        members = (member for kind in reversed(cls.__mro__) for member in vars(kind).values())
        cls.declared = dict(member.tap for member in members if hasattr(member, "tap"))

    def taps(self) -> dict[str, Handler]:
        """The handlers of the taps that it accepts now, by name."""
        return {
            name: Handler(role or self.role, getattr(self, method)) for name, (method, role) in self.declared.items()
        }
