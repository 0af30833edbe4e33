"""The drags: along grid lines, and through cells."""

from abc import ABC, abstractmethod
from itertools import pairwise
from math import ceil, dist, floor

from hashigane._core import Cell, Edge
from hashigane_app.play.events import Values
from hashigane_app.play.grid import edge_between, neighbours, straight_run
from hashigane_app.play.layout import Layout, Point
from hashigane_app.play.position import Position
from hashigane_app.play.view import NOTE

WALL = 1
# In cells.
NEAR_A_LINE = 0.22
_NEAR_A_CORNER = 0.36
_SAMPLE_SPACING = 0.1


class Stroke(ABC):
    def __init__(self, layout: Layout, position: Position, start: Point) -> None:
        self._layout = layout
        self._position = position
        self._last = start
        # The cells that it has traced, if it goes through cells.
        self.cells: list[Cell] = []
        self._visit(start)

    def extend(self, point: Point) -> None:
        """Goes there in a straight line, so that a fast pointer misses nothing on the way."""
        (x, y), self._last = self._last, point
        samples = ceil(dist((x, y), point) / _SAMPLE_SPACING)
        for n in range(1, samples + 1):
            self._visit((x + (point[0] - x) * n / samples, y + (point[1] - y) * n / samples))

    @abstractmethod
    def values(self) -> Values:
        """What letting go now would set."""

    @abstractmethod
    def _visit(self, point: Point) -> None: ...

    def _paint(self, edges: list[Edge], value: int) -> Values:
        """Gives every edge the value; or, if the first has it already, takes it from them all."""
        if edges and self._position[edges[0]] == value:
            return tuple((edge, 0) for edge in edges if self._position[edge] == value)
        return tuple((edge, value) for edge in edges)


class LineStroke(Stroke):
    """Goes from corner to corner, so it cannot catch the lines that it merely crosses."""

    def __init__(self, layout: Layout, position: Position, start: Point, value: int) -> None:
        self._value = value
        self._edges: dict[Edge, None] = {}
        # A corner is named after the cell whose top left corner it is.
        self._corner: Cell | None = None
        super().__init__(layout, position, start)
        if self._corner is None:
            x, y = start
            if abs(x - round(x)) < abs(y - round(y)):
                self._add_side((floor(y), round(x)), (floor(y) + 1, round(x)))
            else:
                self._add_side((round(y), floor(x)), (round(y), floor(x) + 1))

    def values(self) -> Values:
        return self._paint(list(self._edges), self._value)

    def _visit(self, point: Point) -> None:
        x, y = point
        row, column = corner = round(y), round(x)
        if max(abs(x - column), abs(y - row)) > _NEAR_A_CORNER or corner == self._corner:
            return
        if self._corner and (row == self._corner[0] or column == self._corner[1]):
            for one, other in pairwise(straight_run(self._corner, corner)):
                self._add_side(one, other)
        self._corner = corner

    def _add_side(self, one: Cell, other: Cell) -> None:
        row, column = cell = min(one, other)
        beyond = (row - 1, column) if one[0] == other[0] else (row, column - 1)
        if self._layout.has(cell) and self._layout.has(beyond):
            self._edges[edge_between(beyond, cell)] = None


class _CellStroke(Stroke):
    def _visit(self, point: Point) -> None:
        row = min(max(floor(point[1]), 0), self._layout.rows - 1)
        column = min(max(floor(point[0]), 0), self._layout.columns - 1)
        if self.cells and row != self.cells[-1][0] and column != self.cells[-1][1]:
            # It cut a corner exactly: go round by a cell that it has traced, if there is one.
            ways = (self.cells[-1][0], column), (row, self.cells[-1][1])
            self._enter(max(ways, key=self.cells.__contains__))
        if not self.cells or (row, column) != self.cells[-1]:
            self._enter((row, column))

    def _enter(self, cell: Cell) -> None:
        if cell in self.cells:
            del self.cells[self.cells.index(cell) :]
        self.cells.append(cell)

    def _inner_edges(self) -> list[Edge]:
        return [edge_between(one, other) for one, other in pairwise(self.cells)]


class LinkStroke(_CellStroke):
    """Notes that the cells it goes through share a block."""

    def values(self) -> Values:
        return self._paint(self._inner_edges(), NOTE)


class BlockStroke(_CellStroke):
    """Makes a block of the cells that it goes through, if they form an L."""

    def values(self) -> Values:
        inner = self._inner_edges()
        across = [edge[0] == edge[2] for edge in inner]
        if sum(one != other for one, other in pairwise(across)) != 1:
            return ()
        block = set(self.cells)
        outline = (
            (edge_between(cell, other), WALL)
            for cell in self.cells
            for other in neighbours(cell)
            if other not in block and self._layout.has(other)
        )
        return (*outline, *((edge, 0) for edge in inner if self._position[edge] == WALL))
