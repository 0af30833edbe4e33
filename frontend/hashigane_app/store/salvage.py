"""Makes a sound store of all that can be read in a damaged one and in its backups."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from hashigane import charts
from hashigane._core import plural
from hashigane_app.play import events

from . import schema
from .backups import backups_of
from .connections import FAILURES, connect, copy_in_memory
from .pages import FilePages, Row
from .tables import CURSOR, AttemptRow, decode_puzzle, encode_puzzle, key_of, replay
from .wal import log_of

_TYPES = {"BLOB": (bytes,), "TEXT": (str,), "INTEGER": (int,), "REAL": (float, int)}
# An old row of these may have been deleted on purpose, so only a loss brings one back.
_WITH_DELETIONS = ("drafts", "own_pack")
_SUSPECT_ROWS = {
    **schema.IMPOSSIBLE_ROWS,
    "attempts": f"{schema.IMPOSSIBLE_ROWS['attempts']} OR played_at < 1"
    " OR (finished AND seconds < 0.001)",
    "events": "NOT json_valid(event)",
}
_RECORDS = "SELECT count(DISTINCT key) FROM puzzles JOIN attempts ON puzzle = key"
_LOG_LENGTH = "SELECT count(*), max(number) FROM events WHERE puzzle = ? AND attempt = ?"


class Salvage(NamedTuple):
    """A store in memory, and how many of its records a backup gave."""

    store: sqlite3.Connection
    from_backups: int

    def counts(self) -> dict[str, int]:
        settings = f"settings WHERE name NOT LIKE '{CURSOR}%'"
        tables = {"draft": "drafts", "own puzzle": "own_pack", "setting": settings}
        return {"record": _one(self.store, _RECORDS)} | {
            noun: _one(self.store, f"SELECT count(*) FROM {name}") for noun, name in tables.items()
        }

    def summary(self) -> str:
        parts = [plural(n, noun) for noun, n in self.counts().items() if n]
        if not parts:
            return "Nothing could be recovered."
        restored = f" Of the records, {self.from_backups:,} came from a backup."
        return f"Recovered: {', '.join(parts)}.{restored if self.from_backups else ''}"


class _Table(NamedTuple):
    name: str
    root: int
    has_rowid: bool
    # The types that each column may hold, in the order in which the file has them.
    columns: dict[str, tuple[type, ...]]

    def fits(self, row: Row) -> bool:
        return (
            (row.rowid is not None) == self.has_rowid
            and len(row.values) == len(self.columns)
            and all(map(isinstance, row.values, self.columns.values()))
        )


def salvage(path: Path) -> Salvage:
    """No file is changed, and the store need not exist. That of a newer game is refused."""
    pages = FilePages(_bytes(path), log_of(path))
    version = pages.version()
    if version is None and (backups := backups_of(path)):
        version = FilePages(_bytes(backups[0])).version()
    schema.refuse_newer(version or 0)
    store = copy_in_memory()
    tables = _tables(store)
    store.execute("BEGIN")
    damaged = _read_pages(store, tables, pages)
    _restore_charts(store)
    found = _one(store, _RECORDS)
    stale: set[tuple[bytes, int]] = set()
    wanted = [table for table in tables if table in damaged or table.name not in _WITH_DELETIONS]
    for backup in backups_of(path):
        with suppress(*FAILURES), closing(_open_backup(backup)) as source:
            stale |= _fill_gaps(store, wanted, source)
    _restore_charts(store)
    from_backups = _one(store, _RECORDS) - found
    _rebuild_attempts(store, stale)
    store.execute("COMMIT")
    return Salvage(store, from_backups)


def _open_backup(path: Path) -> sqlite3.Connection:
    """A damaged backup gives what can be read of it."""
    backup = connect(path, "immutable=1")
    try:
        schema.verify(backup)
    except FAILURES as error:
        backup.close()
        if not schema.is_damage(error):
            raise
        pages = FilePages(_bytes(path))
        schema.refuse_newer(pages.version() or 0)
        backup = copy_in_memory()
        _read_pages(backup, _tables(backup), pages)
    return backup


def _read_pages(store: sqlite3.Connection, tables: list[_Table], pages: FilePages) -> list[_Table]:
    """Returns the tables that may have lost rows."""
    listed = [row.values for row in pages.tree(1)[0] if len(row.values) == 5]
    # Where the file's own list of tables is lost, they begin where those of a new store do.
    roots = {name: root for _, name, _, root, _ in listed if isinstance(root, int)}
    damaged = []
    for table in tables:
        reached, is_whole = pages.tree(roots.get(table.name, table.root))
        if _insert_fitting(store, table, reached) < len(reached) or not is_whole:
            damaged.append(table)
    strays = list(pages.strays())
    by_name = {table.name: table for table in damaged}
    for table in damaged:
        if table.name not in ("puzzles", "own_pack"):
            _insert_fitting(store, table, strays)
    # These two tables' rows look alike, but only a puzzle that was played has attempts.
    played = {key for (key,) in store.execute("SELECT puzzle FROM attempts")}
    played |= {key for (key,) in store.execute("SELECT DISTINCT puzzle FROM events")}
    if puzzles := by_name.get("puzzles"):
        fitting = [row for row in strays if puzzles.fits(row)]
        first = {row.values[0]: row for row in reversed(fitting) if row.values[0] in played}
        _insert_fitting(store, puzzles, first.values())
        strays = [row for row in fitting if first.get(row.values[0]) != row]
    if own_pack := by_name.get("own_pack"):
        _insert_fitting(store, own_pack, strays)
    return damaged


def _fill_gaps(
    store: sqlite3.Connection, tables: list[_Table], backup: sqlite3.Connection
) -> set[tuple[bytes, int]]:
    """Returns the attempts that only the backup had, and that were played on after it."""
    sql = "SELECT puzzle, number FROM attempts"
    known = set(store.execute(sql))
    present = {name for (name,) in backup.execute("SELECT name FROM sqlite_master")}
    for table in tables:
        if table.name in present:
            columns = ", ".join(table.columns)
            _insert(store, table, backup.execute(f"SELECT {columns} FROM {table.name}"))
    return {
        which
        for which in set(store.execute(sql)) - known
        if store.execute(_LOG_LENGTH, which).fetchone()
        != backup.execute(_LOG_LENGTH, which).fetchone()
    }


def _restore_charts(store: sqlite3.Connection) -> None:
    """A chart's grid is never lost. Other attempts wait for their puzzle to be opened again."""
    sql = "SELECT puzzle FROM attempts EXCEPT SELECT key FROM puzzles"
    if lost := {key for (key,) in store.execute(sql)}:
        for chart in charts():
            if (key := key_of(chart)) in lost:
                store.execute("INSERT INTO puzzles VALUES (?, ?)", (key, encode_puzzle(chart)))


def _rebuild_attempts(store: sqlite3.Connection, stale: set[tuple[bytes, int]]) -> None:
    """All but the clock follows from the log. Without its clock an attempt must set no time."""

    def read(sql: str, parameters: Sequence[object]) -> list[Any]:
        return store.execute(sql, parameters).fetchall()

    logs, attempts = "SELECT puzzle, attempt FROM events", "SELECT puzzle, number FROM attempts"
    stale |= set(store.execute(f"{logs} EXCEPT {attempts}"))
    sql = f"{logs} WHERE event = ? INTERSECT {attempts} WHERE NOT finished"
    stale |= set(store.execute(sql, [events.encode(events.Finish())]))
    for key, number in stale:
        record = store.execute("SELECT record FROM puzzles WHERE key = ?", [key]).fetchone()
        puzzle = decode_puzzle(record[0]) if record else None
        if puzzle is None or number < 0:
            # They would be taken for the moves of the next attempt.
            store.execute("DELETE FROM events WHERE puzzle = ? AND attempt = ?", (key, number))
            continue
        sql = "SELECT played_at, seconds FROM attempts WHERE puzzle = ? AND number = ?"
        clock = store.execute(sql, (key, number)).fetchone() or (1.0, 0.0)
        row = AttemptRow(number, clock[0], clock[1], 1, 1, 1, 0, None)
        attempt, log, _ = replay(read, puzzle, row)
        sql = "DELETE FROM events WHERE puzzle = ? AND attempt = ? AND number NOT BETWEEN 0 AND ?"
        store.execute(sql, (key, number, len(log) - 1))
        if not (attempt.finished or attempt.aided):
            aid = (key, number, len(log), events.encode(events.Aid()))
            store.execute("INSERT INTO events VALUES (?, ?, ?, ?)", aid)
        row = row._replace(
            finished=attempt.finished,
            resumed=attempt.resumed,
            points=attempt.score.points if attempt.scored else None,
        )
        store.execute(
            f"INSERT OR REPLACE INTO attempts (puzzle, {', '.join(row._fields)})"
            f" VALUES (?{', ?' * len(row)})",
            (key, *row),
        )


def _tables(store: sqlite3.Connection) -> list[_Table]:
    tables = []
    sql = "SELECT name, rootpage, sql FROM sqlite_master WHERE type = 'table'"
    for name, root, definition in store.execute(sql).fetchall():
        has_rowid = "WITHOUT ROWID" not in definition
        order = "cid" if has_rowid else "pk = 0, pk, cid"
        sql = f'SELECT name, type, "notnull" OR pk FROM pragma_table_info(?) ORDER BY {order}'
        columns = {
            column: _TYPES[kind] if is_required else (*_TYPES[kind], type(None))
            for column, kind, is_required in store.execute(sql, [name])
        }
        tables.append(_Table(name, root, has_rowid, columns))
    return tables


def _insert_fitting(store: sqlite3.Connection, table: _Table, found: Iterable[Row]) -> int:
    fitting = sorted(filter(table.fits, found), key=lambda row: row.rowid or 0)
    return _insert(store, table, (row.values for row in fitting))


def _insert(store: sqlite3.Connection, table: _Table, values: Iterable[Sequence[object]]) -> int:
    """Adds the rows that make sense and are not there yet, and returns how many."""
    named = ", ".join(f"? AS {column}" for column in table.columns)
    return store.executemany(
        f"INSERT OR IGNORE INTO {table.name} ({', '.join(table.columns)})"
        f" SELECT * FROM (SELECT {named}) WHERE NOT ({_SUSPECT_ROWS.get(table.name, 0)})",
        values,
    ).rowcount


def _one(store: sqlite3.Connection, sql: str) -> int:
    return int(store.execute(sql).fetchone()[0])


def _bytes(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""
