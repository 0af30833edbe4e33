"""Boards as text."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from hashigane._core import blank_marks
from hashigane_app.draw.terminal import TextCanvas
from hashigane_app.genres import GENRE_PARTS

from .terminal import Screen, Tone

if TYPE_CHECKING:
    from collections.abc import Collection, Iterable

    from hashigane import Puzzle
    from hashigane._core import Cell, Edge, Marks


def draw(
    puzzle: Puzzle,
    marks: Marks | None = None,
    *,
    cells: Iterable[Cell] = (),
    edges: Iterable[Edge] = (),
    starred: Collection[Cell] = (),
    screen: Screen | None = None,
) -> str:
    """The board with its marks. `cells` get [brackets], `starred` a *, and `edges` are dotted.

    Words about cells give their coordinates, so a board with `cells` has rulers.
    """
    chosen, shown_on = set(cells), screen or Screen.of(sys.stdout)
    canvas = TextCanvas(
        lambda text, ink: shown_on.paint(text, ink and Tone[ink.upper()]), unicode=shown_on.unicode
    )
    paint = GENRE_PARTS[puzzle.genre].terminal
    grid = paint(canvas, puzzle, marks or blank_marks(puzzle), chosen, set(edges))
    for row, column in starred:
        line, after = grid.lines[row], grid.columns[column] + 1
        while canvas.at(line, after) in "0123456789#)]":
            after += 1
        canvas.put(line, after, "*", "doubt")
    if chosen or starred:
        canvas.add_rulers(grid)
    return canvas.text()
