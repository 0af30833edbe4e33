"""Rolling copies of the store, one for each of the last few days of play."""

import threading
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from . import locks, schema
from .connections import FAILURES, connect, write_copy

DAYS_KEPT = 3
INTERVAL_SECONDS = 600.0


def backups_of(path: Path) -> list[Path]:
    """The latest first."""
    return sorted((path.parent / "backups").glob(f"{path.stem}-*{path.suffix}"), reverse=True)


def back_up(path: Path, today: date) -> None:
    """Replaces today's backup. A damaged store raises, and so never displaces a sound copy."""
    target = path.parent / "backups" / f"{path.stem}-{today}{path.suffix}"
    with closing(locks.Lock(path.parent, "backup")), closing(connect(path)) as store:
        store.execute("BEGIN")
        schema.verify(store)
        target.parent.mkdir(exist_ok=True)
        write_copy(store, target)
        for old in [other for other in backups_of(path) if other != target][DAYS_KEPT - 1 :]:
            old.unlink()
    # So that the loss of the log costs no more than the time between two backups.
    with closing(connect(path, "mode=rw")) as store:
        store.execute("PRAGMA wal_checkpoint(PASSIVE)")


class BackupThread:
    """Backs a store up at the start if it has no backup, and then whenever it has changed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.is_due = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="backups", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _run(self) -> None:
        with suppress(OSError):
            locks.remove_abandoned(self._path.parent)
            if not backups_of(self._path):
                self.is_due = True
                self._back_up_if_due()
        while not self._closing.wait(INTERVAL_SECONDS):
            self._back_up_if_due()
        self._back_up_if_due()

    def _back_up_if_due(self) -> None:
        if self.is_due:
            self.is_due = False
            # Whatever stops a backup stops saving too, and the player hears of it from there.
            with suppress(*FAILURES):
                back_up(self._path, date.today())
