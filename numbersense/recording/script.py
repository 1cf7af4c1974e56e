"""Every phrase that a language's voice must record, worked out from its messages alone."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from numbersense.language import Language, listed, msg, speaking
from numbersense.language.catalogue import ENGLISH
from numbersense.language.marks import from_each_mark, unmarked
from numbersense.language.messages import Value
from numbersense.speech.phrases import MORE_TO_COME, Grammar, Piece, phrase, sentences_in
from numbersense.speech.voice import Voice
from numbersense.tutor.skills import SKILLS

_SKILL = f"({'|'.join(SKILLS)})"
QUESTION = re.compile(rf"{_SKILL}\.ask.*")
# The keys of the messages that are spoken, and so need clips.
HEARD = re.compile(
    rf"""{_SKILL}\.(ask|hint|worked|right|idea|slip|earned).* | lesson-\d+\.(?!title|other-title).*
    | (event|feedback|goal|move)\..* | studio\.say-.* | home\.say | over\.(wins.*|proud)
    | pieces\.(task|over|under|not-yet|ask|miss).*
    | check\.(how|thanks|next-stop|done) | class\.(everyone|show|proud|on-tablets|cards-up) | \w+\.goal | tablet\.say-.*
    | pupils\.(tap|nobody|picked|finished)
    | lesson\.(talk|try|done-it|show|well-done|worked-hard)
    | setup\.(who|who-else|ready.*|named|known|which.*|unfinished|keep-or-replace|die-real)
    | today\.(?!part|something-new).* | job\.(?!.*title).* | island\.say.*""",
    re.VERBOSE,
)

# A number up to these limits is recorded together with the words around it. A larger one is a clip of its own.
SMALL, SMALLEST = 20, 10
COMMON, COMMONEST = 3, 12  # how many messages must share a phrase to record it up to SMALLEST, and up to SMALL
_TO_TEN = list(product(range(11), repeat=2))
_PART_OF_TEN = [(a, b) for a, b in _TO_TEN if a >= b and a]
# The youngest children's questions are recorded whole.
WHOLE: dict[str, Sequence[tuple[int, ...]]] = {
    "add.ask": [(a, b) for a, b in _TO_TEN if a + b <= 10 or max(a, b) <= 6],
    "compare.ask": list(product(range(1, 7), repeat=2)),
    "subtract.ask": _PART_OF_TEN,
    "bond.ask": [(a, b) for a, b in _PART_OF_TEN if a <= 6],
    "difference.ask": [(a, b) for a, b in _PART_OF_TEN if a <= 6],
}
LARGEST_THOUSANDS = 20  # twenty numbers can be added at once


def heard_keys() -> list[str]:
    return [key for key in ENGLISH.keys if HEARD.fullmatch(key)]


class Script:
    def __init__(self, language: Language) -> None:
        self._language, self._grammar = language, Voice(language).grammar

    def phrases(self) -> set[str]:
        found = _numbers(self._grammar)
        uses: Counter[tuple[str, int]] = Counter()
        for key in heard_keys():
            found |= self._for_any_numbers(key)
            for number in range(SMALL + 1):
                phrases = set(self._with_one_number(key, number))
                uses.update((said, number) for said in phrases)
                if QUESTION.fullmatch(key) and number <= (SMALL if key.endswith((".ask", ".ask-minus")) else SMALLEST):
                    found |= phrases
        found |= {said for (said, n), count in uses.items() if count >= (COMMON if n <= SMALLEST else COMMONEST)}
        for key, pairs in WHOLE.items():
            for a, b in pairs:
                values = {"a": a, "b": b, "larger": a, "smaller": b, "sum": _sum(a, b)}
                clauses = (clause for pieces in self._sentences(key, values) for clause in _clauses(pieces))
                found |= {phrase(clause) for clause in clauses if any(piece.is_number for piece in clause)}
        return found

    def _for_any_numbers(self, key: str) -> set[str]:
        """The phrases that a message always needs: sentences that never change, and the words between numbers."""
        found = set()
        for choice in self._choices(key, plurals=True):
            one, other = (list(self._sentences(key, self._every_value_as(key, number) | choice)) for number in (7, 47))
            for pieces in one:
                has_numbers = any(piece.is_number for piece in pieces)
                if pieces in other and not (choice and has_numbers):
                    found.add(phrase(pieces))
                    continue
                for clause in _clauses(pieces):
                    is_fixed = not choice and any(clause in _clauses(own) for own in other)
                    found |= {phrase(clause)} if is_fixed else {phrase([p]) for p in clause if not p.is_number}
        return found

    def _with_one_number(self, key: str, number: int) -> Iterator[str]:
        """The phrases around each number in a message, when every value is that number."""
        for choice in self._choices(key, plurals=False):
            fixed = list(self._sentences(key, self._every_value_as(key, 47) | choice))
            for pieces in self._sentences(key, self._every_value_as(key, number) | choice):
                for clause in _clauses(pieces):
                    if pieces not in fixed:
                        yield from map(phrase, _around_each_number(clause))

    def _choices(self, key: str, plurals: bool) -> list[dict[str, Value]]:
        """Sets of values that together reach every wording of the message."""
        options: dict[str, Sequence[Value]] = {}
        for name, variants in self._language.selectors(key).items():
            if variants <= {"zero", "one", "two", "few", "many", "other"}:
                options |= {name: (0, 1, 2, 3, 5, 11)} if plurals else {}
            else:
                numbers = [int(variant) for variant in variants if variant.isdecimal()]
                options[name] = [*numbers, max(numbers) + 1] if numbers else sorted(variants)
        used = self._language.variables(key)
        if "skill" in used:
            options["skill"] = [skill.title for skill in SKILLS.values()]
        if "game" in used:
            options["game"] = [msg(each) for each in ENGLISH.keys if each.startswith("game.")]
        return [dict(zip(options, values, strict=True)) for values in product(*options.values())]

    def _sentences(self, key: str, values: Mapping[str, Value]) -> Iterator[list[Piece]]:
        with speaking(self._language):
            text = msg(key, **values).marked(is_recorded=True)
        for stretch in from_each_mark(text):
            yield from filter(None, map(self._grammar.pieces, sentences_in(unmarked(stretch))))

    def _every_value_as(self, key: str, number: int) -> dict[str, Value]:
        """Values for a message, with every one of them set to that number."""
        added = _sum(number, number, number)
        lists = {"sum": added, "jumps": added, "faces": listed([str(number)] * 2)}
        return {name: lists.get(name, number) for name in self._language.variables(key)}


def _sum(*numbers: int) -> Value:
    return listed(map(str, numbers), msg("common.plus"))


def _numbers(grammar: Grammar) -> set[str]:
    last = [*range(100), *range(100, 1000, 100), *range(1000, 1000 * LARGEST_THOUSANDS + 1, 1000)]
    first = {f"{hundreds}{MORE_TO_COME}" for hundreds in range(100, 1000, 100)}
    agreeing = [word for agreement in grammar.agreements for word in agreement.numbers.values()]
    return first | {f"{number}." for number in last} | {f"{number}," for number in (*last, *agreeing)}


def _clauses(pieces: Iterable[Piece]) -> list[list[Piece]]:
    clauses: list[list[Piece]] = [[]]
    for piece in pieces:
        clauses[-1].append(piece)
        if piece.stop:
            clauses.append([])
    return [clause for clause in clauses if clause]


def _around_each_number(clause: Sequence[Piece]) -> Iterator[Sequence[Piece]]:
    """Each number with the words before it, and with the words after it unless they lead to another number."""
    start = 0
    for place, piece in enumerate(clause):
        if piece.is_number:
            after = [later.is_number for later in clause[place + 1 : place + 3]]
            end = place + 1 + (bool(after) and not any(after))
            yield clause[start:end]
            start = end
