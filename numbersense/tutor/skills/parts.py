"""Splitting a two-digit number as a teacher would, for a sum or for taking away."""

from random import Random


def part_of(whole: int, parts: range, rng: Random) -> int:
    """Mostly of two digits, and then as often with regrouping as without. Sometimes only ones, or only tens."""
    mixed = [part for part in parts if part > 10 and part % 10]
    regrouping = [part for part in mixed if part % 10 > whole % 10]
    plain = [part for part in mixed if part % 10 <= whole % 10]
    ones, tens = [part for part in parts if part < 10], [part for part in parts if part % 10 == 0]
    # Children meet 23 + 5 well before 23 + 15.
    kinds = [regrouping, plain, tens, ones, *([ones] * 3 if whole <= 30 else [regrouping, plain])]
    return rng.choice(rng.choice([kind for kind in kinds if kind]))
