"""The attempts at one puzzle, in the store."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from hashigane._puzzle import replace
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play import events
from hashigane_app.play.attempt import Attempt

from . import tables
from .ids import is_official

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from hashigane import Puzzle

    from .database import Database

# It takes the place of a damaged event, or of one that a salvage in mid-play has added.
_PUT_EVENT = "INSERT OR REPLACE INTO events VALUES (?, ?, ?, ?)"


class StoredJournal:
    """Its owner holds the puzzle's lock, and frees that in `on_close`."""

    def __init__(
        self,
        database: Database,
        puzzle: Puzzle,
        *,
        is_reload: bool,
        tell: Callable[[str], None],
        on_close: Callable[[], None],
    ) -> None:
        self._database = database
        self._puzzle = puzzle
        self._key = tables.key_of(puzzle)
        self._is_reload = is_reload
        self._tell = tell
        self._on_close = on_close
        self._attempt_number = 0
        self._log_length = 0

    def open(self) -> Attempt:
        self._save_puzzle()
        row = tables.latest_attempt(self._database.read, self._key)
        if row is None or row.finished:
            return self._begin(row.number + 1 if row else 0)
        self._attempt_number = row.number
        attempt, log, damaged = self._replay(row)
        self._log_length = len(log)
        if damaged:
            self._cut_log()
        resume = [events.Resume()] if self._is_reload and not attempt.resumed else []
        for event in resume:
            attempt.apply(event)
        self.write(attempt, resume)
        return attempt

    def write(self, attempt: Attempt, batch: Sequence[events.Event]) -> None:
        which = (self._key, self._attempt_number)
        flags = (attempt.begun, attempt.finished, attempt.aided, attempt.resumed)
        points = attempt.score.points if attempt.scored else None
        self._database.write(
            *(
                (_PUT_EVENT, (*which, number, events.encode(event)))
                for number, event in enumerate(batch, self._log_length)
            ),
            (
                "UPDATE attempts SET (played_at, seconds, begun, finished, aided, resumed, points)"
                " = (CASE WHEN finished THEN played_at ELSE ? END, ?, ?, ?, ?, ?, ?)"
                " WHERE puzzle = ? AND number = ? AND finished <= ?",
                (time.time(), attempt.seconds, *flags, points, *which, attempt.finished),
            ),
        )
        self._log_length += len(batch)

    def close(self) -> None:
        self._database.flush()
        self._on_close()

    def _replay(self, row: tables.AttemptRow) -> tables.Replay:
        """Damaged moves are taken from a backup, if one agrees with those before them."""
        which = (self._key, row.number)
        found = tables.replay(self._database.read, self._puzzle, row)
        for rows in self._database.read_backups(tables.LOG, which) if found.damaged else ():
            old, sound = tables.replay_of(rows, self._puzzle, row).log, len(found.log)
            if found.damaged and len(old) > sound and old[:sound] == found.log:
                self._database.write(
                    *((_PUT_EVENT, (*which, *event)) for event in rows[sound : len(old)])
                )
                found = tables.replay(self._database.read, self._puzzle, row)
        return found

    def _begin(self, number: int) -> Attempt:
        self._attempt_number, self._log_length = number, 0
        self._database.write(
            # Nothing is ever shown of a practice attempt once another has begun.
            ("DELETE FROM events WHERE puzzle = ? AND attempt >= ?", (self._key, min(number, 1))),
            ("DELETE FROM attempts WHERE puzzle = ? AND number > 0", (self._key,)),
            (
                "INSERT INTO attempts (puzzle, number, played_at) VALUES (?, ?, ?)",
                (self._key, number, time.time()),
            ),
        )
        return Attempt(self._puzzle, GENRE_PARTS[self._puzzle.genre].play, practice=number > 0)

    def _save_puzzle(self) -> None:
        """The latest id and grade win, unless they are none, or rename a chart or a daily."""
        puzzle = self._puzzle
        for (text,) in self._database.read("SELECT record FROM puzzles WHERE key = ?", [self._key]):
            if (known := tables.decode_puzzle(text)) and known == puzzle:
                if is_official(known):
                    return
                puzzle = replace(known, id=puzzle.id or known.id, grade=puzzle.grade or known.grade)
        record = tables.encode_puzzle(puzzle)
        self._database.write(("INSERT OR REPLACE INTO puzzles VALUES (?, ?)", (self._key, record)))

    def _cut_log(self) -> None:
        copy = self._database.keep_a_copy()
        kept = f" A copy of the store as it was has been set aside as {copy}." if copy else ""
        self._tell(f"This puzzle's saved moves were damaged. It resumes from before that.{kept}")
        self._database.write(
            (
                "DELETE FROM events WHERE puzzle = ? AND attempt = ?"
                " AND number NOT BETWEEN 0 AND ?",
                (self._key, self._attempt_number, self._log_length - 1),
            )
        )
