"""Where an arrow takes the cursor."""

from collections.abc import Iterator
from functools import cached_property
from itertools import cycle
from math import dist
from typing import NamedTuple

from hashigane._core import Cell
from hashigane_app.play.intents import Arrow, Direction

from .lanes import LaneGraph, far_end

_LONGEST_TRAIL = 64


class _Move(NamedTuple):
    start: Cell
    end: Cell
    # In rows and columns, each from -1 to 1.
    heading: tuple[int, int]


class Navigator:
    """The island in line, else the nearest within 45°. The opposite arrow retraces any move.

    Lanes join all the islands of a puzzle that has a solution, so the first rule reaches them all.
    On any other board, an arrow that leads nowhere visits the groups that no lane joins, in turn.
    Pressing one arrow over and over comes to such a dead end from anywhere.
    """

    def __init__(self, graph: LaneGraph) -> None:
        self._graph = graph
        self._tours: dict[Cell, Iterator[Cell]] = {}
        self._trail: tuple[_Move, ...] = ()

    def move(self, island: Cell, arrow: Arrow) -> Cell:
        down, right = arrow.direction.value
        if arrow.slant:
            down, right = arrow.slant.step((down, right))
        trail = self._trail if self._trail and self._trail[-1].end == island else ()
        if trail and trail[-1].heading == (-down, -right):
            self._trail = trail[:-1]
            return trail[-1].start
        end = self._nearest_diagonally(island, down, right) if arrow.slant else None
        end = end or self.next_island(island, arrow.direction)
        if end != island:
            self._trail = (*trail[1 - _LONGEST_TRAIL :], _Move(island, end, (down, right)))
        return end

    def next_island(self, island: Cell, direction: Direction) -> Cell:
        if lane := self._graph.lanes[island].get(direction):
            return far_end(lane, island)
        return self._nearest_ahead(island, direction) or self._another_group(island)

    def _nearest_diagonally(self, island: Cell, down: int, right: int) -> Cell | None:
        """Within the quarter of the board that lies that way, the nearer its middle the better."""
        offsets = (
            ((other[0] - island[0]) * down, (other[1] - island[1]) * right, other)
            for other in self._graph.numbers
        )
        ahead = (
            (rows + columns + abs(rows - columns) / 2, other)
            for rows, columns, other in offsets
            if rows > 0 and columns > 0
        )
        return min(ahead, default=(0, None))[1]

    def _nearest_ahead(self, island: Cell, direction: Direction) -> Cell | None:
        down, right = direction.value

        def is_ahead(other: Cell) -> bool:
            rows, columns = other[0] - island[0], other[1] - island[1]
            return 0 < rows * down + columns * right >= abs(rows * right + columns * down)

        ahead = filter(is_ahead, self._graph.numbers)
        return min(ahead, key=lambda other: dist(island, other), default=None)

    def _another_group(self, island: Cell) -> Cell:
        if island not in self._tours:
            others = set(self._first_of_group.values()) - {self._first_of_group[island]}
            self._tours[island] = cycle(sorted(others) or [island])
        return next(self._tours[island])

    @cached_property
    def _first_of_group(self) -> dict[Cell, Cell]:
        first_of: dict[Cell, Cell] = {}
        for first in self._graph.numbers:
            waiting = [first]
            while waiting:
                island = waiting.pop()
                if island not in first_of:
                    first_of[island] = first
                    waiting += (
                        far_end(lane, island) for lane in self._graph.lanes[island].values()
                    )
        return first_of
