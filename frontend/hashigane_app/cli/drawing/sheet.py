"""A sheet of characters to draw on."""

from collections import defaultdict
from itertools import groupby

from hashigane._terms import UNKNOWN

from ..terminal import Screen, Tone

DOTTED_ACROSS, DOTTED_DOWN, DOTTED_BOTH, DOT = "┄", "┆", "┼", "·"

_AS_ASCII = str.maketrans("┄┆┼·─│═║━┃╸╺╹╻┏┓┗┛┣┫┳┻╋", "~:+.-|=H-|+++++++++++++")
_BLANK = (" ", None)


class Sheet:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._lines: defaultdict[int, dict[int, tuple[str, Tone | None]]] = defaultdict(dict)

    def put(self, line: int, column: int, text: str, tone: Tone | None = None) -> None:
        for offset, character in enumerate(text):
            self._lines[line][column + offset] = (character, tone)

    def at(self, line: int, column: int) -> str:
        return self._lines[line].get(column, _BLANK)[0]

    def text(self) -> str:
        text = "".join(f"{self._line(line)}\n" for line in range(max(self._lines) + 1))
        return text if self._screen.unicode else text.translate(_AS_ASCII)

    def _line(self, line: int) -> str:
        drawn = self._lines[line]
        spots = [drawn.get(column, _BLANK) for column in range(max(drawn, default=-1) + 1)]
        return "".join(
            self._screen.paint("".join(character for character, _ in run), tone)
            for tone, run in groupby(spots, key=lambda spot: spot[1])
        )


def clue_text(clue: int) -> str:
    return "?" if clue == UNKNOWN else str(clue)
