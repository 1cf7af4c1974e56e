"""What a built-in voice is asked to say."""

from numbersense.language import shipped
from numbersense.language.marks import from_each_mark, unmarked
from numbersense.speech.voice import Unrecorded, voice_of


def recorded(lines):
    """The stretches of text, as cues.js takes them from a frame's lines."""
    texts = (line.get("recorded", line.get("marked", line["text"])) for line in lines)
    return [unmarked(stretch) for text in texts for stretch in from_each_mark(text) if unmarked(stretch)]


def without_clips(tag, texts):
    missing = set()
    for text in set(texts):
        try:
            voice_of(shipped()[tag]).clips(text)
        except Unrecorded:
            missing.add(text)
    return missing
