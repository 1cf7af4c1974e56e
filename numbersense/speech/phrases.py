"""Where a sentence may be cut into phrases, and the text that each phrase is recorded under."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+")
_UNSPOKEN = re.compile('[¿¡"“”«»\u2068\u2069]')
_WORD = re.compile(r"(\S*?)([.!?…,:;]*)")
MORE_TO_COME = "+"  # "300+" is how 347 begins


class Piece(NamedTuple):
    """A number, or the words between two places where a speaker could pause."""

    text: str
    stop: str  # the punctuation after it
    is_number: bool = False
    leads_in: bool = False  # a number, or the rest of one, follows in the same breath


@dataclass(frozen=True)
class Agreement:
    """Numbers that change before certain nouns, as 21 does in "veintiuna estrellas"."""

    before: Sequence[str]
    numbers: dict[str, str]


@dataclass(frozen=True)
class Grammar:
    cut_before: Sequence[str] = ()  # words that begin a new phrase, as in "3 tens | and 4 ones"
    agreements: Sequence[Agreement] = field(default_factory=tuple)

    def pieces(self, sentence: str) -> list[Piece]:
        words = [found for word in _UNSPOKEN.sub("", sentence).lower().split() if (found := _WORD.fullmatch(word))]
        pieces: list[Piece] = []
        for place, (word, stops) in enumerate(found.groups() for found in words):
            stop = stops[-1:]
            if word.isdecimal():
                noun = words[place + 1][1] if place + 1 < len(words) and not stop else ""
                if pieces and not pieces[-1].stop and not pieces[-1].is_number:
                    pieces[-1] = pieces[-1]._replace(leads_in=True)
                *heads, last = _parts_of(int(word))
                pieces += [
                    *(Piece(head, "", True, head.endswith(MORE_TO_COME)) for head in heads),
                    Piece(self._agreeing(last, noun), stop, True),
                ]
            elif self._goes_on(pieces, word):
                pieces[-1] = Piece(f"{pieces[-1].text} {word}".strip(), stop)
            elif word:
                pieces.append(Piece(word, stop))
        return pieces

    def _goes_on(self, pieces: Sequence[Piece], word: str) -> bool:
        if not pieces or pieces[-1].is_number or pieces[-1].stop:
            return False
        is_after_a_number = len(pieces) > 1 and pieces[-2].is_number and not pieces[-2].stop
        return not (is_after_a_number and word in self.cut_before and " " not in pieces[-1].text)

    def _agreeing(self, number: str, noun: str) -> str:
        return next((own.numbers.get(number, number) for own in self.agreements if noun in own.before), number)


def _parts_of(number: int) -> list[str]:
    """Splits a number into the parts that are recorded, so 347 is "300+" and "47"."""
    thousands, rest = divmod(number, 1000)
    if thousands and rest:
        return [str(thousands * 1000), *_parts_of(rest)]
    hundreds, small = divmod(rest, 100)
    return [f"{hundreds * 100}{MORE_TO_COME}", str(small)] if hundreds and small else [str(number)]


def sentences_in(text: str) -> Iterator[str]:
    return filter(None, _SENTENCE_END.split(text.strip()))


def phrase(pieces: Sequence[Piece]) -> str:
    """The text that these pieces are recorded under.

    Its last mark of punctuation sets the intonation, and a phrase that leads into a number has none. Phrases with
    numbers get fewer intonations, because there are so many of them.
    """
    *first, last = pieces
    stop = last.stop if last.leads_in or last.stop in (".", "!", "?") else ","
    if any(piece.is_number for piece in pieces) and (stop == "!" or (stop == "?" and not first)):
        stop = "."
    return " ".join([*(piece.text + piece.stop for piece in first), last.text + stop])
