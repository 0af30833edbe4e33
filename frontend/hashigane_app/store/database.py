"""Writes without making the caller wait, and goes on in memory while the disk fails."""

from __future__ import annotations

import sqlite3
import threading
import time
from collections import deque
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any, TypeAlias

from . import files, schema
from .backups import BackupThread, backups_of
from .connections import FAILURES, connect, copy_in_memory, write_copy

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from pathlib import Path

Statement: TypeAlias = tuple[str, "Sequence[object]"]

RETRY_SECONDS = 5.0


class Database:
    """`tell` gets sentences for the player, on any thread."""

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self._path = path
        self._tell = tell
        self._queue: deque[tuple[Statement, ...]] = deque()
        # Guards the connections and what is unsaved. Queuing a write does not take it.
        self._busy = threading.RLock()
        self._disk: sqlite3.Connection | None = None
        self._identity: int | None = None
        # While saving fails: the store with every write in it, and the writes that the disk lacks.
        self._spare: sqlite3.Connection | None = None
        self._unsaved: list[Statement] = []
        self._retry_at = 0.0
        self._has_work = threading.Event()
        self._closing = False
        self._save()
        self._backups = BackupThread(path)
        self._writer = threading.Thread(target=self._keep_writing, name="store", daemon=True)
        self._writer.start()

    @property
    def can_save(self) -> bool:
        return self._spare is None

    def write(self, *statements: Statement) -> None:
        """Queues statements that are to take effect together."""
        self._queue.append(statements)
        self._has_work.set()

    def read(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Sees every write queued so far."""
        with self._busy:
            self.flush()
            if self._disk and not self._spare:
                try:
                    return self._disk.execute(sql, parameters).fetchall()
                except FAILURES as error:
                    self._fall_back(error)
            assert self._spare
            return self._spare.execute(sql, parameters).fetchall()

    def read_backups(self, sql: str, parameters: Sequence[object]) -> list[list[Any]]:
        """What each backup that can be read answers, the latest first."""
        answers = []
        for path in backups_of(self._path):
            with suppress(*FAILURES), closing(connect(path, "immutable=1")) as backup:
                answers.append(backup.execute(sql, parameters).fetchall())
        return answers

    def flush(self) -> None:
        with self._busy:
            fresh = [part for _ in range(len(self._queue)) for part in self._queue.popleft()]
            self._unsaved += fresh
            if self._spare:
                _run(self._spare, fresh)
            if self._unsaved and (self.can_save or time.monotonic() >= self._retry_at):
                self._save()
                self._backups.is_due = True

    def keep_a_copy(self) -> Path | None:
        """Copies the store aside, as it is. Returns where, if that could be done."""
        target = files.unused_name(self._path)
        with self._busy:
            if not self._disk:
                return None
            try:
                write_copy(self._disk, target)
            except FAILURES:
                return None
        return target

    def close(self) -> None:
        self._closing = True
        self._has_work.set()
        self._writer.join()
        self._retry_at = 0.0
        self.flush()
        with suppress(*FAILURES):
            self._leave_a_lost_file()
        self._backups.close()
        for connection in filter(None, (self._disk, self._spare)):
            connection.close()

    def _keep_writing(self) -> None:
        while not self._closing:
            self._has_work.wait(None if self.can_save else RETRY_SECONDS)
            self._has_work.clear()
            self.flush()

    def _save(self) -> None:
        try:
            self._leave_a_lost_file()
            if not self._disk:
                self._disk = files.open_for_writing(self._path, self._tell)
                self._identity = files.identity(self._path)
            _run(self._disk, self._unsaved)
        except FAILURES as error:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            if self.can_save:
                self._fall_back(error)
            return
        self._unsaved.clear()
        if spare := self._spare:
            self._spare = None
            spare.close()
            self._tell("Saving works again, and everything you played has been saved.")

    def _leave_a_lost_file(self) -> None:
        """SQLite would write on to a file that was deleted, or that another window has mended."""
        if self._disk and files.identity(self._path) != self._identity:
            if files.put_back(self._path, self._disk):
                self._tell(f"{self._path} was deleted while in use, and has been written again.")
            self._disk.close()
            self._disk = None

    def _fall_back(self, error: Exception) -> None:
        if self._disk and schema.is_damage(error):
            self._disk.close()  # the next try opens the file again, and so recovers it
            self._disk = None
        try:
            disk = self._disk
            spare = copy_in_memory(disk) if disk else files.read_into_memory(self._path)
            _run(spare, self._unsaved)
        except FAILURES:
            spare = copy_in_memory()
            _run(spare, self._unsaved)
        self._spare = spare
        cause = error.strerror if isinstance(error, OSError) else error
        self._tell(
            f"Cannot save to {self._path}: {cause}. "
            "You can play on, but your progress is not being kept."
        )


def _run(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        schema.version_of(connection)  # a newer game may have migrated it since it was opened
        for sql, parameters in statements:
            connection.execute(sql, parameters)
