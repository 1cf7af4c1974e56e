"""Saved games from before their activity had a column."""

import sqlite3
from contextlib import closing

import numbersense as ns
from numbersense.records.store import Store


def test_every_game_is_found_by_its_activity_and_a_garbled_one_spoils_no_other(opened):
    opened("format-9.sqlite", 2027, 1, 6)
    with closing(sqlite3.connect(Store().path)) as db, db:
        before = dict(db.execute("SELECT id, json_extract(game, '$.rules.game') FROM games"))
        db.execute("INSERT INTO games SELECT 'garbled', class, 0, '', 0, '{\"rul' FROM games LIMIT 1")
    assert "resume" in ns.play("Child A", game="hearts").moves
    with Store().reading() as db:
        assert dict(db.execute("SELECT id, activity FROM games")) == before | {"garbled": ""}
