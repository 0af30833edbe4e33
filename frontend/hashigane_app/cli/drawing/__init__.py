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
    """The board with its walls or bridges. `cells` get [brackets], and `edges` are dotted."""
    sheet = Sheet(screen or Screen.of(sys.stdout))
    painter = import_module(f"{__name__}.{puzzle.genre}")
    painter.paint(sheet, puzzle, marks or blank_marks(puzzle), set(cells), set(edges))
    return sheet.text()
