"""Format 10: indexes that find one class's rows without the school's, and one activity's games without the others."""

from sqlite3 import Connection

_STATEMENTS = (
    "ALTER TABLE games ADD COLUMN activity TEXT NOT NULL DEFAULT ''",
    "UPDATE games SET activity = coalesce(json_extract(game, '$.rules.game'), '') WHERE json_valid(game)",
    "CREATE INDEX games_by_class ON games (class, recency, activity, id)",
    "CREATE INDEX players_by_game ON players (game)",
    "CREATE INDEX questions_by_class ON class_questions (class, marking, game)",
    "CREATE INDEX activities_by_class ON class_activities (class, at, activity)",
    "CREATE INDEX dealt_by_round ON dealt (round)",
    "CREATE INDEX cards_by_round ON cards_read (round)",
    "CREATE INDEX work_by_class ON set_work (class)",
    "CREATE INDEX groups_by_class ON groups (class)",
    "CREATE INDEX members_by_group ON group_members (group_id)",
    "CREATE INDEX interventions_by_group ON interventions (group_id)",
    "CREATE INDEX meetings_by_intervention ON meetings (intervention)",
    "CREATE INDEX in_checks ON answers (child, skill, rank, game) WHERE game = 'check'",
    "CREATE INDEX in_todays ON answers (child, at, offset, game) WHERE game = 'today'",
)


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
