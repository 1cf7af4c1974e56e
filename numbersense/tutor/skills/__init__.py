"""The skills. Each is the one subclass of `Skill` in the module of its name."""

from importlib import import_module

from numbersense.tutor.skills.base import Skill

# In the order in which children usually meet them.
NAMES = (
    "count",
    "glance",
    "compare",
    "sequence",
    "add",
    "parity",
    "double",
    "subtract",
    "bond",
    "story",
    "difference",
    "number-line",
    "place-value",
    "half",
    "balance",
    "groups",
)


def _load(name: str) -> Skill:
    module = import_module(f"{__name__}.{name.replace('-', '_')}")
    kinds = (kind for kind in vars(module).values() if isinstance(kind, type) and issubclass(kind, Skill))
    (skill,) = (kind() for kind in kinds if getattr(kind, "name", "") == name)
    return skill


SKILLS = {name: _load(name) for name in NAMES}
