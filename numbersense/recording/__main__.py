"""`python -m numbersense.recording` remakes the clips whose text has changed."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from numbersense.core.checks import ExplainedError, InputError, one_of
from numbersense.language import Language, at_hand, msg, using
from numbersense.language.catalogue import ENGLISH
from numbersense.recording import clips
from numbersense.speech.voice import Voice

TELL_EVERY = 50


def main(arguments: list[str] | None = None) -> int:
    voiced = {tag: language for tag, language in at_hand().items() if (language.folder / "voice.toml").exists()}
    parser = ArgumentParser(prog="python -m numbersense.recording", description=str(msg("recording.about")))
    parser.add_argument("languages", nargs="*", help=str(msg("recording.languages")))
    parser.add_argument("--all", action="store_true", help=str(msg("recording.all")))
    parser.add_argument("--speakers", type=Path, metavar="DIR", help=str(msg("recording.speakers")))
    options = parser.parse_args(arguments)
    try:
        for tag in options.languages or voiced:
            _remake(voiced[one_of("recording.no-settings", tag, voiced)], options.all, options.speakers)
    except ExplainedError as error:
        print(error.message, file=sys.stderr)
        return 1
    return 0


def _remake(language: Language, everything: bool, speakers: Path | None) -> None:
    to_record, to_remove = clips.changes(language, everything)
    if to_record:
        for done, _ in enumerate(clips.record(language, to_record, _downloaded_speaker(language, speakers)), 1):
            if done % TELL_EVERY == 0:
                print(msg("recording.so-far", language=language.tag, done=done, all=len(to_record)), flush=True)
    for path in to_remove:
        path.unlink()
    print(msg("recording.done", language=language.tag, made=len(to_record), removed=len(to_remove)))


def _downloaded_speaker(language: Language, speakers: Path | None) -> Path:
    """Downloads the model and the speaker's file if need be, and returns the latter's path."""
    try:
        from numbersense.recording import speaker
    except ImportError as error:
        raise InputError(msg("recording.not-installed", name=str(error.name))) from None
    name = str(Voice(language).settings.get("speaker"))
    try:
        speaker.model_file()
        styles = speaker.style_file(name, speakers)
        styles.stat()
    except Exception as error:  # Hugging Face's client raises many different errors
        raise InputError(msg("recording.no-model", speaker=name, cause=str(error).partition("\n")[0])) from None
    return styles


if __name__ == "__main__":
    with using(ENGLISH):
        sys.exit(main())
