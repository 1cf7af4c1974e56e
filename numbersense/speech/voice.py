"""A language's recorded phrases: which of them say a line, and sending them to a browser."""

import base64
import hashlib
import os
import tomllib
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, TypedDict

from numbersense.language import Language, at_hand
from numbersense.language.catalogue import VOICE
from numbersense.speech.phrases import MORE_TO_COME, Agreement, Grammar, Piece, phrase, sentences_in

SUFFIX = ".opus"  # a language is about an hour of speech, which as MP3 would not fit in 9 MB
AFTER_A_SENTENCE_MS, AFTER_A_COMMA_MS, AT_A_CUT_MS = 320, 150, 40
MOST_LINES, LONGEST_LINE = 100, 600


class Clip(NamedTuple):
    phrase: str
    pause: int  # the silence after it, in milliseconds


class Unrecorded(LookupError):
    """No sequence of clips says the text."""

    pass


class Voice:
    def __init__(self, language: Language) -> None:
        self.folder = language.folder / VOICE
        self.settings: dict[str, Any] = tomllib.loads((language.folder / "voice.toml").read_text(encoding="utf-8-sig"))
        agreements = [Agreement(**each) for each in self.settings.get("agreement", [])]
        self.grammar = Grammar(self.settings.get("cut-before", ()), agreements)

    def reading(self, phrase: str) -> str:
        """The text that the speech model reads for a phrase, after the language's respellings."""
        respelt: dict[str, str] = self.settings.get("respell", {})
        words = []
        for word in phrase.split():
            bare = word.rstrip(".!?…,:;")
            read = respelt.get(bare, bare.replace(MORE_TO_COME, self.settings.get("after-hundreds", "")))
            words.append(read + word[len(bare) :])
        return " ".join(words)

    def file_name(self, phrase: str) -> str:
        return hashlib.sha256(self.reading(phrase).encode()).hexdigest()[:10] + SUFFIX

    def sound(self, phrase: str) -> bytes:
        return (self.folder / self.file_name(phrase)).read_bytes()

    @cached_property
    def _recorded(self) -> frozenset[str]:
        return frozenset(os.listdir(self.folder)) if self.folder.is_dir() else frozenset()

    def clips(self, text: str) -> list[Clip]:
        """The fewest clips that say the text. Part of a line could mislead, so a gap raises `Unrecorded`."""
        return [clip for sentence in sentences_in(text) for clip in self._fewest(self.grammar.pieces(sentence))]

    def _fewest(self, pieces: Sequence[Piece]) -> list[Clip]:
        best: dict[int, list[Clip]] = {0: []}
        for end in range(1, len(pieces) + 1):
            stretches = ((start, phrase(pieces[start:end])) for start in best)
            ways = [
                [*best[start], Clip(said, _pause_after(pieces[end - 1]))]
                for start, said in stretches
                if self.file_name(said) in self._recorded
            ]
            if ways:
                best[end] = min(ways, key=len)
        if len(pieces) not in best:
            raise Unrecorded(phrase(pieces))
        return best[len(pieces)]


def _pause_after(piece: Piece) -> int:
    if not piece.stop:
        return 0 if piece.leads_in else AT_A_CUT_MS
    return AFTER_A_COMMA_MS if piece.stop in ",:;" else AFTER_A_SENTENCE_MS


@cache
def voice_of(language: Language) -> Voice:
    return Voice(language)


class Recording(TypedDict):
    language: str
    text: str
    clips: list[tuple[str, int]]  # each clip in base 64 with the pause after it; empty if any is missing


def recordings(wanted: Any) -> list[Recording]:
    """The clips for lines that a browser is about to say. `wanted` is its unchecked list of [tag, text] pairs."""
    found: list[Recording] = []
    for line in wanted[:MOST_LINES] if isinstance(wanted, list) else []:
        match line:
            case [str(tag), str(text)]:
                found.append({"language": tag, "text": text, "clips": _clips(at_hand().get(tag), text)})
    return found


def _clips(language: Language | None, text: str) -> list[tuple[str, int]]:
    if not language or not language.has_voice or len(text) > LONGEST_LINE:
        return []
    try:
        voice = voice_of(language)
        return [(base64.b64encode(voice.sound(said)).decode(), pause) for said, pause in voice.clips(text)]
    except (Unrecorded, OSError):
        return []
