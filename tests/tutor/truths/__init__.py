"""A file for each skill, with its true answer worked out another way.

`shown` is what its picture must show. `read_off` finds the answer on a finished hint's mat, and a skill whose
answers are words must have it.
"""

from importlib import import_module


def truth(skill):
    return import_module(f"{__name__}.{skill.replace('-', '_')}")
