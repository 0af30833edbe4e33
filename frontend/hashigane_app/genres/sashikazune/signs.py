"""The signs for a cell's note, and what each means."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise
from math import atan2, pi

from hashigane._core import Cell, Edge, Rows
from hashigane_app.draw.boards.pen import Pen, Point, toward
from hashigane_app.draw.boards.renderer import Sign
from hashigane_app.draw.shapes import Color
from hashigane_app.play.grid import edge_between
from hashigane_app.play.intents import Direction

from .notes import BEND, NO_BEND, barred_ways, only_way


def signs_of(
    pen: Pen, grid: Rows, cell: Cell, note: int, marks: Mapping[Edge, int]
) -> Iterator[Sign]:
    """What a number, a wall or the frame says already gets no sign."""
    centre, size = pen.centre(cell), pen.cell_size
    if note == BEND:
        yield Sign("a bend", centre, _diamond)
    elif way := only_way(note):
        yield Sign("an arm, toward its bend", _off(centre, way, size * 0.47), partial(_arrow, way))
    elif note == NO_BEND or (note & NO_BEND and grid[cell[0]][cell[1]] < 2):
        yield Sign("no bend", toward(centre, pi * 0.75, size * 0.38), _struck_diamond)
    for way in barred_ways(note):
        row, column = other = way.step(cell)
        is_inside = 0 <= row < len(grid) and 0 <= column < len(grid[0])
        if is_inside and marks.get(edge_between(cell, other), 0) <= 0:
            point = _off(centre, way, size * 0.3)
            yield Sign("its bend is not this way", point, partial(_barred_arrow, way))


def _angle(way: Direction) -> float:
    rows, columns = way.value
    return atan2(columns, -rows)


def _off(point: Point, way: Direction, distance: float) -> Point:
    return toward(point, _angle(way), distance)


def _line(pen: Pen, start: Point, end: Point, color: Color, cells: float, dashed: bool) -> None:
    width = pen.weight(cells)
    pen.canvas.line(*start, *end, color, width, dash=(width * 1.4, width * 1.2) if dashed else None)


def _diamond(pen: Pen, point: Point, color: Color, dashed: bool, reach: float = 0.33) -> None:
    corners = [toward(point, turn * pi / 2, pen.cell_size * reach) for turn in range(5)]
    for start, end in pairwise(corners):
        _line(pen, start, end, color, 0.016 + reach / 20, dashed)


def _struck_diamond(pen: Pen, point: Point, color: Color, dashed: bool) -> None:
    _diamond(pen, point, color, dashed, 0.14)
    ends = (toward(point, pi * 0.42, pen.cell_size * reach) for reach in (0.2, -0.2))
    _line(pen, next(ends), next(ends), color, 0.03, False)


def _arrow(way: Direction, pen: Pen, point: Point, color: Color, dashed: bool) -> None:
    size = pen.cell_size
    _line(pen, _off(point, way, -size * 0.2), _off(point, way, size * 0.08), color, 0.04, dashed)
    pen.arrowhead(_off(point, way, size * 0.2), _angle(way), size * 0.2, color)


def _barred_arrow(way: Direction, pen: Pen, point: Point, color: Color, dashed: bool) -> None:
    """It runs into a bar."""
    size, angle = pen.cell_size, _angle(way)
    tip = toward(point, angle, size * 0.08)
    pen.arrowhead(tip, angle, size * 0.17, color)
    ends = (toward(tip, angle + turn, size * 0.14) for turn in (pi / 2, -pi / 2))
    _line(pen, next(ends), next(ends), color, 0.04, dashed)
