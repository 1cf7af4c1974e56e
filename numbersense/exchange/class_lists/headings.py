"""What a class list's columns mean, from their headings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from numbersense.exchange.class_lists.choices import Order
from numbersense.exchange.class_lists.vocabulary import Kind, headings, keys_in, known, mentions

WHOLE_KINDS = (Kind.FULL, Kind.NAME, Kind.NAME_OR_GIVEN)
NAME_KINDS = (Kind.GIVEN, Kind.FAMILY, *WHOLE_KINDS)


class Meaning(NamedTuple):
    kind: Kind = Kind.UNKNOWN
    priority: int = 0  # "Student name" outranks "Name", which outranks "Preferred name"
    order: Order | None = None  # for a heading such as "Surname and first name"


@lru_cache(2**12)
def meaning(heading: str) -> Meaning:
    if kind := _about_the_roll(heading):
        return Meaning(kind)
    if mentions(heading, "adult"):
        return Meaning(Kind.OTHER)
    if mentions(heading, "teacher") and not _exact(keys_in(heading)).kind:
        is_their_name = len(keys_in(heading)) < 3 and "email" not in keys_in(heading)
        return Meaning(Kind.TEACHER if is_their_name else Kind.OTHER)
    asides = re.findall(r"[(\[](.*?)[)\]]", heading)
    for text in (heading, re.sub(r"[(\[].*[)\]]", "", heading), *asides, *heading.split("/")):
        if (found := _exact(keys_in(text))).kind:
            return found
    is_other = any(headings().get(word) == Kind.OTHER for word in keys_in(heading))
    return Meaning(Kind.OTHER if is_other else Kind.UNKNOWN)


def _about_the_roll(heading: str) -> Kind:
    """The kind of a heading that says who is on the roll, such as "Currently enrolled?" or "Is teacher"."""
    words = keys_in(heading)
    rest = "".join(word for word in words if word not in known("about_the_roll", "filler", "child"))
    if not rest:
        is_a_status = bool({"roll", "enrolled"} & set(words)) and len(words) > 1 and words[-1] != "in"
        return Kind.STATUS if is_a_status else Kind.UNKNOWN
    if rest in known("staff") or (words[0] == "is" and rest in known("teacher")):
        return Kind.STAFF
    if rest in known("gone"):
        return Kind.LEAVING
    kind = headings().get(rest, Kind.UNKNOWN)
    return kind if kind in (Kind.STATUS, Kind.LEAVING, Kind.ROLE) else Kind.UNKNOWN


def _exact(words: Sequence[str]) -> Meaning:
    """The meaning of a heading in which every word is known."""
    rest = [word for word in words if word not in known("child", "second_best")]
    is_the_childs = not known("child").isdisjoint(words)
    priority = 2 * is_the_childs - (not known("second_best").isdisjoint(words))
    core = [word for word in rest if word not in known("filler")]
    if not core:
        return Meaning(Kind.FULL, 1) if is_the_childs else Meaning()
    for glued in ("".join(rest), "".join(core), "".join(core).rstrip("0123456789")):
        if kind := headings().get(glued):
            return Meaning(kind, priority)
        for child in known("child"):  # German and Chinese write "pupil's name" as one word
            if glued.startswith(child) and (kind := headings().get(glued.removeprefix(child))) and kind in NAME_KINDS:
                return Meaning(kind, 2)
    return _combined(core, priority)


def _combined(words: list[str], priority: int) -> Meaning:
    """The meaning of several known headings in one, such as "Nom et prénom" or "Prénom / First name"."""
    kinds, plural = [], bool({"apellidos", "cognoms"} & set(words))
    while words:
        length = next((n for n in (3, 2, 1) if "".join(words[:n]) in headings()), 0)
        if not length:
            return Meaning()
        kinds.append(headings()["".join(words[:length])])
        words = words[length:]
    others = [kind for kind in kinds if kind not in NAME_KINDS]
    if others and not {Kind.GIVEN, Kind.FAMILY} <= set(kinds):
        return Meaning(Kind.OTHER if len(set(others)) > 1 else others[0], priority)
    parts = [kind for kind in kinds if kind in (Kind.GIVEN, Kind.FAMILY)]
    if len(set(parts)) == 2:
        family_first = parts[0] == Kind.FAMILY
    elif parts and len(parts) < len(kinds):
        family_first = kinds[0] == Kind.FAMILY or (parts[0] == Kind.GIVEN and kinds[0] != Kind.GIVEN)
    else:
        return Meaning(kinds[0], priority)
    if plural:
        return Meaning(Kind.FULL, priority, Order.TWO_FAMILY_FIRST if family_first else Order.TWO_FAMILY_LAST)
    return Meaning(Kind.FULL, priority, Order.FAMILY_FIRST if family_first else Order.GIVEN_FIRST)
