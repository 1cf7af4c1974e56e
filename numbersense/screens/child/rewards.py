"""Treasures on screen."""

from numbersense.characters.design import Design
from numbersense.core.answers import Attempt
from numbersense.playing.seats import Seat
from numbersense.playing.session import Session
from numbersense.records import log
from numbersense.records.outbox import Outbox
from numbersense.screens.child.cast import drawing
from numbersense.tutor import treasures
from numbersense.tutor.skills import SKILLS
from numbersense.ui.tree import Node, el, tool
from numbersense.words import Words

MOST_SHOWN = 2  # the rest wait in the studio


def _histories(outbox: Outbox, seat: Seat) -> dict[str, list[Attempt]]:
    return outbox.read(lambda db: log.histories(db, seat.id, SKILLS)) or {}


def earned(outbox: Outbox, seat: Seat) -> list[str]:
    return treasures.earned(_histories(outbox, seat))


def part_name(words: Words, part: str) -> str:
    name = words(f"part.{part.removeprefix('gold-')}")
    return words("over.gold", part=name.lower()) if part.startswith("gold-") else name


def newly_earned(session: Session, words: Words) -> tuple[list[Node], list[str]]:
    """A button for each treasure that this game earned, and what to say about it."""
    buttons, lines = [], []
    for place, seat in enumerate(session.seats):
        now = _histories(session.outbox, seat) if seat.id else {}
        played = [result.skill for result in session.progress.results if result.child_id == seat.id]
        before = treasures.earned({skill: a[: max(0, len(a) - played.count(skill))] for skill, a in now.items()})
        for part in treasures.earned(now):
            if part not in before:
                lines.append(words("over.earned", name=seat.name, part=part_name(words, part).lower()))
                picture = drawing(Design("monster", "white", (part,)))
                buttons.append(tool("wear", "prize", picture, el("span", lines[-1]), value=f"{place} {part}"))
    return buttons[:MOST_SHOWN], lines[:MOST_SHOWN]
