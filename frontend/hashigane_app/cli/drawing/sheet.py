"""A sheet of characters to draw on."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from ..terminal import Screen, Tone

DOTTED_ACROSS, DOTTED_DOWN, DOTTED_BOTH, DOT = "┄", "┆", "┼", "·"

_AS_ASCII = str.maketrans("┄┆┼·─│═║━┃╸╺╹╻┏┓┗┛┣┫┳┻╋", "~:+.-|=H-|+++++++++++++")
_BLANK = (" ", None)


class Grid(NamedTuple):
    """Where on a sheet the middles of a board's rows and columns are."""

    lines: range
    columns: range


class Sheet:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._lines: defaultdict[int, dict[int, tuple[str, Tone | None]]] = defaultdict(dict)

    def put(self, line: int, column: int, text: str, tone: Tone | None = None) -> None:
        for offset, character in enumerate(text):
            self._lines[line][column + offset] = (character, tone)

    def at(self, line: int, column: int) -> str:
        return self._lines[line].get(column, _BLANK)[0]

    def add_rulers(self, grid: Grid) -> None:
        for number, line in enumerate(grid.lines):
            self.put(line, -len(f"{number}  "), str(number), Tone.FAINT)
        for number, column in enumerate(grid.columns):
            self.put(-1, column - len(str(number)) // 2, str(number), Tone.FAINT)

    def text(self) -> str:
        left = min(0, *(min(drawn, default=0) for drawn in self._lines.values()))
        lines = range(min(self._lines), max(self._lines) + 1)
        text = "".join(f"{self._line(line, left)}\n" for line in lines)
        return text if self._screen.unicode else text.translate(_AS_ASCII)

    def _line(self, line: int, left: int) -> str:
        drawn = self._lines[line]
        end = max(drawn, default=left - 1) + 1
        spots = [drawn.get(column, _BLANK) for column in range(left, end)]
        return "".join(
            self._screen.paint("".join(character for character, _ in run), tone)
            for tone, run in groupby(spots, key=lambda spot: spot[1])
        )
