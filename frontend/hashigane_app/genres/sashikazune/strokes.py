"""The drags: along grid lines, and through cells."""

from abc import ABC, abstractmethod
from itertools import pairwise
from math import ceil, dist, floor

from hashigane._core import Cell, Edge
from hashigane_app.play.events import Values
from hashigane_app.play.grid import edge_between, ends, neighbours, straight_run
from hashigane_app.play.layout import Layout, Point
from hashigane_app.play.position import Position
from hashigane_app.play.view import NOTE

WALL = 1
# In cells.
NEAR_A_LINE = 0.22
# A click must be nearer than a drag, since a click in a cell has a meaning of its own.
_ON_A_LINE = 0.14
_NEAR_A_CORNER = 0.36
_SAMPLE_SPACING = 0.1


def line_at(layout: Layout, pixel: Point) -> Edge | None:
    """The inner grid line under a pixel. Where two meet, it is neither."""
    x, y = layout.to_point(*pixel)
    is_upright, is_level = (abs(along - round(along)) <= _ON_A_LINE for along in (x, y))
    if is_upright == is_level:
        return None
    row, column = cell = (floor(y), round(x)) if is_upright else (round(y), floor(x))
    before = (row, column - 1) if is_upright else (row - 1, column)
    return edge_between(before, cell) if layout.has(before) and layout.has(cell) else None


class Stroke(ABC):
    def __init__(self, layout: Layout, position: Position, start: Point) -> None:
        self._layout = layout
        self._position = position
        self._last = start
        # The cells that it has traced, if it goes through cells.
        self.cells: list[Cell] = []
        self._visit(start)

    @property
    def is_misshapen(self) -> bool:
        return False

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


class CellStroke(Stroke):
    def _visit(self, point: Point) -> None:
        row = min(max(floor(point[1]), 0), self._layout.rows - 1)
        column = min(max(floor(point[0]), 0), self._layout.columns - 1)
        if self.cells and row != self.cells[-1][0] and column != self.cells[-1][1]:
            # It cut a corner exactly: go round by a cell that it has traced, if there is one.
            ways = (self.cells[-1][0], column), (row, self.cells[-1][1])
            self.enter(max(ways, key=self.cells.__contains__))
        if not self.cells or (row, column) != self.cells[-1]:
            self.enter((row, column))

    def enter(self, cell: Cell) -> None:
        if cell in self.cells:
            del self.cells[self.cells.index(cell) :]
        self.cells.append(cell)

    def _inner_edges(self) -> list[Edge]:
        return [edge_between(one, other) for one, other in pairwise(self.cells)]


class LinkStroke(CellStroke):
    """Notes that the cells it goes through share a block."""

    def values(self) -> Values:
        return self._paint(self._inner_edges(), NOTE)


class BlockStroke(CellStroke):
    """Makes a block of the cells that it goes through if they form an L, or an arm if a line."""

    @property
    def is_misshapen(self) -> bool:
        return self._turns() > 1

    def values(self) -> Values:
        if self.is_misshapen or len(self.cells) < 2:
            return ()
        walls = ((edge, WALL) for edge in (self._outline() if self._turns() else self._sides()))
        inside = ((edge, 0) for edge in self._inner_edges() if self._position[edge] == WALL)
        return (*walls, *inside)

    def _turns(self) -> int:
        across = [edge[0] == edge[2] for edge in self._inner_edges()]
        return sum(one != other for one, other in pairwise(across))

    def _outline(self) -> list[Edge]:
        block = set(self.cells)
        return [
            edge_between(cell, other)
            for cell in self.cells
            for other in neighbours(cell)
            if other not in block and self._layout.has(other)
        ]

    def _sides(self) -> list[Edge]:
        """An arm is drawn toward its bend, which stays open; or from it, if a 1 marks it."""
        first, last = self.cells[0], self.cells[-1]
        bend = first if self._position.puzzle.grid[first[0]][first[1]] == 1 else last
        is_level = first[0] == last[0]
        return [
            edge
            for edge in self._outline()
            if (edge[1] == edge[3]) == is_level and bend not in ends(edge)
        ]
