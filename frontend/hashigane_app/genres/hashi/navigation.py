"""Where an arrow takes the cursor."""

from collections.abc import Iterator
from functools import cached_property
from itertools import cycle
from math import dist

from hashigane._core import Cell
from hashigane_app.play.intents import Direction

from .lanes import LaneGraph, far_end


class Navigator:
    """The island in line, else the nearest within 45°.

    Lanes join all the islands of a puzzle that has a solution, so the first rule reaches them all.
    On any other board, an arrow that leads nowhere visits the groups that no lane joins, in turn.
    Pressing one arrow over and over comes to such a dead end from anywhere.
    """

    def __init__(self, graph: LaneGraph) -> None:
        self._graph = graph
        self._tours: dict[Cell, Iterator[Cell]] = {}

    def next_island(self, island: Cell, direction: Direction) -> Cell:
        if lane := self._graph.lanes[island].get(direction):
            return far_end(lane, island)
        return self._nearest_ahead(island, direction) or self._another_group(island)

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
