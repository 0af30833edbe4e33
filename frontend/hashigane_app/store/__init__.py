"""Everything that the game keeps: attempts, records, settings, drafts and the player's own pack."""

from __future__ import annotations

import json
import time
from collections import deque
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hashigane import HashiganeError, InputError
from hashigane_app.play.settings import Settings

from . import files, tables
from .connections import FAILURES, copy_in_memory
from .database import Database
from .ids import imported
from .journal import StoredJournal
from .locks import Lock, LockTakenError
from .salvage import salvage
from .schema import is_damage
from .tables import CURSOR, Record

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping, Sequence

    from hashigane import Puzzle
    from hashigane._core import Cell, Edge
    from hashigane_app.play.attempt import Attempt
    from hashigane_app.play.events import Event
    from hashigane_app.play.ports import Journal

__all__ = ["AttemptInUseError", "Record", "Store", "data_folder", "read_progress", "read_records"]


class AttemptInUseError(HashiganeError):
    """Another window has the puzzle open."""


def data_folder(override: str | Path | None = None) -> Path:
    if override is not None:
        return Path(override)
    from platformdirs import user_data_path

    return user_data_path("hashigane", appauthor=False)


class Store:
    """No trouble with the disk is raised: it becomes a notice, and `wake` is called."""

    def __init__(self, folder: Path, wake: Callable[[], None] | None = None) -> None:
        self._folder = folder
        self._wake = wake
        self._notices: deque[str] = deque()
        self._locks: dict[Puzzle, Lock] = {}
        self._open_puzzles: set[Puzzle] = set()
        self._opened_in_this_run: set[Puzzle] = set()
        self._records = tables.Records()
        self._records_revision: object = None
        self._known_records: dict[object, Record] = {}
        self._database = Database(folder / files.FILE_NAME, self._tell)
        rows = self._json_rows(f"SELECT name, value FROM settings WHERE name NOT LIKE '{CURSOR}%'")
        self._settings = Settings.from_data(rows)

    @property
    def can_save(self) -> bool:
        return self._database.can_save

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def close(self) -> None:
        self._database.close()
        for lock in self._locks.values():
            lock.close()

    # Attempts

    def journal(self, puzzle: Puzzle) -> Journal:
        """Takes a puzzle for one session, until the journal is closed."""
        if puzzle in self._open_puzzles:
            raise AttemptInUseError("This puzzle is already open.")
        if puzzle not in self._locks:
            try:
                self._locks[puzzle] = Lock(self._folder, tables.key_of(puzzle).hex())
            except LockTakenError:
                raise AttemptInUseError(
                    "This puzzle is open in another window. Close it there to play it here."
                ) from None
        is_reload = puzzle not in self._opened_in_this_run
        self._open_puzzles.add(puzzle)
        self._opened_in_this_run.add(puzzle)
        on_close = partial(self._release, puzzle)
        return StoredJournal(
            self._database, puzzle, is_reload=is_reload, tell=self._tell, on_close=on_close
        )

    def records(self) -> Mapping[Puzzle, Record]:
        """Every puzzle played, the latest first."""
        # The first changes with another window's writes, and the second with ours.
        sql = "SELECT data_version, total_changes() FROM pragma_data_version"
        revision = self._database.read(sql), self.can_save
        if revision != self._records_revision:
            self._records = tables.read_records(self._database.read, self._known_records)
            self._records_revision = revision
        return self._records

    def first_marks(self, puzzle: Puzzle) -> dict[Edge, int]:
        """What the first attempt has drawn, without its notes."""
        read = self._database.read
        for row in tables.attempts_at(read, tables.key_of(puzzle))[:1]:
            values = tables.replay(read, puzzle, row).attempt.position.values
            return {edge: value for edge, value in values.items() if value > 0}
        return {}

    def log_of_solve(self, puzzle: Puzzle) -> list[Event]:
        """The events of the latest attempt that was finished."""
        read = self._database.read
        solves = [row for row in tables.attempts_at(read, tables.key_of(puzzle)) if row.finished]
        return tables.replay(read, puzzle, solves[-1]).log if solves else []

    # The course

    def course(self, genre: str) -> dict[str, tuple[bool, int]]:
        """For each technique begun, whether its lesson is done, and how many drills."""
        sql = (
            "SELECT technique, lesson = 1, max(CAST(drills AS INTEGER), 0)"
            " FROM course WHERE genre = ?"
        )
        return {
            name: (bool(lesson), drills)
            for name, lesson, drills in self._database.read(sql, [genre])
        }

    def add_to_course(self, genre: str, technique: str, *, lesson: bool, drill: bool) -> None:
        sql = (
            "INSERT INTO course VALUES (?, ?, ?, ?) ON CONFLICT (genre, technique) DO UPDATE"
            " SET lesson = max(lesson, excluded.lesson), drills = drills + excluded.drills"
        )
        self._database.write((sql, (genre, technique, lesson, drill)))

    # Settings

    def settings(self) -> Settings:
        return self._settings

    def save_settings(self, settings: Settings) -> None:
        """Writes only what changed, which leaves alone what another window has changed."""
        old, self._settings = self._settings.to_data(), settings
        self._database.write(
            *(
                ("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
                for name, value in settings.to_data().items()
                if value != old[name]
            )
        )

    def cursor(self, puzzle: Puzzle) -> Cell | None:
        """Where the cursor was when the puzzle was last played."""
        sql = "SELECT value FROM settings WHERE name = ?"
        for (text,) in self._database.read(sql, (CURSOR + tables.key_of(puzzle).hex(),)):
            with suppress(*tables.NONSENSE):
                row, column = map(int, json.loads(text))
                return row, column
        return None

    def save_cursor(self, puzzle: Puzzle, cursor: Cell | None) -> None:
        name = CURSOR + tables.key_of(puzzle).hex()
        self._database.write(
            ("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(cursor)))
            if cursor
            else ("DELETE FROM settings WHERE name = ?", (name,))
        )

    # The editor's

    def drafts(self) -> dict[str, Any]:
        """Each draft's data by its name, the latest first."""
        return self._json_rows("SELECT name, data FROM drafts ORDER BY saved_at DESC, rowid DESC")

    def save_draft(self, name: str, data: object) -> None:
        row = (name, json.dumps(data), time.time())
        self._database.write(("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", row))

    def delete_draft(self, name: str) -> None:
        self._database.write(("DELETE FROM drafts WHERE name = ?", (name,)))

    def own_pack(self) -> list[Puzzle]:
        """In the order in which they were first saved."""
        records = self._database.read("SELECT record FROM own_pack ORDER BY rowid")
        puzzles = (tables.decode_puzzle(record) for (record,) in records)
        return [imported(puzzle) for puzzle in puzzles if puzzle]

    def save_to_pack(self, puzzle: Puzzle) -> None:
        sql = (
            "INSERT INTO own_pack VALUES (?, ?)"
            " ON CONFLICT (key) DO UPDATE SET record = excluded.record"
        )
        self._database.write((sql, (tables.key_of(puzzle), tables.encode_puzzle(puzzle))))

    def remove_from_pack(self, puzzle: Puzzle) -> None:
        self._database.write(("DELETE FROM own_pack WHERE key = ?", (tables.key_of(puzzle),)))

    def _release(self, puzzle: Puzzle) -> None:
        self._open_puzzles.discard(puzzle)
        # An attempt with unsaved moves stays ours, or another window would play on without them.
        if self.can_save:
            for closed in self._locks.keys() - self._open_puzzles:
                self._locks.pop(closed).close()

    def _tell(self, notice: str) -> None:
        self._notices.append(notice)
        if self._wake:
            self._wake()

    def _json_rows(self, sql: str) -> dict[str, Any]:
        found = {}
        for name, text in self._database.read(sql):
            with suppress(*tables.NONSENSE):
                found[name] = json.loads(text)
        return found


def read_records(folder: Path, tell: Callable[[str], None]) -> list[Record]:
    """Every puzzle played, the latest first. The store is never changed."""
    with _reading(folder, tell, ("puzzles", "attempts")) as read:
        return list(tables.read_records(read).values())


def read_progress(
    folder: Path, tell: Callable[[str], None] = lambda _: None
) -> Iterator[tuple[Record, Attempt]]:
    """Each record with its latest attempt, as of one moment. The store is never changed."""
    with _reading(folder, tell, ()) as read:
        for record in tables.read_records(read).values():
            if row := tables.latest_attempt(read, record.key):
                yield record, tables.replay(read, record.puzzle, row).attempt


@contextmanager
def _reading(
    folder: Path, tell: Callable[[str], None], needed: Sequence[str]
) -> Iterator[tables.Read]:
    path = folder / files.FILE_NAME
    try:
        try:
            store = files.open_for_reading(path, needed) if files.exists(path) else copy_in_memory()
        except FAILURES as error:
            if not is_damage(error):
                raise
            recovered = salvage(path)
            store = recovered.store
            if not recovered.counts()["record"]:
                store.close()
                raise
            tell(f"{path} is damaged. {recovered.summary()} The game mends it when it next starts.")
    except FAILURES as error:
        raise InputError(f"cannot read the records in {path}: {error}") from None
    with closing(store):
        yield lambda sql, parameters: store.execute(sql, parameters).fetchall()
