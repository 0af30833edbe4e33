"""Text for people: what a terminal can show, and what must never reach it."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from hashigane._core import plural as plural
from hashigane._core import safe as safe
from hashigane_app.system import enable_colour

from .progress import bar_hidden

if TYPE_CHECKING:
    from collections.abc import Collection, Sequence
    from typing import TextIO


class Tone(Enum):
    """What a colour means, and its terminal code."""

    GOOD = "32"
    BAD = "1;31"
    DOUBT = "33"
    FAINT = "2"
    STRONG = "1"


class Screen(NamedTuple):
    """What a stream can show."""

    colour: bool = False
    unicode: bool = True

    @classmethod
    def of(cls, stream: TextIO) -> Screen:
        plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        colour = stream.isatty() and not plain and enable_colour(stream)
        return cls(colour, stream.encoding.lower().startswith("utf"))

    def paint(self, text: str, tone: Tone | None) -> str:
        return f"\x1b[{tone.value}m{text}\x1b[0m" if self.colour and tone and text else text


def tell(text: str) -> None:
    """Prints on standard error. A run does not fail for want of a place for its remarks."""
    with bar_hidden(), suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def warn(text: str) -> None:
    tell(f"hashigane: {safe(text)}")


def table(rows: Sequence[Sequence[str]], right: Collection[int] = ()) -> str:
    """Lines of aligned columns. Those numbered in `right` are aligned to the right."""
    cells = [[safe(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]

    def padded(column: int, cell: str) -> str:
        padding = " " * (widths[column] - _width(cell))
        return padding + cell if column in right else cell + padding

    lines = ("  ".join(padded(column, cell) for column, cell in enumerate(row)) for row in cells)
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _width(text: str) -> int:
    from unicodedata import combining, east_asian_width

    return sum(0 if combining(each) else 1 + (east_asian_width(each) in "WF") for each in text)
