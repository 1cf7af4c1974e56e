"""The six numbers on Heart Battle's die. Three must be even, so that every die gives the ordinary one's odds."""

from collections.abc import Iterable

from numbersense.core.checks import InputError, whole_number
from numbersense.language import msg

Faces = tuple[int, ...]
ORDINARY: Faces = (1, 2, 3, 4, 5, 6)
LARGEST_FACE = 999


def checked_faces(given: object) -> Faces:
    """Returns the faces in ascending order, or raises if they do not make a fair die."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise InputError(msg("input.faces-not-numbers", given=repr(given)))
    faces = sorted(whole_number("input.whole-face", face, 0, LARGEST_FACE) for face in given)
    if len(faces) != len(ORDINARY):
        raise InputError(msg("input.faces-not-six", count=len(faces)))
    if twice := [face for face in faces if faces.count(face) > 1]:
        raise InputError(msg("input.face-twice", face=twice[0]))
    if (even := sum(face % 2 == 0 for face in faces)) != len(faces) // 2:
        raise InputError(msg("input.faces-unfair", count=even))
    return tuple(faces)
