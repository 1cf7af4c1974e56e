"""Splitting a whole name into a first name and a family name."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from numbersense.exchange.class_lists.choices import Order, WhichOrder
from numbersense.exchange.class_lists.vocabulary import is_one, key, keys_in, known

EMAIL = re.compile(r"\s*[<(]?(?<![^\s<(])[^\s<(@]+@\S+\.\S+")
_BRACKETED = re.compile(r"(?<=\w)\.?\s*[(\[\uff08][^()\[\]]*[)\]\uff09]")
_AFTER_A_DASH = re.compile(r"(?<=\w) [-–—] .*|\s*\*+$")
_SUFFIXES = {"jr", "jr.", "ii", "iii", "iv"}
_EAST_ASIAN = re.compile("[\u3005-\u9fff\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff ]+")


class Name(NamedTuple):
    given: str
    family: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()


def split(full: str, order: Order | None = None) -> Name:
    """With no order, a comma, capitals or the script shows where the family name is. Failing that, it is last."""
    before, comma, after = (part.strip() for part in without_email(full).partition(","))
    if comma and after and after.lower() not in _SUFFIXES:
        is_given_first = order in (Order.GIVEN_FIRST, Order.TWO_FAMILY_LAST)
        return Name(before, after) if is_given_first else Name(after, before)
    words = f"{before} {after}".split()
    if len(words) < 2:
        return Name(" ".join(words))
    order = order or shown_order(" ".join(words)) or Order.GIVEN_FIRST
    surnames = 2 if order in (Order.TWO_FAMILY_FIRST, Order.TWO_FAMILY_LAST) else 1
    if order in (Order.FAMILY_FIRST, Order.TWO_FAMILY_FIRST):
        cut = _capitals(words) or _end_of_family(words, surnames)
        return Name(" ".join(words[cut:]), " ".join(words[:cut]))
    cut = _start_of_family(words, surnames)
    return Name(" ".join(words[:cut]), " ".join(words[cut:]))


def first_names(full: str, orders: Iterable[Order]) -> dict[str, Order]:
    """Each part that could be the first name, with the plainest order that makes it so."""
    found: dict[str, Order] = {}
    for order in orders:
        found.setdefault(split(full, order).given, order)
    return found


def without_notes(text: str) -> str:
    """Teachers write "(ADHD)" or "- SEN" beside a name. As part of it, that would be shown to the whole class."""
    text = _BRACKETED.sub("", without_email(text)) or text
    if is_whole(before := _AFTER_A_DASH.sub("", text)) or text.endswith("*"):
        text = before or text
    while (parts := text.rpartition(" "))[2].isupper() and is_one(parts[2], "need") and is_whole(parts[0]):
        text = parts[0].rstrip(", ")
    return text


def without_email(text: str) -> str:
    return EMAIL.sub("", text) if "@" in text else text


def shown_order(full: str) -> Order | None:
    """The order that one name shows by itself. The "AJ" of "AJ Smith" is too short to be a family name in capitals."""
    words = full.split()
    if len(words) < 2:
        return None
    if full.partition(",")[2].strip().lower() not in ("", *_SUFFIXES) or _EAST_ASIAN.fullmatch(full):
        return Order.FAMILY_FIRST
    if len(key("".join(words[: _capitals(words)]))) > 2:
        return Order.FAMILY_FIRST
    return Order.GIVEN_FIRST if len(key("".join(words[::-1][: _capitals(words[::-1])]))) > 2 else None


def common_order(fulls: Sequence[str]) -> Order | None:
    """Where most family names come first in capitals, so does the "LI" of "LI Wei"."""
    in_capitals = sum("," not in full and shown_order(full) == Order.FAMILY_FIRST for full in fulls)
    return Order.FAMILY_FIRST if 2 * in_capitals >= len(fulls) else None


def has_a_first_name(text: str) -> bool:
    """Whether one of its words is in the list of well-known first names."""
    return not known("given_name").isdisjoint(keys_in(text))


def is_whole(text: str) -> bool:
    """Whether it has the words for both a first name and a family name. "van der Berg" has not."""
    return sum(not is_one(word, "particle") for word in text.replace(",", " ").split()) > 1


def is_unspaced(text: str) -> bool:
    """Chinese, Japanese and Korean write a whole name as one word."""
    return len(text) > 1 and " " not in text and bool(_EAST_ASIAN.fullmatch(text))


def could_be_name(text: str) -> bool:
    return (
        (1 < len(text) < 60 or not text.isascii())
        and not re.search(r"[\d@/:=_#%?!]", text)
        and any(map(str.isalpha, text))
    )


def _capitals(words: Sequence[str]) -> int:
    """How many of the first words are a name in capitals, as in "de LA TOUR Anne". 0 if every word is."""
    count = 0
    for at, word in enumerate(words):
        letters = re.sub(r"^(Ma?c|d')|ß", "", word)
        if letters.isupper() and len(letters) > 1 and "." not in word and word.lower() not in _SUFFIXES:
            count = at + 1
        elif not (word.islower() and is_one(word, "particle")):
            return count if any(letter.islower() for letter in "".join(words[at:])) else 0
    return 0


def _end_of_family(words: Sequence[str], surnames: int) -> int:
    cut = 0
    for _ in range(surnames):
        # The Lê of "Lê Minh Anh" is a whole family name.
        while cut < len(words) - 2 and words[cut].isascii() and is_one(words[cut], "particle"):
            cut += 1
        cut += 1
    return min(cut, len(words) - 1)


def _start_of_family(words: Sequence[str], surnames: int) -> int:
    cut = len(words) - (len(words) > 2 and words[-1].lower() in _SUFFIXES)
    for _ in range(surnames):
        cut -= _capitals(words[:cut][::-1]) or 1
        while cut > 1 and words[cut - 1].isascii() and is_one(words[cut - 1], "particle"):
            cut -= 1
    return max(cut, 1)


def order_question(wholes: Sequence[str], by_heading: Order | None) -> WhichOrder | None:
    """Asks which part is the first name, unless commas, capitals, the heading or well-known first names show it."""
    read = {whole: name for whole in wholes if _is_a_word((name := split(whole)).family)}
    commas = [whole for whole in read if "," in whole]
    if 2 * len(commas) > len(read):
        # One "Robert, Marine" is not enough to doubt a comma.
        swapped = [whole for whole in commas if _leaning(read[whole]) < 0]
        return WhichOrder(swapped[0]) if sum(_leaning(read[whole]) for whole in commas) < -1 else None
    plain = [whole for whole in read if not shown_order(whole)]
    is_given_first = bool(by_heading) or 3 * sum(_leaning(read[whole]) for whole in plain) > len(plain)
    if long := [whole for whole in plain if _has_an_unknown_middle(read[whole])]:
        # The answer goes for the whole list, so one name that is the other way round must not turn the rest.
        orders = (Order.GIVEN_FIRST, Order.TWO_FAMILY_LAST) if is_given_first else tuple(Order)
        return WhichOrder(min(long, key=lambda whole: (-_leaning(read[whole]), len(whole.split()))), orders)
    if not plain or is_given_first:
        return None
    return WhichOrder(plain[len(plain) // 2])  # a stray title would be at one end


def _leaning(name: Name) -> int:
    """1 if only its first part is a well-known first name, -1 if only its last part is, and otherwise 0."""
    return has_a_first_name(name.given) - has_a_first_name(name.family)


def _has_an_unknown_middle(name: Name) -> bool:
    """The Roble of "Ana Roble Sauce" could go with either end."""
    return any(_is_a_word(word) and not has_a_first_name(word) for word in name.given.split()[1:])


def _is_a_word(text: str) -> bool:
    """An initial or a number is no first name."""
    return sum(map(str.isalpha, key(text))) > 1
