"""Sashikazune as text: numbers in a frame, with heavy lines for walls."""

from collections import defaultdict

from hashigane import Puzzle
from hashigane._core import Cell, Edge, Marks, clue_text, slot
from hashigane._puzzle import genre_of
from hashigane_app.draw.terminal import DOT, DOTTED_ACROSS, DOTTED_DOWN, Grid, Ink, TextCanvas

_LEFT, _RIGHT, _UP, _DOWN = 1, 2, 4, 8
# Indexed by the sum of the directions in which walls leave a corner.
_CORNERS = DOT + "╸╺━╹┛┗┻╻┓┏┳┃┫┣╋"
_LONGEST_NUMBER = 3


def paint(
    canvas: TextCanvas, puzzle: Puzzle, marks: Marks, cells: set[Cell], edges: set[Edge]
) -> Grid:
    grid = puzzle.grid
    # Each cell has room for the longest number and its brackets; one more column holds a wall.
    room = 3 if max(map(max, grid)) < 10 else _LONGEST_NUMBER + 2
    pitch = room + 1
    corners: defaultdict[Cell, int] = defaultdict(int)

    def stroke(edge: Edge, dotted: bool = False) -> None:
        upright, row, column = edge[0] == edge[2], edge[2], edge[3]
        tone: Ink | None = "doubt" if dotted else None
        if upright:
            canvas.put(2 * row + 1, pitch * column, DOTTED_DOWN if dotted else "┃", tone)
        else:
            canvas.put(2 * row, pitch * column + 1, (DOTTED_ACROSS if dotted else "━") * room, tone)
        if not dotted:
            corners[row, column] |= _DOWN if upright else _RIGHT
            corners[row + upright, column + (not upright)] |= _UP if upright else _LEFT

    for edge in _frame(puzzle):
        stroke(edge)
    for edge in genre_of(puzzle).edges(puzzle):
        if edge in edges or marks[slot(puzzle, edge)]:
            stroke(edge, dotted=edge in edges)
    for row in range(puzzle.height + 1):
        for column in range(puzzle.width + 1):
            walls = corners[row, column]
            canvas.put(2 * row, pitch * column, _CORNERS[walls], None if walls else "faint")
    for row, clues in enumerate(grid):
        for column, clue in enumerate(clues):
            if clue or (row, column) in cells:
                marked = (row, column) in cells
                label = f"[{_label(clue)}]" if marked else _label(clue)
                start = pitch * column + 1 + (room - len(label)) // 2
                canvas.put(2 * row + 1, start, label, "bad" if marked else "strong")
    return Grid(range(1, 2 * puzzle.height, 2), range(pitch // 2, pitch * puzzle.width, pitch))


def _frame(puzzle: Puzzle) -> list[Edge]:
    """The grid's border, as walls toward the cells just outside it."""
    rows, columns = range(puzzle.height), range(puzzle.width)
    sides = [(row, at - 1, row, at) for row in rows for at in (0, puzzle.width)]
    return sides + [(at - 1, column, at, column) for column in columns for at in (0, puzzle.height)]


def _label(clue: int) -> str:
    if clue >= 10**_LONGEST_NUMBER:
        return "#" * _LONGEST_NUMBER
    return clue_text(clue) if clue else " "
