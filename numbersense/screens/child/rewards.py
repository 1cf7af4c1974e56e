"""Draws and names the treasures that a child has earned."""

from dataclasses import replace
from typing import Any, NamedTuple

from numbersense.characters.design import PARTS, Design
from numbersense.core.answers import Attempt
from numbersense.language import Message, Text, Words, in_language
from numbersense.playing.seats import Seat
from numbersense.playing.session import Session
from numbersense.records import log
from numbersense.records.outbox import Outbox
from numbersense.screens.child.cast import Cast, drawing
from numbersense.tutor.learner import rewards
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import tool
from numbersense.ui.tree import Node, el

MOST_SHOWN = 2  # any others can be found in the studio


class Prize(NamedTuple):
    place: int  # the seat that earned it
    part: str


def _histories(outbox: Outbox, seat: Seat) -> dict[str, list[Attempt]]:
    return outbox.read(lambda db: log.practised(db, seat.id, SKILLS)) or {}


def earned(outbox: Outbox, seat: Seat) -> list[str]:
    return rewards.earned(_histories(outbox, seat))


def part_name(words: Words, part: str) -> Message:
    return _about(words, part, "treasure") if part not in PARTS else words(f"part.{part}")


def news_of(words: Words, treasure: str, name: Text) -> Message:
    return _about(words, treasure, "earned", name=name)


def _about(words: Words, treasure: str, id: str, **values: Text) -> Message:
    """A treasure's messages are in the file of the skill that earns it."""
    plain = treasure.removeprefix(rewards.GOLD)
    skill = next(skill for skill in SKILLS.values() if skill.treasure == plain)
    return words(f"{skill.name}.{id}", "" if plain == treasure else "gold", **values)


def _wearing(design: Design, part: str, words: Words) -> Node:
    """The character wears nothing else, so that the new thing stands out."""
    return drawing(replace(design, parts=(part,)), words.theme)


def newly_earned(session: Session[Any], words: Words, cast: Cast) -> tuple[list[Node], list[Text]]:
    """A button for each treasure that this game earned, and what to say about it."""
    buttons, lines = [], []
    for place, seat in enumerate(session.seats):
        now = _histories(session.outbox, seat) if seat.id else {}
        played = [result.skill for result in session.position.results if result.child_id == seat.id]
        before = rewards.earned({skill: a[: max(0, len(a) - played.count(skill))] for skill, a in now.items()})
        for part in rewards.earned(now):
            if part not in before:
                lines.append(in_language(news_of(words, part, seat.name), seat.language))
                picture = _wearing(cast.design(seat), part, words)
                buttons.append(tool("wear", "prize", picture, el("span", lines[-1]), value=Prize(place, part)))
    return buttons[:MOST_SHOWN], lines[:MOST_SHOWN]
