"""What can be asked about a roll, whatever the game."""

from numbersense.core.facts import Fact, Step

DIE = ("die",)
READING_THE_DIE = ("count", "glance", "place-value")


def comparing(a: int, b: int, things: tuple[str, ...], about: str = "", by_how_much: str = "") -> Step:
    """A step that asks which is higher, or by how much. `about` and `by_how_much` pick each one's wording."""
    compare = Fact("compare", (a, b), about, things)
    return (Fact("difference", (a, b), by_how_much, things, harder_way=True), compare) if a != b else (compare,)


def about_one(roll: int) -> list[Fact]:
    """The facts that can be asked about one roll."""
    facts = [Fact("parity", (roll,), things=DIE)]
    if not roll:
        return facts
    facts += [Fact(kind, (roll,), things=DIE) for kind in ("count", "glance", "double")]
    if roll % 10:
        facts.append(Fact("bond", (roll + 10 - roll % 10, roll)))
    if roll % 2 == 0:
        facts.append(Fact("half", (roll,), things=DIE))
    if roll > 10:
        facts.append(Fact("place-value", (roll // 100, roll // 10 % 10, roll % 10)))
    if roll < 100:
        facts.append(Fact("number-line", (roll, 10 if roll < 10 else 100)))
    return facts


def about_two(roll: int, other: int, thing: str, may_add: bool = True) -> list[Fact]:
    """The facts that can be asked about a roll and another number. `thing` is what that number is on the table."""
    both, things, (smaller, larger) = (roll, other), ("die", thing), sorted((roll, other))
    facts = [Fact("compare", both, things=things)]
    if may_add:
        facts.append(Fact("add", both, things=things))
    if may_add and smaller:
        facts.append(Fact("parity", both, things=things))
    if 0 < smaller < larger:
        facts += [Fact("difference", both, things=things), Fact("subtract", (larger, smaller))]
    return facts
