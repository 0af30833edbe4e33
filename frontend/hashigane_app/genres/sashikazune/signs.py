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
    elif note & NO_BEND and grid[cell[0]][cell[1]] < 2:
        yield Sign("no bend", toward(centre, pi * 0.75, size * 0.38), _crossed_diamond)
    for way in barred_ways(note):
        row, column = other = way.step(cell)
        is_inside = 0 <= row < len(grid) and 0 <= column < len(grid[0])
        if is_inside and marks.get(edge_between(cell, other), 0) <= 0:
            point = _off(centre, way, size * 0.35)
            yield Sign("its bend is not this way", point, partial(_barred_arrow, way))


def _angle(way: Direction) -> float:
    rows, columns = way.value
    return atan2(columns, -rows)


def _off(point: Point, way: Direction, distance: float) -> Point:
    return toward(point, _angle(way), distance)


def _diamond(pen: Pen, point: Point, color: Color, reach: float = 0.33) -> None:
    corners = [toward(point, turn * pi / 2, pen.cell_size * reach) for turn in range(5)]
    for start, end in pairwise(corners):
        pen.canvas.line(*start, *end, color, pen.weight(0.012 + reach / 16))


def _crossed_diamond(pen: Pen, point: Point, color: Color) -> None:
    _diamond(pen, point, color, 0.125)
    pen.cross(point, pen.cell_size * 0.11, pen.weight(0.02), color)


def _arrow(way: Direction, pen: Pen, point: Point, color: Color) -> None:
    size, tip = pen.cell_size, _off(point, way, pen.cell_size * 0.2)
    shaft = *_off(point, way, -size * 0.2), *_off(point, way, size * 0.08)
    pen.canvas.line(*shaft, color, pen.weight(0.04))
    pen.arrowhead(tip, _angle(way), size * 0.2, color)


def _barred_arrow(way: Direction, pen: Pen, point: Point, color: Color) -> None:
    """It runs into a bar."""
    size, angle = pen.cell_size, _angle(way)
    tip = toward(point, angle, size * 0.06)
    pen.arrowhead(tip, angle, size * 0.13, color)
    ends = toward(tip, angle + pi / 2, size * 0.11), toward(tip, angle - pi / 2, size * 0.11)
    pen.canvas.line(*ends[0], *ends[1], color, pen.weight(0.028))
