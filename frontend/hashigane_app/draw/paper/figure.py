"""A board at a place on a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hashigane import Puzzle
from hashigane._core import EMPTY, UNKNOWN, Rows, clue_text

from .canvas import DIGIT_HEIGHT, Box, Canvas, Type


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

    def clues(self) -> Iterator[tuple[float, float, str]]:
        """The centre and the text of each clue."""
        for row, clues in enumerate(self.puzzle.grid):
            for column, clue in enumerate(clues):
                if clue != EMPTY:
                    yield *self.centre(row, column), clue_text(clue)

    def draw_clues(self, canvas: Canvas, size: float, digits: float = 2.4) -> None:
        """A clue with more digits than fit at this size is made smaller."""
        for x, y, text in self.clues():
            fitted = size * min(1, digits / len(text))
            canvas.text(x, y + fitted * DIGIT_HEIGHT / 2, text, Type(fitted, bold=True), "middle")


def has_unknown_clue(puzzles: Sequence[Puzzle]) -> bool:
    return any(UNKNOWN in row for puzzle in puzzles for row in puzzle.grid)
