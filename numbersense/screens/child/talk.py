"""Saying less: how much is said of something that a child has met before, and how long they may be kept waiting."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import groupby

from numbersense.ui.screen import Frame

TOUCH_MS = 6000  # how long a heart or a hop waits for the child's touch, before it is done for them
LONGEST_WAIT_MS, MOST_FRAMES = 3400, 5
MAY_RUN_ON_MS = 1000  # the last line may end this long after the child can act
# About how long the built-in voice takes.
LETTER_MS, DIGIT_MS, SENTENCE_MS = 62, 380, 600


class Talk(IntEnum):
    NONE = 0  # the line is on screen, and is said only if the child asks for it or hesitates
    BRIEF = 1
    FULL = 2


def speaking_ms(frame: Frame) -> int:
    said = "" if frame.is_quiet else str(frame.say)
    digits, stops = sum(map(str.isdigit, said)), len(re.findall(r"[.!?:](?: |$)", said))
    return LETTER_MS * (len(said) - digits) + DIGIT_MS * digits + SENTENCE_MS * stops


def is_too_long(frame: Frame) -> bool:
    return frame.hold < TOUCH_MS and speaking_ms(frame) > LONGEST_WAIT_MS + MAY_RUN_ON_MS


def brisk(frames: Sequence[Frame]) -> list[Frame]:
    """Shortens each run of frames in which the child can only watch. A line that would not fit is left unsaid."""
    runs = groupby(frames, lambda frame: frame.hold >= TOUCH_MS)
    return [frame for waits_for_a_touch, run in runs for frame in (run if waits_for_a_touch else _squeezed(list(run)))]


def _squeezed(frames: list[Frame]) -> list[Frame]:
    frames = [*frames[:1], *frames[1:][1 - MOST_FRAMES :]]
    total = sum(frame.hold for frame in frames)
    scale, spare, kept = min(1, LONGEST_WAIT_MS / total), max(0, LONGEST_WAIT_MS - total), []
    for frame in frames:
        hold = int(frame.hold * scale)
        over = max(0, speaking_ms(frame) - hold)
        fits = over <= spare + (MAY_RUN_ON_MS if frame is frames[-1] else 0)
        extra = min(over, spare) if fits else 0
        kept.append(frame._replace(hold=hold, longest=hold + extra, is_quiet=frame.is_quiet or not fits))
        spare -= extra
    return kept
