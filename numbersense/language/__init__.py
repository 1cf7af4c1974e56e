"""All that the product says. Text stays a key with values until it is shown, spoken or printed."""

from numbersense.language.catalogue import Language, current, speaking
from numbersense.language.messages import Joined, Message, Text, listed, msg, sentences
from numbersense.language.themes import Theme, Words

__all__ = [
    "Joined",
    "Language",
    "Message",
    "Text",
    "Theme",
    "Words",
    "current",
    "listed",
    "msg",
    "sentences",
    "speaking",
]
