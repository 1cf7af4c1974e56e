"""All that the product says. Text stays a key with values until it is shown, spoken or printed."""

from numbersense.language.catalogue import Language, shipped
from numbersense.language.choosing import (
    asked_for,
    at_hand,
    current,
    first_known,
    for_setting,
    preferring,
    speaking,
    using,
)
from numbersense.language.messages import Joined, Message, Text, in_language, listed, msg, over_picture, sentences
from numbersense.language.themes import Theme, Words

__all__ = [
    "Joined",
    "Language",
    "Message",
    "Text",
    "Theme",
    "Words",
    "asked_for",
    "at_hand",
    "current",
    "first_known",
    "for_setting",
    "in_language",
    "listed",
    "msg",
    "over_picture",
    "preferring",
    "sentences",
    "shipped",
    "speaking",
    "using",
]
