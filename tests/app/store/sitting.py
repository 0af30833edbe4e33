"""One run of the game on a real store, without a window."""

import sqlite3
from contextlib import closing

from hashigane_app.store import Store, read_progress
from hashigane_app.store.files import FILE_NAME
from tests.app.play.player import Player


class Sitting:
    def __init__(self, folder):
        self.store = Store(folder)
        self._player = None
        self._has_quit = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.quit()

    def play(self, puzzle, runner=None) -> Player:
        """Leaves the board that is open, if any, for another."""
        self.leave()
        self._player = Player(puzzle, self.store.journal(puzzle), runner)
        return self._player

    def leave(self):
        if self._player:
            self._player.session.close()

    def quit(self):
        if not self._has_quit:
            self._has_quit = True
            self.leave()
            self.store.close()

    def told(self) -> str:
        """What the player has been told since the last call."""
        self.store.records()  # waits for the queued writes
        return "\n".join(self.store.take_notices())


def saved_values(folder, puzzle):
    """What another process finds drawn on the puzzle's latest attempt."""
    attempts = {record.puzzle: attempt for record, attempt in read_progress(folder)}
    return dict(attempts[puzzle].position.values)


def run_sql(folder, sql, *parameters):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        return connection.execute(sql, parameters).fetchall()
