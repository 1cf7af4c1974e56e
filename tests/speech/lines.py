"""What a built-in voice is asked to say."""

from numbersense.language import shipped
from numbersense.language.marks import from_each_mark, unmarked
from numbersense.speech.voice import Unrecorded, voice_of
from tests.helpers import Viewer, nodes


def recorded(lines):
    """The stretches of text, as cues.js takes them from a frame's lines."""
    texts = (line.get("recorded", line.get("marked", line["text"])) for line in lines)
    return [unmarked(stretch) for text in texts for stretch in from_each_mark(text) if unmarked(stretch)]


def heard_in(frame):
    """Its lines, and what the browser says for itself as the pieces are moved."""
    yield from recorded(frame["lines"])
    for mat in (node[1] for node in nodes(frame["tree"]) if node[0] == "@mat"):
        misses = (line.replace("{number}", "47") for name, line in mat["words"].items() if name.startswith("miss-"))
        asks = (step["ask"] for step in mat["steps"])
        yield from filter(None, (*asks, *misses, mat.get("afterwards"), (mat.get("answer") or {}).get("notYet")))


def listen(monkeypatch):
    """Returns a set, which gains whatever any `Viewer` hears from now on."""
    heard = set()

    def noted(self, send=Viewer.send, **request):
        scene = send(self, **request)
        heard.update(text for frame in scene.get("frames", []) for text in heard_in(frame))
        return scene

    monkeypatch.setattr(Viewer, "send", noted)
    return heard


def without_clips(tag, texts):
    missing = set()
    for text in set(texts):
        try:
            voice_of(shipped()[tag]).clips(text)
        except Unrecorded:
            missing.add(text)
    return missing
