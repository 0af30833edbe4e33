"""Notes: what a player knows of a cell or an edge without drawing a mark.

A note has a bit for each value that is ruled out, and the genre says what a cell's values are. An
edge's note limits its mark. The note that it has no mark at all is its value `NOTE` instead.
"""

from collections.abc import Mapping
from typing import Final, TypeAlias

from hashigane._core import Cell, Edge

Place: TypeAlias = Cell | Edge
Notes: TypeAlias = Mapping[Place, int]

# A cell has five values, and an edge up to five; a sixth lets even the fullest edge be noted.
EVERY_VALUE: Final = 0b111111


def at_most(marks: int) -> int:
    """The note that an edge holds no more than this."""
    return EVERY_VALUE >> (marks + 1) << (marks + 1)


def most_in(note: int) -> int:
    return (EVERY_VALUE & ~note).bit_length() - 1


def cells_of(place: Place) -> tuple[Cell, ...]:
    return (place,) if len(place) == 2 else (place[:2], place[2:])
