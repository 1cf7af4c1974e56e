"""Clips for a browser, which asks for each line as it is about to say it."""

import base64
from typing import Any, TypedDict

from numbersense.language import Language, at_hand
from numbersense.speech.voice import Unrecorded, voice_of

MOST_LINES, LONGEST_LINE = 100, 600


class Recording(TypedDict):
    language: str
    text: str
    clips: list[tuple[str, int]]  # each in base 64, with the pause after it. There are none if any is missing.


def recordings(wanted: Any) -> list[Recording]:
    """`wanted` comes from the browser: pairs of a language's tag and a text."""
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
