"""The kernels and servers that a test starts deal from its seed, so that a failure in one comes back on a rerun."""

import os
import subprocess
import sys

import pytest

from tests import seeds

DEAL = """import numbersense as ns
table = ns.practice("Mia", "add")
table.do("start")
while question := table.question:
    table.do(f"answer {question.answer}")
print(ns.answers()[0]["id"], [row["numbers"] for row in ns.answers()])"""


@pytest.mark.sweep
def test_a_process_deals_from_the_tests_seed_and_no_two_deal_alike(seed_folder, tmp_path):
    def deal(records):
        environment = os.environ | seeds.environment() | {"NUMBERSENSE_HOME": str(tmp_path / records)}
        return subprocess.check_output([sys.executable, "-c", DEAL], env=environment, text=True).split(maxsplit=1)

    seeds.begin(seed_folder, "a")
    first, second = deal("first"), deal("second")
    seeds.begin(seed_folder, "a")
    assert deal("again") == first
    seeds.begin(seed_folder, "b")
    assert len({*first, *second, *deal("other")}) == 6
