"""Locks between windows.

Each is an open transaction on an empty SQLite file: that works alike on every platform, and the
system frees it when its process dies. The file goes when the lock does.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

# Long enough for another window to finish `remove_abandoned` on the same file.
_MOMENT_SECONDS = 0.1


class LockTakenError(sqlite3.OperationalError):
    pass


class Lock:
    """Where no file can be made, nothing can be saved either, and the lock holds nothing."""

    def __init__(self, folder: Path, name: str, wait_seconds: float = _MOMENT_SECONDS) -> None:
        self._path = folder / "locks" / name
        self._connection: sqlite3.Connection | None = None
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            while not self._take(wait_seconds):
                self._disconnect()
        except (OSError, sqlite3.Error) as error:
            self._disconnect()
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                raise LockTakenError("another window is using it") from None

    def close(self) -> None:
        if not self._connection:
            return
        try:
            self._path.unlink()
        except OSError:
            # Windows removes only a file that nobody has open, which is as safe.
            self._disconnect()
            with suppress(OSError):
                self._path.unlink()
        self._disconnect()

    def _take(self, wait_seconds: float) -> bool:
        """False if the last holder removed the file meanwhile: a lock on that excludes nobody."""
        with suppress(FileExistsError):
            self._path.touch(exist_ok=False)
        before = self._identity()
        try:
            self._connection = sqlite3.connect(
                self._path, timeout=wait_seconds, isolation_level=None, check_same_thread=False
            )
            self._connection.execute("PRAGMA journal_mode = MEMORY")
            self._connection.execute("BEGIN IMMEDIATE")
        except sqlite3.Error:
            if before == self._identity():
                raise
        return before is not None and before == self._identity()

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except FileNotFoundError:
            return None
        return status.st_ino, status.st_mtime_ns

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


def remove_abandoned(folder: Path) -> None:
    """Removes the lock files that nobody holds, such as those of a game that was killed."""
    for path in list((folder / "locks").glob("*")):
        with suppress(LockTakenError):
            Lock(folder, path.name, 0).close()
