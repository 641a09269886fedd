"""The store's tables, as the migrations that build them.

A released migration is never edited: a change of format is a new entry in `MIGRATIONS`.
In a table WITHOUT ROWID, declare the key's columns first, or SQLite 3.40 reports it as damaged.
"""

from sqlite3 import Connection

APPLICATION_ID = 0x494E474E  # "INGN"

MIGRATIONS = (
    """
    CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE,
        seen_at REAL NOT NULL
    );
    CREATE TABLE marks (
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        topic TEXT NOT NULL,
        item TEXT NOT NULL,
        PRIMARY KEY (player_id, topic, item)
    ) WITHOUT ROWID;
    CREATE TABLE saves (
        id INTEGER PRIMARY KEY,
        token TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        setup TEXT NOT NULL,
        length INTEGER NOT NULL,
        elapsed_ms INTEGER NOT NULL,
        saved_at REAL NOT NULL,
        set_aside INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE moves (
        save_id INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (save_id, number)
    );
    CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        token TEXT NOT NULL,
        seat INTEGER NOT NULL,
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        rival_id INTEGER REFERENCES players ON DELETE SET NULL,
        finished_at INTEGER NOT NULL,
        score INTEGER,
        time_ms INTEGER NOT NULL,
        outcome TEXT CHECK (outcome IN ('win', 'loss', 'draw')),
        helped INTEGER NOT NULL,
        repeated INTEGER NOT NULL,
        code TEXT,
        computer INTEGER NOT NULL,
        UNIQUE (token, seat)
    );
    CREATE INDEX results_history ON results (player_id, game, variant, finished_at);
    CREATE INDEX results_bests ON results (player_id, game, variant, score, time_ms)
        WHERE NOT helped AND NOT repeated AND score IS NOT NULL;
    CREATE INDEX results_rivals ON results (rival_id, player_id, game, outcome);
    CREATE INDEX results_codes ON results (player_id, code) WHERE code IS NOT NULL;
    CREATE TABLE shelves (
        id INTEGER PRIMARY KEY,
        shelf TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        UNIQUE (shelf, key)
    )
    """,
    """
    ALTER TABLE players ADD COLUMN face TEXT NOT NULL DEFAULT '';
    ALTER TABLE players ADD COLUMN colour INTEGER;
    ALTER TABLE players ADD COLUMN ages TEXT NOT NULL DEFAULT '';
    ALTER TABLE results ADD COLUMN place INTEGER;
    UPDATE results SET place = 1 + (outcome = 'loss');
    CREATE TABLE ratings (
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        kind TEXT NOT NULL,
        value REAL NOT NULL,
        answers INTEGER NOT NULL,
        PRIMARY KEY (player_id, kind)
    );
    CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        token TEXT NOT NULL,
        number INTEGER NOT NULL,
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        kind TEXT NOT NULL,
        level INTEGER NOT NULL,
        puzzle TEXT NOT NULL,
        is_right INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        answered_at INTEGER NOT NULL,
        rating REAL NOT NULL,
        UNIQUE (token, number)
    );
    CREATE INDEX answers_history ON answers (player_id, kind, level);
    CREATE TABLE dailies (
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        day TEXT NOT NULL,
        hits INTEGER NOT NULL,
        PRIMARY KEY (player_id, day)
    );
    CREATE INDEX dailies_days ON dailies (day);
    CREATE TABLE finished (
        token TEXT NOT NULL PRIMARY KEY,
        game BLOB NOT NULL
    )
    """,
    """
    CREATE TABLE pictures (
        id INTEGER PRIMARY KEY,
        hash TEXT NOT NULL UNIQUE,
        data BLOB NOT NULL
    );
    CREATE TABLE classes (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL
    );
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        name TEXT NOT NULL,
        level INTEGER
    );
    CREATE INDEX pupils_classes ON pupils (class_id);
    CREATE TABLE lessons (
        id INTEGER PRIMARY KEY,
        class_id INTEGER REFERENCES classes ON DELETE CASCADE,
        plan TEXT NOT NULL,
        started_at INTEGER NOT NULL,
        host TEXT NOT NULL DEFAULT '',
        port INTEGER NOT NULL DEFAULT 0,
        code TEXT NOT NULL DEFAULT '',
        phase TEXT NOT NULL DEFAULT 'lobby',
        number INTEGER NOT NULL DEFAULT 0,
        asked_at REAL NOT NULL DEFAULT 0,
        locked INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE lesson_puzzles (
        id INTEGER PRIMARY KEY,
        lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
        level INTEGER NOT NULL,
        number INTEGER NOT NULL,
        puzzle TEXT NOT NULL,
        UNIQUE (lesson_id, level, number)
    );
    CREATE TABLE seats (
        id INTEGER PRIMARY KEY,
        lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
        pupil_id INTEGER REFERENCES pupils ON DELETE CASCADE,
        name TEXT NOT NULL,
        level INTEGER NOT NULL,
        key_hash TEXT NOT NULL,
        number INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX seats_lessons ON seats (lesson_id);
    CREATE INDEX seats_pupils ON seats (pupil_id);
    CREATE TABLE lesson_answers (
        id INTEGER PRIMARY KEY,
        seat_id INTEGER NOT NULL REFERENCES seats ON DELETE CASCADE,
        number INTEGER NOT NULL,
        answer TEXT NOT NULL,
        is_right INTEGER NOT NULL,
        points INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        UNIQUE (seat_id, number)
    )
    """,
)

VERSION = len(MIGRATIONS)

TABLES = (
    *("players", "marks", "saves", "moves", "results", "shelves"),
    *("ratings", "answers", "dailies", "finished", "pictures"),
    *("classes", "pupils", "lessons", "lesson_puzzles", "seats", "lesson_answers"),
)
"""Every table, each after those that it refers to."""


def version_of(db: Connection) -> int:
    """Return the format version of a store; 0 for an empty file."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_ours(db: Connection) -> bool:
    """Return whether a database was made by Ingenio."""
    return bool(db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID)


def migrate(db: Connection, version: int | None = None) -> None:
    """Bring a store up to `VERSION`, or to an earlier `version`, in one transaction."""
    version = version or VERSION
    if version_of(db) == version:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # The version is read again under the lock: another window may have just migrated.
        for script in MIGRATIONS[version_of(db) : version]:
            for statement in script.split(";"):
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {version}")
