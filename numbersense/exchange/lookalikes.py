"""Children whom a name may stand for although it is not theirs. They are pointed out, and never assumed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from numbersense.core.checks import name_key, unaccented
from numbersense.exchange.matching import NEW, Match
from numbersense.exchange.roster_reader import Name
from numbersense.records.children import Child

MOST = 5  # for one name


class Lookalikes:
    """The same but for accents and punctuation, or the same first name where one of the two has no other."""

    def __init__(self, known: Iterable[Child]) -> None:
        self._by_name: defaultdict[str, list[Child]] = defaultdict(list)
        self._by_first_name: defaultdict[str, list[Child]] = defaultdict(list)
        for child in known:
            self._by_name[_bare(child.full_name)].append(child)
            self._by_first_name[_bare(child.given)].append(child)

    def pointed_out(self, match: Match, name: Name) -> Match:
        whole, first = _bare(str(name)), _bare(name.given)
        if match.choice != NEW or match.note or not first:
            return match
        found = self._by_name[whole] or (self._by_name if name.family else self._by_first_name)[first]
        if not found:
            return match
        note = f"Could this be {'; or '.join(str(child.placed_name) for child in found[:MOST])}?"
        return replace(match, note=note, namesakes=tuple(found[:MOST]))


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, unaccented(name_key(name))))
