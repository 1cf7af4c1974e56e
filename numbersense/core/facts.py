"""How a game describes a move to the tutor, so that neither needs to know the other."""

from dataclasses import dataclass

Numbers = tuple[int, ...]
Choice = int | str  # an answer: a number, or a word such as "even"


@dataclass(frozen=True)
class Fact:
    """Numbers on the table, and how they relate: compared, added, split and so on."""

    kind: str
    numbers: Numbers
    about: str = ""  # picks a variant of the question's message, as in `ask-hearts`
    things: tuple[str, ...] = ()  # what each number is on the table: "die", "heart", "hearts" or "total"
    optional: bool = False  # it decides nothing in the game, so it is skipped if too hard or asked lately
    harder_way: bool = False  # it may replace the step's last fact, for a child who is sure of that one
    after: bool = False  # it is about the table after the move


Step = tuple[Fact, ...]  # One thing to settle in a move. The first of its facts that suits the child is asked.


@dataclass(frozen=True)
class Moment:
    """Everything that one move gives the tutor to ask about."""

    steps: tuple[Step, ...] = ()
    asides: tuple[Fact, ...] = ()  # now and then, one of these is asked before the steps
    extras: tuple[Fact, ...] = ()  # these are asked only in a lesson, or under an adult's focus
    # Whether the move is an attack, and not part of setting the game up.
    battle: bool = False
    owed: tuple[str, ...] = ()  # the skills that the game must ask at least once before it ends
    # Whether this may be the last chance to ask: the move ends the game, or a thinking game is half over.
    last: bool = False
    never_add: tuple[int, ...] = ()  # numbers that the rules forbid adding
    # The player has chosen these numbers, and the table shows the working. So only the steps that they need are asked.
    is_a_thinking_game: bool = False

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (*(fact for step in self.steps for fact in step), *self.asides, *self.extras)

    def is_settled_by(self, kind: str, numbers: Numbers) -> bool:
        return any((fact.kind, fact.numbers) == (kind, numbers) for step in self.steps for fact in step)

    def raises(self, kind: str, numbers: Numbers) -> bool:
        return any((fact.kind, fact.numbers) == (kind, numbers) for fact in self.facts)
