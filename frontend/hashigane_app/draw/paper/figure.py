"""A board at a place on a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from hashigane import Puzzle
from hashigane._core import EMPTY, UNKNOWN, Rows, clue_text

from .canvas import DIGIT_HEIGHT, SMALLEST_TYPE, Box, Canvas, Type

_DIGIT_WIDTH = 0.52  # ems


@dataclass(frozen=True)
class Figure:
    puzzle: Puzzle
    solution: Rows | None
    left: float
    top: float
    cell: float

    @property
    def box(self) -> Box:
        width, height = self.puzzle.width, self.puzzle.height
        return Box(self.left, self.top, width * self.cell, height * self.cell)

    def corner(self, row: float, column: float) -> tuple[float, float]:
        return self.left + column * self.cell, self.top + row * self.cell

    def centre(self, row: int, column: int) -> tuple[float, float]:
        return self.corner(row + 0.5, column + 0.5)

    @cached_property
    def clues(self) -> list[tuple[float, float, str]]:
        """The centre and the text of each clue."""
        left, top = self.centre(0, 0)
        return [
            (left + column * self.cell, top + row * self.cell, clue_text(clue))
            for row, clues in enumerate(self.puzzle.grid)
            for column, clue in enumerate(clues)
            if clue != EMPTY
        ]

    def draw_clues(self, canvas: Canvas, size: float, digits: float = 2.4) -> None:
        """A clue with more digits than fit at this size is made smaller.

        It goes below the smallest type only where that would run into the next cell.
        """
        styles = {}
        for length in {len(text) for _, _, text in self.clues}:
            fills_the_cell = self.cell / max(DIGIT_HEIGHT * 1.1, _DIGIT_WIDTH * length)
            fitted = max(size * min(1, digits / length), min(SMALLEST_TYPE, fills_the_cell))
            styles[length] = Type(fitted, bold=True)
        for x, y, text in self.clues:
            style = styles[len(text)]
            canvas.text(x, y + style.size * DIGIT_HEIGHT / 2, text, style, "middle")


def has_unknown_clue(puzzles: Sequence[Puzzle]) -> bool:
    return any(UNKNOWN in row for puzzle in puzzles for row in puzzle.grid)
