"""Everything that can be asked about a roll, whatever the game. The tutor keeps those that suit the child."""

from numbersense.core.facts import Fact

DIE = ("die",)
READING_THE_DIE = ("count", "glance", "place-value")
MOST_IN_A_GROUP = 10


def about_one(roll: int) -> list[Fact]:
    facts = [Fact("parity", (roll,), things=DIE)]
    if not roll:
        return facts
    facts += [Fact(kind, (roll,), things=DIE) for kind in ("count", "glance", "double")]
    if roll % 10:
        facts.append(Fact("bond", (roll + 10 - roll % 10, roll)))
    if roll % 2 == 0:
        facts.append(Fact("half", (roll,), things=DIE))
    if roll > 2:
        facts.append(Fact("sequence", (roll - 2, roll - 1, roll)))
    if roll > 10:
        facts.append(Fact("place-value", (roll // 100, roll // 10 % 10, roll % 10)))
    if 1 < roll <= MOST_IN_A_GROUP:
        facts.append(Fact("groups", (3, roll)))
    return facts


def about_two(roll: int, other: int, thing: str, may_add: bool = True) -> list[Fact]:
    """`thing` is what the other number is on the table."""
    both, things, (smaller, larger) = (roll, other), ("die", thing), sorted((roll, other))
    facts = [Fact("compare", both, things=things)]
    if may_add and smaller:
        facts += [Fact("add", both, things=things), Fact("parity", both, things=things)]
        facts.append(Fact("balance", (roll, other, larger + 1 if smaller > 1 else smaller + 1)))
    if 0 < smaller < larger:
        facts += [Fact("difference", both, things=things), Fact("subtract", (larger, smaller))]
        facts.append(Fact("story", (larger, smaller)))
    return facts
