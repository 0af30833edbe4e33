"""The words that every part of the engine shares."""

from enum import StrEnum
from itertools import pairwise
from typing import TypeAlias

MAX_SIDE = 256
# The values that `max_bridges` can have.
BRIDGE_LIMITS = range(1, 5)
DEFAULT_TIMEOUT = 10.0
EMPTY = 0
UNKNOWN = -1  # the ? clue

Cell: TypeAlias = tuple[int, int]
# What a player marks: the two cells of a wall, or the two islands of a lane; upper or left first.
Edge: TypeAlias = tuple[int, int, int, int]
# A grid, a solution or the list in a position.
Rows: TypeAlias = tuple[tuple[int, ...], ...]
# A position, packed: the walls or bridges on each edge, one byte each, at `_core.board.slot`.
Marks: TypeAlias = bytes | bytearray


class Verdict(StrEnum):
    """How many solutions a puzzle has."""

    UNSOLVABLE = "unsolvable"
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    TIMEOUT = "timeout"


class Grade(StrEnum):
    """The hardest technique that a proper puzzle needs, easiest first."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    EXTREME = "extreme"


def clue_text(clue: int) -> str:
    return "?" if clue == UNKNOWN else str(clue)


def clues_touch(grid: Rows) -> bool:
    """Whether any two clues are side by side, or one above the other."""
    lines = (*grid, *zip(*grid, strict=True))
    return any(one and other for line in lines for one, other in pairwise(line))
