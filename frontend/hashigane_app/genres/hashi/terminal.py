"""Hashi as text: islands in parentheses, joined by a line for each bridge."""

from hashigane import Puzzle
from hashigane._core import Cell, Edge, Marks, clue_text, clues_touch, slot
from hashigane._puzzle import genre_of
from hashigane_app.draw.terminal import (
    DOT,
    DOTTED_ACROSS,
    DOTTED_BOTH,
    DOTTED_DOWN,
    Grid,
    TextCanvas,
)

_ACROSS = " ─═≡≣"
_DOWN = (" ", "│", "║", "│││", "│║│")
_WIDEST_AT_FULL_SIZE = 19


def paint(
    canvas: TextCanvas, puzzle: Puzzle, marks: Marks, cells: set[Cell], edges: set[Edge]
) -> Grid:
    lanes = genre_of(puzzle).edges(puzzle)
    down, across = _spacing(puzzle)
    grid = Grid(range(0, down * puzzle.height, down), range(1, across * puzzle.width, across))

    def centre(row: int, column: int) -> tuple[int, int]:
        return grid.lines[row], grid.columns[column]

    for row in range(puzzle.height):
        for column in range(puzzle.width):
            canvas.put(*centre(row, column), DOT, "faint")
    for lane in lanes:
        bridges = marks[slot(puzzle, lane)]
        if bridges or lane in edges:
            _paint_lane(canvas, centre(*lane[:2]), centre(*lane[2:]), bridges, lane in edges)
    for row, clues in enumerate(puzzle.grid):
        for column, clue in enumerate(clues):
            line, middle = centre(row, column)
            if (row, column) in cells:
                canvas.put(line, middle - 1, f"[{clue_text(clue) if clue else ' '}]", "bad")
            elif clue:
                canvas.put(line, middle - 1, f"({clue_text(clue)})", "strong")
    return grid


def _spacing(puzzle: Puzzle) -> tuple[int, int]:
    """The lines and the columns that a cell takes."""
    if max(map(max, puzzle.grid)) > 9:
        return 2, 5
    has_broad_lanes = (puzzle.max_bridges or 0) > 2
    is_small = puzzle.width <= _WIDEST_AT_FULL_SIZE
    return (2, 4) if is_small or has_broad_lanes or clues_touch(puzzle.grid) else (1, 3)


def _paint_lane(
    canvas: TextCanvas, start: tuple[int, int], end: tuple[int, int], bridges: int, dotted: bool
) -> None:
    if start[0] == end[0]:
        stroke, crossed = (DOTTED_ACROSS if dotted else _ACROSS[bridges]), "│║" + DOTTED_DOWN
        spots = [(start[0], column) for column in range(start[1] + 1, end[1])]
    else:
        stroke, crossed = (DOTTED_DOWN if dotted else _DOWN[bridges]), _ACROSS[1:] + DOTTED_ACROSS
        spots = [(line, start[1]) for line in range(start[0] + 1, end[0])]
    for line, column in spots:
        text = DOTTED_BOTH if canvas.at(line, column) in crossed else stroke
        canvas.put(line, column - len(text) // 2, text, "doubt" if dotted else None)
