"""Opening the store's file, whatever state it is in."""

from __future__ import annotations

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from typing import TYPE_CHECKING

from . import schema
from .locks import Lock

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

FILE_NAME = "hashigane.sqlite3"
# What reading or writing a store can raise. SQLite quotes a damaged file's bytes in its messages.
FAILURES = (OSError, sqlite3.Error, UnicodeError)
_BUSY_SECONDS = 3.0
_SIDE_FILES = ("-wal", "-shm", "-journal")


def open_for_writing(path: Path, tell: Callable[[str], None]) -> sqlite3.Connection:
    """Opens the store, making or migrating it as needed. A damaged one is set aside first."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(Lock(path.parent, "opening", _BUSY_SECONDS)):
        if path.exists():
            _share_permissions(path)
            try:
                # Through a connection that cannot write, for the sake of a newer or damaged store.
                with closing(_connect(path, "mode=ro")) as reader:
                    schema.verify(reader)
            except FAILURES as error:
                if not schema.is_damage(error):
                    raise
                tell(
                    f"Your saved games were damaged. They have been set aside as "
                    f"{_set_aside(path)}, and the game has started afresh."
                )
        connection = _connect(path, "mode=rwc")
        try:
            # With a write-ahead log, a commit survives the process without waiting for the disk.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            schema.migrate(connection)
            # SQLite opens a read-only file without complaint, and that connection never writes.
            connection.executescript("BEGIN IMMEDIATE; DELETE FROM settings WHERE 0; ROLLBACK")
        except FAILURES:
            connection.close()
            raise
        return connection


def read_into_memory(path: Path) -> sqlite3.Connection:
    """A copy of the store as it is now. The file is not changed."""
    try:
        with closing(_connect(path, "mode=ro")) as reader:
            return copy_in_memory(reader)
    except sqlite3.OperationalError as error:
        if isinstance(error, schema.NewerStoreError):
            raise
    # On a read-only or full disk SQLite cannot make the side files that it reads through.
    with closing(_connect(path, "immutable=1")) as reader:
        return copy_in_memory(reader)


def copy_in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A store of this version that holds what the source does, or nothing."""
    copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    copy.text_factory = _lenient_text
    if source:
        schema.verify(source)
        source.backup(copy)
    schema.migrate(copy)
    return copy


def unused_name(path: Path) -> Path:
    """Where a damaged store can go without replacing an earlier one."""
    stem = f"{path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _share_permissions(path: Path) -> None:
    """Side files made while the store was read-only would keep it so for ever."""
    for suffix in _SIDE_FILES:
        with suppress(OSError):
            shutil.copymode(path, f"{path}{suffix}")


def _set_aside(path: Path) -> Path:
    target = unused_name(path)
    # The main file goes last, so that its log can never be taken for that of a new store.
    for suffix in (*_SIDE_FILES, ""):
        if os.path.lexists(f"{path}{suffix}"):
            os.rename(f"{path}{suffix}", f"{target}{suffix}")
    return target


def _connect(path: Path, options: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"{path.absolute().as_uri()}?{options}",
        timeout=_BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
    connection.text_factory = _lenient_text
    return connection


def _lenient_text(data: bytes) -> str:
    """One damaged value must not make a whole query fail."""
    return data.decode(errors="replace")
