"""Locks between windows.

Each is an open transaction on an empty SQLite file: that works alike on every platform, and the
system frees it when its process dies.
"""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path


class LockTakenError(sqlite3.OperationalError):
    pass


class Lock:
    """Where no file can be made, nothing can be saved either, and the lock holds nothing."""

    def __init__(self, folder: Path, name: str, wait_seconds: float = 0.0) -> None:
        self._connection: sqlite3.Connection | None = None
        try:
            (folder / "locks").mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                folder / "locks" / name,
                timeout=wait_seconds,
                isolation_level=None,
                check_same_thread=False,
            )
            self._connection.execute("PRAGMA journal_mode = MEMORY")
            self._connection.execute("BEGIN IMMEDIATE")
        except (OSError, sqlite3.Error) as error:
            self.close()
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                raise LockTakenError("another window is using it") from None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
