"""A cell's roles and their words, for the sentences about a deduction."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ..._core.types import EMPTY, UNKNOWN, Cell
from ..._deduction.steps import place, series

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..._core.board import Board
    from ..._deduction.deducer import Deducer
    from .deducer import SashikazuneDeducer

# In the order of a cell's bits.
WAYS = ("leftward", "rightward", "upward", "downward")
SIDES = ("to its left", "to its right", "above it", "below it")
BEND = 1 << len(WAYS)
ROLES = 2 * BEND - 1
UNTOLD = 2 * BEND
AXES = ("row", "column")


def directions_in(values: int) -> list[int]:
    return [direction for direction in range(len(WAYS)) if values >> direction & 1]


def ways(values: int) -> str:
    return series([WAYS[direction] for direction in directions_in(values)], "or")


def side_of(values: int) -> str:
    return SIDES[directions_in(values)[0]]


class CellNames:
    """Cells go by the deducer's numbers for them."""

    def __init__(self, puzzle: Board, deducer: Deducer) -> None:
        self._puzzle = puzzle
        self._board = cast("SashikazuneDeducer", deducer)

    def _run(self, cell: int, direction: int, length: int) -> list[int]:
        step = self._board.next_to(cell, direction) - cell
        return [cell + distance * step for distance in range(length)]

    def _number(self, cell: int) -> int:
        row, column = self._board.cell_of(cell)
        return self._puzzle.grid[row][column]

    def _place(self, cell: int) -> str:
        return place(self._board.cell_of(cell))

    def _name(self, cell: int) -> str:
        number = self._number(cell)
        noun = {EMPTY: "cell", UNKNOWN: "?"}.get(number, number)
        return f"the {noun} at {self._place(cell)}"

    def _cells(self, cells: Iterable[int]) -> list[Cell]:
        return [self._board.cell_of(cell) for cell in cells]
