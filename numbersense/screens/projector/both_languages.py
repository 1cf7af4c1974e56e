"""Shows and speaks the projector's frames in a second language too."""

from numbersense.language import Joined, Language, Message, Text, at_hand, current, in_language, listed, msg, sentences
from numbersense.records import languages
from numbersense.records.outbox import Outbox
from numbersense.ui.controls import round_tool
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, el, spoken_in

_LINES = {"prompt", "help"}
_VERDICTS = ("routine.true", "routine.false")


def _others() -> list[Language]:
    return [language for language in at_hand().values() if language is not current()]


def second(outbox: Outbox) -> Language | None:
    """The chosen second language. If that has since become the teacher's own, another one takes its place."""
    tag = outbox.read(languages.second)
    others = _others() if tag else []
    return next((language for language in others if language.tag == tag), others[0] if others else None)


def switch(outbox: Outbox) -> Node:
    """The button that cycles through the other languages, and then back to none."""
    now, others = second(outbox), _others()
    following = others[others.index(now) + 1 :] if now else others
    names = listed(in_language(msg("common.language"), language) for language in others)
    value, pressed = following[0].tag if following else "", str(bool(now)).lower()
    return round_tool(
        "both", msg("class.both", language=names), "globe", value=value, aria_pressed=pressed, data_key="d"
    )


def in_both(frame: Frame, chosen: Language | None) -> Frame:
    """Adds the second language to a frame. For a child who is called on, that is the child's own language."""
    other = frame.language if frame.language not in (None, current()) else chosen
    if not other:
        return frame
    return Frame(_doubled(frame.tree, other), sentences(frame.say, in_language(frame.say, other)), frame.hold)


def _doubled(node: Node, second: Language) -> Node:
    children: list[Node | Text] = [_doubled(c, second) if isinstance(c, Node) else c for c in node.children]
    words = [child for child in node.children if isinstance(child, Message | Joined)]
    if words and (_LINES & set(str(node.attributes.get("class")).split()) or _is_an_answer(words[0])):
        children.append(spoken_in(el("bdi.also", *words), second))
    attributes, keys = node.attributes, node.attributes.get("data-key")
    if isinstance(keys, Message):
        attributes = {**attributes, "data-key": sentences(keys, in_language(keys, second))}
    return Node(node.tag, attributes, children, node.language)


def _is_an_answer(words: Text) -> bool:
    return isinstance(words, Message) and (words.key.startswith("choice.") or words.key in _VERDICTS)
