"""Bringing a language's folder of clips into line with its script."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from numbersense.core.files import replacing
from numbersense.language import Language
from numbersense.language.catalogue import in_folder
from numbersense.recording.script import Script
from numbersense.speech.voice import SUFFIX, Voice

if TYPE_CHECKING:
    from numbersense.recording.speaker import Speaker

MOST_PROCESSES = 8  # each process loads its own copy of the model


class Changes(NamedTuple):
    to_record: dict[Path, str]  # each clip's file, and the text to read for it
    to_remove: list[Path]


def changes(language: Language, everything: bool = False) -> Changes:
    """The clips to record and to remove. A clip is named after its text, so a changed text means one of each."""
    voice = Voice(language)
    wanted = {voice.folder / voice.file_name(said): voice.reading(said) for said in sorted(Script(language).phrases())}
    there = set(voice.folder.glob(f"*{SUFFIX}"))
    missing = {path: reading for path, reading in wanted.items() if everything or path not in there}
    return Changes(missing, sorted(there - set(wanted)))


def record(language: Language, readings: dict[Path, str], styles: Path) -> Iterator[Path]:
    """Records the clips, and yields each path once it is saved. An interrupted run loses none that it has saved."""
    Voice(language).folder.mkdir(exist_ok=True)
    pool = ProcessPoolExecutor(min(os.cpu_count() or 1, MOST_PROCESSES, len(readings)))
    try:
        sounds = pool.map(partial(_clip_for, str(language.folder), styles), readings.values())
        for path, sound in zip(readings, sounds, strict=True):
            with replacing(path) as draft:
                draft.write_bytes(sound)
            yield path
    finally:
        pool.shutdown(cancel_futures=True)


@cache
def _speaker(folder: str, styles: Path) -> "Speaker":
    from numbersense.recording.speaker import Speaker

    return Speaker(Voice(in_folder(folder)).settings, styles)


def _clip_for(folder: str, styles: Path, reading: str) -> bytes:
    from numbersense.recording.speaker import packed

    return packed(_speaker(folder, styles).say(reading))
