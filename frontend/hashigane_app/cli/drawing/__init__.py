"""Boards as text. A genre is drawn by the module of this package that bears its name."""

from __future__ import annotations

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from hashigane._core.board import blank_marks

from ..terminal import Screen
from .sheet import Sheet

if TYPE_CHECKING:
    from collections.abc import Iterable

    from hashigane import Puzzle
    from hashigane._terms import Cell, Edge, Marks


def draw(
    puzzle: Puzzle,
    marks: Marks | None = None,
    *,
    cells: Iterable[Cell] = (),
    edges: Iterable[Edge] = (),
    screen: Screen | None = None,
) -> str:
    """The board with its walls or bridges. `cells` get [brackets], and `edges` are dotted.

    Words about cells give their coordinates, so a board with `cells` has rulers.
    """
    chosen = set(cells)
    sheet = Sheet(screen or Screen.of(sys.stdout))
    painter = import_module(f"{__name__}.{puzzle.genre}")
    grid = painter.paint(sheet, puzzle, marks or blank_marks(puzzle), chosen, set(edges))
    if chosen:
        sheet.add_rulers(grid)
    return sheet.text()
