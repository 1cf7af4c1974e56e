"""Gives the servers and kernels that a test starts the same deals and ids on every run."""

import os
from pathlib import Path

FOLDER_VARIABLE = "TEST_SEED_FOLDER"


def begin(folder, seed):
    """A folder, because one JupyterLab serves many tests and its environment cannot change."""
    for draws in folder.glob("*.draws"):
        draws.unlink()
    (folder / "seed").write_text(seed, "utf-8")


def environment():
    """Empty in a benchmark, which must measure the product as it is."""
    return {"PYTHONPATH": str(Path(__file__).with_name("startup"))} if FOLDER_VARIABLE in os.environ else {}
