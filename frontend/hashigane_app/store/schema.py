"""The tables, and how a store of any earlier version is brought up to this one."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence

# The statements at index n turn version n into n + 1. Add to the end; never change an entry.
# A salvage and `records` read the rows of any version as they are, so a migration only adds tables.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE puzzles (
            key BLOB PRIMARY KEY,  -- of the genre, grid and number limit
            record TEXT NOT NULL   -- JSON
        )""",
        # All but the clock follow from the events. They are here so that a list of charts need
        # not replay any.
        """CREATE TABLE attempts (
            puzzle BLOB NOT NULL,
            number INTEGER NOT NULL,  -- 0 is the first attempt; the rest are practice
            played_at REAL NOT NULL,
            seconds REAL NOT NULL DEFAULT 0,
            begun INTEGER NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0,
            aided INTEGER NOT NULL DEFAULT 0,
            resumed INTEGER NOT NULL DEFAULT 0,
            points INTEGER,
            PRIMARY KEY (puzzle, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE events (
            puzzle BLOB NOT NULL,
            attempt INTEGER NOT NULL,
            number INTEGER NOT NULL,
            event TEXT NOT NULL,  -- JSON
            PRIMARY KEY (puzzle, attempt, number)
        ) WITHOUT ROWID""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE drafts (name TEXT PRIMARY KEY, data TEXT NOT NULL, saved_at REAL NOT NULL)",
        "CREATE TABLE own_pack (key BLOB PRIMARY KEY, record TEXT NOT NULL)",
    ),
    # This version's logs may also hold hints, and notes in their moves.
    (
        """CREATE TABLE course (
            genre TEXT NOT NULL,
            technique TEXT NOT NULL,
            lesson INTEGER NOT NULL,  -- whether it has been done
            drills INTEGER NOT NULL,
            PRIMARY KEY (genre, technique)
        ) WITHOUT ROWID""",
    ),
)

# SQLite has no checksums, so a damaged value passes its own check.
IMPOSSIBLE_ROWS = {
    "attempts": """NOT (
        typeof(number) = 'integer' AND number >= 0 AND typeof(points) IN ('integer', 'null')
        AND seconds BETWEEN 0 AND 1e9 AND played_at BETWEEN 0 AND 1e11
    )""",
    "puzzles": "NOT is_key_of(key, CAST(record AS BLOB))",
    "own_pack": "NOT is_key_of(key, CAST(record AS BLOB))",
    "drafts": "NOT json_valid(CAST(data AS TEXT))",
    "settings": "NOT json_valid(CAST(value AS TEXT))",
}
_MOVES_WITHOUT_ATTEMPT = """SELECT 1 FROM puzzles
    WHERE NOT EXISTS (SELECT 1 FROM attempts WHERE puzzle = key AND number = 0)
    AND EXISTS (SELECT 1 FROM events WHERE puzzle = key AND attempt = 0)"""


class NewerStoreError(sqlite3.OperationalError):
    """A later version of the game has written the store."""


class DamagedStoreError(sqlite3.DatabaseError):
    """The file is an SQLite database, but not a sound store."""


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    refuse_newer(version)
    return version


def refuse_newer(version: int) -> None:
    if version > len(MIGRATIONS):
        raise NewerStoreError("a newer version of Hashigane has written it")


def migrate(connection: sqlite3.Connection, target: int | None = None) -> None:
    """Runs the missing migrations, all or none."""
    target = len(MIGRATIONS) if target is None else target
    if version_of(connection) == target:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for statements in MIGRATIONS[version_of(connection) : target]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {target}")


def verify(connection: sqlite3.Connection, tables: Sequence[str] = ()) -> None:
    """Raises unless the store has the tables of its version, and these, or else all, are sound."""
    version = version_of(connection)
    for scope in tables or ["1"]:
        check = connection.execute(f"PRAGMA integrity_check({scope})").fetchone()[0]
        if version < 1 or check != "ok":
            raise DamagedStoreError("its pages are damaged")
    model = sqlite3.connect(":memory:", isolation_level=None)
    try:
        migrate(model, version)
        if _columns(connection) != _columns(model):
            raise DamagedStoreError("its tables are not those of a store")
    finally:
        model.close()
    for table, is_impossible in IMPOSSIBLE_ROWS.items():
        if connection.execute(f"SELECT 1 FROM {table} WHERE {is_impossible}").fetchone():
            raise DamagedStoreError("its records make no sense")
    if connection.execute(_MOVES_WITHOUT_ATTEMPT).fetchone():
        raise DamagedStoreError("a record is missing")


def is_damage(error: Exception) -> bool:
    """Whether an error lies in the file's content, and not in getting at the file."""
    # Some builds of SQLite report a file that is cut short as a failure to read.
    if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_SHORT_READ:
        return True
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    damaged = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, DamagedStoreError | UnicodeError) or code in damaged


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        connection.execute(
            """SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
            WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"""
        )
    )
