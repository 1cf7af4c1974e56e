"""How a game describes a move to the tutor, so that neither needs to know the other."""

from dataclasses import dataclass

Numbers = tuple[int, ...]
Choice = int | str  # an answer: a number, or a word such as "even"


@dataclass(frozen=True)
class Fact:
    """Numbers on the table, and how they relate: compared, added, split and so on."""

    kind: str
    numbers: Numbers
    about: str = ""  # picks the wording
    things: tuple[str, ...] = ()  # what each number is on the table: "die", "heart", "hearts" or "total"
    optional: bool = False  # a child who is not ready for it is told it, not asked
    after: bool = False  # it is about the table as the move leaves it


@dataclass(frozen=True)
class Moment:
    """Everything that one move gives the tutor to ask about."""

    steps: tuple[tuple[Fact, ...], ...] = ()  # one question a step: its first fact that suits the child
    extras: tuple[Fact, ...] = ()
    battle: bool = False
    owed: tuple[str, ...] = ()  # kinds that the game must raise before it ends
    last: bool = False
    never_add: tuple[int, ...] = ()  # numbers that the rules forbid adding
