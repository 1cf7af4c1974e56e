import secrets
import sqlite3
import uuid
from contextlib import closing
from random import Random

import pytest

from numbersense.records.store import Store
from tests.helpers import exported, swept
from tests.ledger.ledger import by_child
from tests.ledger.school_day import VISITOR, SchoolDay

STEPS = 500
WEIGHTS = {
    **{"play": 36, "teach": 16, "undo": 7, "mark": 5, "sit_down": 12, "run_a_cell": 3, "look": 3, "restart": 1},
    **{"rename": 1, "merge": 1, "delete": 1, "add_a_child": 1, "take_the_register": 1, "fill_the_disk": 1},
    **{"export": 2, "bring_in": 2, "back_up": 1, "restore": 1, "undo_between_an_export_and_its_import": 1},
}
UPHEAVALS = {"move_a_namesake": 2, "start_a_new_year": 1, "restore_while_another_process_writes": 1}
UPHEAVALS |= {"sit_down_with_a_few": 3, "hold_a_routine": 3}
CALM_SEEDS = (7, 23, 61)  # with no upheavals, these reach rare corners


def saved_rows():
    """The answers in the records file, under an export's headings. This is far quicker than an export at each step."""
    query = """SELECT child AS child_id, children.given AS first_name, family AS last_name,
        coalesce(classes.name, '') AS class, skill, numbers, expected, answers.given, "right", helped AS with_help
        FROM answers JOIN children ON children.id = child LEFT JOIN classes ON classes.id = children.class"""
    with closing(sqlite3.connect(Store().path)) as db:
        db.row_factory = lambda cursor, row: {
            column[0]: str(cell) for column, cell in zip(cursor.description, row, strict=True)
        }
        return db.execute(query).fetchall()


def walk(seed, folder, capsys, monkeypatch):
    ids, rng = Random(seed), Random(seed)  # ids decide who is called first, and a game's seed its dice
    monkeypatch.setattr(uuid, "uuid4", lambda: uuid.UUID(int=ids.getrandbits(128)))
    monkeypatch.setattr(secrets, "token_hex", lambda size: ids.randbytes(size).hex())
    weights, more = (WEIGHTS, ()) if seed in CALM_SEEDS else (WEIGHTS | UPHEAVALS, ("Sam Lee", VISITOR.name))
    day = SchoolDay(rng, folder, capsys, more)
    for step, action in enumerate(rng.choices(list(weights), list(weights.values()), k=STEPS)):
        labels, day.may_be_relabelled = day.labels(), set()
        getattr(day, action)()
        relabelled = {id for id, label in day.labels().items() if labels.get(id, label) != label}
        assert relabelled <= day.may_be_relabelled, f"Step {step}: {action}"
        assert by_child(saved_rows()) == day.ledger.by_child(), f"Step {step}: {action}"
        if step % 50 == 49:
            assert by_child(exported(capsys, folder / "now.csv")) == day.ledger.by_child(), f"Step {step}: {action}"
    return day.done


@pytest.mark.parametrize("seeds", [(0, 1), *swept((2, 3), CALM_SEEDS)], ids=str)
def test_the_records_never_differ_from_the_ledger(seeds, fast_folder, capsys, monkeypatch, caplog):
    done = set()
    for seed in seeds:
        (folder := fast_folder / str(seed)).mkdir()
        monkeypatch.setenv("NUMBERSENSE_HOME", str(folder / "records"))
        done |= set(walk(seed, folder, capsys, monkeypatch))
    assert not caplog.records
    assert done >= {"answer", "a tap on an older board", "undo", "help", "give", "mark", "rename", "merge", "delete"}
    assert done >= {"import", "restore"}
    assert seeds == CALM_SEEDS or done >= {"move", "new year", "restore beside a writer", "routine", "answer of a few"}
