"""Connections to a store's file, and to a store in memory."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath

from . import schema
from .tables import is_key_of

# What reading or writing a store can raise. SQLite quotes a damaged file's bytes in its messages.
FAILURES = (OSError, sqlite3.Error, UnicodeError)
BUSY_SECONDS = 3.0
SIDE_FILES = ("-wal", "-shm", "-journal")


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host's name in a URI, and takes that of a Windows share in its path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect(path: Path | None, options: str = "mode=ro") -> sqlite3.Connection:
    """Without a path, the database is a new one in memory."""
    uri = f"{uri_of(path.absolute())}?{options}" if path else ":memory:"
    connection = sqlite3.connect(
        uri, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    # One damaged value must not make a whole query fail.
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.create_function("is_key_of", 2, is_key_of, deterministic=True)
    return connection


def copy_in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A store of this version that holds what the source does, or nothing."""
    copy = connect(None)
    if source:
        schema.verify(source)
        source.backup(copy)
    schema.migrate(copy)
    return copy


def write_copy(source: sqlite3.Connection, target: Path) -> None:
    """The target appears whole or not at all, and needs no side file."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        with closing(connect(partial, "mode=rwc")) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        os.replace(partial, target)
    finally:
        partial.unlink(missing_ok=True)
