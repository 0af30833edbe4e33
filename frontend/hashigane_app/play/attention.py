"""Leads the player's eye: to what is unfinished, to a hint, and to what Undo has changed."""

from collections.abc import Callable, Collection
from math import dist

from hashigane._core import Cell, Edge

from .game import Game
from .gestures import Gestures
from .grid import ends
from .layout import Layout
from .view import BoardView


class Attention:
    def __init__(self, game: Game, gestures: Gestures, layout: Layout) -> None:
        self._game, self._gestures, self._layout = game, gestures, layout
        # The position that the latest Undo or Redo led to, and the edges that it changed.
        self._retraced: tuple[BoardView, tuple[Edge, ...]] | None = None

    @property
    def retraced(self) -> tuple[Edge, ...]:
        return self._retraced[1] if self._retraced and self._retraced[0] is self._game.board else ()

    def forget(self) -> None:
        self._retraced = None

    def retrace(self, step: Callable[[], None]) -> None:
        """Takes a step through the history, marks what it changed and brings that into view."""
        game, layout = self._game, self._layout
        known = len(game.changes.effects)
        step()
        effects = game.changes.effects[known:]
        edges = tuple(edge for effect in effects for edge in effect.edges)
        self._retraced = game.board, edges
        places = [*map(ends, edges), *((cell,) for effect in effects for cell in effect.cells)]
        if places and not any(all(map(layout.shows, place)) for place in places):
            for cell in places[0]:
                layout.reveal(cell)
            self._bring_cursor(places[0])

    def frame(self, cells: Collection[Cell]) -> None:
        self._layout.frame(cells)
        self._bring_cursor(cells)

    def go_to_unfinished(self, *, backwards: bool) -> None:
        """The next clue in reading order that lacks something or breaks a rule."""
        board, cursor = self._game.board, self._gestures.cursor
        unfinished: list[Cell] = [
            (row, column)
            for row, clues in enumerate(self._game.puzzle.grid)
            for column, clue in enumerate(clues)
            if clue and ((row, column) not in board.satisfied or (row, column) in board.fault_cells)
        ]
        if backwards:
            unfinished.reverse()
        ahead = (cell for cell in unfinished if (cell < cursor if backwards else cell > cursor))
        self._gestures.go_to(next(ahead, unfinished[0] if unfinished else cursor))

    def _bring_cursor(self, cells: Collection[Cell]) -> None:
        """A cursor that the view has left behind would draw unseen, and pull the view back."""
        gestures, layout = self._gestures, self._layout
        if not gestures.cursor_shown or layout.shows(gestures.cursor):
            return
        if places := [cell for cell in cells if layout.shows(cell) and gestures.can_stand_on(cell)]:
            gestures.put_cursor(min(places, key=lambda cell: dist(cell, gestures.cursor)))
