"""Keeps the cursor's place from one opening of a puzzle to the next."""

import math

from hashigane._core import Cell
from hashigane_app.play.session import SAVE_SECONDS, Session
from hashigane_app.store import Store


class StoredCursor:
    def __init__(self, store: Store, session: Session) -> None:
        self._store, self._session = store, session
        if place := store.cursor(session.puzzle):
            session.place_cursor(place)
        self._saved = self._place()
        self._saved_at = -math.inf

    def save_if_due(self, now: float) -> None:
        if now >= self._saved_at + SAVE_SECONDS:
            self._saved_at = now
            self.save()

    def save(self) -> None:
        if (place := self._place()) != self._saved:
            self._saved = place
            self._store.save_cursor(self._session.puzzle, place)

    def _place(self) -> Cell | None:
        view = self._session.view
        return None if view.outcome else view.focus.cursor
