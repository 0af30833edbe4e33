"""Hashi's names, and its bridges as the cell-to-cell segments of a pzprv3 answer."""

from __future__ import annotations

from itertools import pairwise, product
from typing import TYPE_CHECKING

from ..._core.types import EMPTY, Rows
from ..._genre import Codecs, Segments

if TYPE_CHECKING:
    from ..._core.board import Board


def _bridges(puzzle: Board, segments: Segments) -> Rows:
    """Joins equal segments across water. A half-drawn bridge ends where its segments do."""
    grid = puzzle.grid
    left = dict(segments)
    bridges = []
    for segment in sorted(segments):
        if segment not in left:
            continue
        count = left.pop(segment)
        top, start, row, column = segment
        down, right = row - top, column - start
        while grid[row][column] == EMPTY:
            onward = (row, column, row + down, column + right)
            if left.get(onward) != count:
                break
            del left[onward]
            row, column = onward[2:]
        bridges.append((top, start, row, column, count))
    return tuple(sorted(bridges))


def _segments(bridges: Rows) -> Segments:
    return {
        (*cell, *onward): count
        for top, left, bottom, right, count in bridges
        for cell, onward in pairwise(product(range(top, bottom + 1), range(left, right + 1)))
    }


CODECS = Codecs(
    names=("hashi", "hashikake", "hashiwokakero", "bridges"),
    url_name="hashi",
    pzprv3_name="hashikake",
    position_of_segments=_bridges,
    segments_of_position=_segments,
    own_formats=("has", "tatham", "islands", "strokes"),
    everyday_names=("bridges",),
)
