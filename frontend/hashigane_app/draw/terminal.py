"""A canvas of characters to draw on."""

from collections import defaultdict
from collections.abc import Callable
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from hashigane import Puzzle
from hashigane._core import Cell, Edge, Marks

Ink: TypeAlias = Literal["bad", "doubt", "faint", "strong"]

DOTTED_ACROSS, DOTTED_DOWN, DOTTED_BOTH, DOT = "┄", "┆", "┼", "·"

_AS_ASCII = str.maketrans("┄┆┼·─│═║≡≣━┃╸╺╹╻┏┓┗┛┣┫┳┻╋", "~:+.-|=HE#-|+++++++++++++")
_BLANK = (" ", None)


class Grid(NamedTuple):
    """Where on a canvas the middles of a board's rows and columns are."""

    lines: range
    columns: range


class TextCanvas:
    def __init__(self, color: Callable[[str, Ink | None], str], *, unicode: bool) -> None:
        self._color, self._unicode = color, unicode
        self._lines: defaultdict[int, dict[int, tuple[str, Ink | None]]] = defaultdict(dict)

    def put(self, line: int, column: int, text: str, ink: Ink | None = None) -> None:
        for offset, character in enumerate(text):
            self._lines[line][column + offset] = (character, ink)

    def at(self, line: int, column: int) -> str:
        return self._lines[line].get(column, _BLANK)[0]

    def add_rulers(self, grid: Grid) -> None:
        for number, line in enumerate(grid.lines):
            self.put(line, -len(f"{number}  "), str(number), "faint")
        for number, column in enumerate(grid.columns):
            self.put(-1, column - len(str(number)) // 2, str(number), "faint")

    def text(self) -> str:
        left = min(0, *(min(drawn, default=0) for drawn in self._lines.values()))
        lines = range(min(self._lines), max(self._lines) + 1)
        text = "".join(f"{self._line(line, left)}\n" for line in lines)
        return text if self._unicode else text.translate(_AS_ASCII)

    def _line(self, line: int, left: int) -> str:
        drawn = self._lines[line]
        end = max(drawn, default=left - 1) + 1
        spots = [drawn.get(column, _BLANK) for column in range(left, end)]
        return "".join(
            self._color("".join(character for character, _ in run), ink)
            for ink, run in groupby(spots, key=lambda spot: spot[1])
        )


# Draws a puzzle and its marks, with some cells bracketed and some edges dotted.
TextPainter: TypeAlias = Callable[[TextCanvas, Puzzle, Marks, set[Cell], set[Edge]], Grid]
