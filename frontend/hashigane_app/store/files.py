"""Opening the store's file, whatever state it is in."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from . import schema
from .backups import backups_of
from .connections import BUSY_SECONDS, FAILURES, SIDE_FILES, connect, copy_in_memory, write_copy
from .locks import Lock
from .salvage import salvage
from .wal import has_damaged_log, log_of

FILE_NAME = "hashigane.sqlite3"


def open_for_writing(path: Path, tell: Callable[[str], None]) -> sqlite3.Connection:
    """Opens the store, making, recovering or migrating it as needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(Lock(path.parent, "opening", BUSY_SECONDS)):
        if exists(path):
            _share_permissions(path)
            try:
                # Through a connection that cannot write, for the sake of a newer or damaged store.
                open_for_reading(path).close()
            except FAILURES as error:
                if not schema.is_damage(error):
                    raise
                tell(_recover(path))
        else:
            # A new store appears whole, so that an empty file can only be damage.
            with closing(copy_in_memory()) as new:
                _replace(path, new)
        connection = connect(path, "mode=rw")
        try:
            # With a write-ahead log, a commit survives the process without waiting for the disk.
            # It needs memory shared between the windows, which a Windows share cannot give.
            is_shared = path.absolute().drive.startswith("\\\\")
            connection.execute(f"PRAGMA journal_mode = {'DELETE' if is_shared else 'WAL'}")
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA secure_delete = ON")  # or a salvage would find deleted rows
            schema.migrate(connection)
            # SQLite opens a read-only file without complaint, and that connection never writes.
            connection.executescript("BEGIN IMMEDIATE; DELETE FROM settings WHERE 0; ROLLBACK")
        except FAILURES:
            connection.close()
            raise
        return connection


def exists(path: Path) -> bool:
    """Whether there is a store, or was one of which a backup or the log is left."""
    return path.exists() or bool(backups_of(path) or log_of(path))


def identity(path: Path) -> int | None:
    """Changes when the file is deleted or replaced."""
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None


def put_back(path: Path, store: sqlite3.Connection) -> bool:
    """Writes a store again whose file was deleted while open, unless another has its place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(Lock(path.parent, "opening", BUSY_SECONDS)):
        if path.exists():
            return False
        _replace(path, store)
        return True


def open_for_reading(path: Path, tables: Sequence[str] = ()) -> sqlite3.Connection:
    """The store as of this moment. It raises unless these tables, or else all, are sound."""
    # SQLite would take an empty file for a new database, and delete the log beside it.
    if not path.exists() or not path.stat().st_size:
        raise schema.DamagedStoreError("it is empty")
    if has_damaged_log(path):
        raise schema.DamagedStoreError("its log is damaged")
    try:
        return _verified(connect(path), tables)
    except sqlite3.OperationalError as error:
        if isinstance(error, schema.NewerStoreError) or schema.is_damage(error):
            raise
    # On a read-only or full disk SQLite cannot make the side files that it reads through.
    # Without them it would pass over the log.
    if log_of(path):
        return salvage(path).store
    return _verified(connect(path, "immutable=1"), tables)


def read_into_memory(path: Path) -> sqlite3.Connection:
    """A copy of the store as it is now, or of what can be recovered. The file is not changed."""
    try:
        with closing(open_for_reading(path)) as reader:
            return copy_in_memory(reader)
    except FAILURES as error:
        if not schema.is_damage(error):
            raise
    return salvage(path).store


def unused_name(path: Path) -> Path:
    """Where a damaged store can go without replacing an earlier one."""
    stem = f"{path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _verified(connection: sqlite3.Connection, tables: Sequence[str]) -> sqlite3.Connection:
    try:
        connection.execute("BEGIN")
        schema.verify(connection, tables)
    except FAILURES:
        connection.close()
        raise
    return connection


def _recover(path: Path) -> str:
    """Returns what to tell the player. A crash at any point leaves all to be done again."""
    recovered = salvage(path)
    kept = unused_name(path)
    was_missing = not path.exists()
    with closing(recovered.store):
        try:
            for suffix in ("", *SIDE_FILES):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{path}{suffix}", f"{kept}{suffix}")
            _replace(path, recovered.store)
        except FAILURES:
            for suffix in ("", *SIDE_FILES):  # or each new try would leave another copy
                if os.path.exists(f"{path}{suffix}"):
                    Path(f"{kept}{suffix}").unlink(missing_ok=True)
            raise
        if was_missing:
            return (
                f"Your saved games were missing. {recovered.summary()} "
                f"To start afresh, delete all of {path.parent}."
            )
        return (
            f"Your saved games were damaged. {recovered.summary()} "
            f"The damaged file has been set aside as {kept}."
        )


def _replace(path: Path, store: sqlite3.Connection) -> None:
    new = path.with_suffix(".new")
    write_copy(store, new)
    # The old file's log must never be taken for that of the new one.
    for suffix in SIDE_FILES:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    os.replace(new, path)


def _share_permissions(path: Path) -> None:
    """Side files made while the store was read-only would keep it so for ever."""
    for suffix in SIDE_FILES:
        with suppress(OSError):
            shutil.copymode(path, f"{path}{suffix}")
