"""Python imports a module of this name as it starts. Tokens, and Jupyter's own ids, stay random."""

import gc
import os
import secrets
import sys
import uuid
from pathlib import Path
from random import Random

FOLDER = Path(os.environ["TEST_SEED_FOLDER"])
# Jupyter can do without it, and importing it takes most of a server's start.
sys.modules["rfc3987_syntax"] = None
gc.set_threshold(50_000, 20, 100)  # as in the tests' own process


def next_draw(package):
    """Counted in a file, so that no two processes draw the same id."""
    with (FOLDER / f"{package}.draws").open("ab", buffering=0) as draws:
        draws.write(b".")
        return Random(f"{(FOLDER / 'seed').read_text('utf-8')}/{package}/{draws.tell()}")


def seeded_for(package, usual, seeded):
    def draw(*arguments, **options):
        if sys._getframe(1).f_globals.get("__name__", "").startswith(package):
            return seeded(next_draw(package), *arguments, **options)
        return usual(*arguments, **options)

    return draw


secrets.token_hex = seeded_for("numbersense.playing", secrets.token_hex, lambda rng, n: rng.randbytes(n).hex())
uuid.uuid4 = seeded_for("numbersense.core.answers", uuid.uuid4, lambda rng: uuid.UUID(int=rng.getrandbits(128)))
