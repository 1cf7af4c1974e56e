"""Counts what a deletion or a merge would remove, so that the adult is told first. Kinds with none are left out."""

from numbersense.records.store import Db

_UNFINISHED = "games WHERE NOT json_extract(game, '$.over')"


def of_class(db: Db, class_id: int) -> dict[str, int]:
    kinds = {
        "children": "children WHERE class = :id",
        **_of_children("SELECT id FROM children WHERE class = :id"),
        "unmarked": "class_questions WHERE class = :id AND marking = ''",
        "work": "set_work WHERE class = :id",
        "groups": "groups WHERE class = :id",
        "lessons": "(SELECT DISTINCT activity FROM class_activities WHERE class = :id AND activity GLOB 'lesson-*')",
    }
    return _nonzero_counts(db, kinds, id=class_id)


def of_child(db: Db, child_id: str) -> dict[str, int]:
    return _nonzero_counts(db, _of_children(":id") | {"work": "set_work WHERE child = :id"}, id=child_id)


def of_group(db: Db, group_id: str) -> dict[str, int]:
    kinds = {"work": "set_work WHERE group_id = :id", "interventions": "interventions WHERE group_id = :id"}
    return _nonzero_counts(db, kinds, id=group_id)


def of_merge(db: Db, child_id: str, into_id: str) -> dict[str, int]:
    """Counts what both children have, where the merged child can keep only one."""

    def both(table: str, column: str, condition: str = "1") -> str:
        own = f"SELECT {column} FROM {table} WHERE {condition} AND child ="
        return f"({own} :id INTERSECT {own} :into)"

    def differing(column: str) -> str:
        return f"""children WHERE id = :id AND {column} != ''
            AND {column} != (SELECT nullif({column}, '') FROM children WHERE id = :into)"""

    kinds = {
        "twice-answered": both("answers", "question", "question != ''"),
        "own-character": both("characters", "1"),
        "own-island": both("islands", "1"),
        "own-levels": both("placements", "skill"),
        **{f"own-{column}": differing(column) for column in ("class", "language", "secret")},
    }
    return _nonzero_counts(db, kinds, id=child_id, into=into_id)


def _of_children(ids: str) -> dict[str, str]:
    """The rows that go with these children. A game is deleted with its class, or with the last of its players."""
    played_by = "SELECT game FROM players WHERE child"
    only_theirs = f"id IN ({played_by} IN ({ids}) EXCEPT {played_by} NOT IN ({ids}))"
    return {
        "answers": f"answers WHERE child IN ({ids})",
        "characters": f"characters WHERE child IN ({ids})",
        "games": f"{_UNFINISHED} AND (class = :id OR {only_theirs})",
    }


def _nonzero_counts(db: Db, kinds: dict[str, str], **values: object) -> dict[str, int]:
    counts = {kind: db.execute(f"SELECT count(*) FROM {rows}", values).fetchone()[0] for kind, rows in kinds.items()}
    return {kind: count for kind, count in counts.items() if count}
