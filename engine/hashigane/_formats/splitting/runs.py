"""Pieces that hold a run of puzzles, and where each of those ends."""

import re
from itertools import islice

from ..pieces import Kind, Piece

# What ends a puzzle in each kind of run.
ENDS = {Kind.LINES: rb"\n", Kind.GRIDS: rb"\n\n+"}


def end_of(run: Piece, offset: int, puzzles: int) -> int:
    """Where so many puzzles end, of which the first starts at the offset."""
    ends = re.compile(ENDS[run.kind]).finditer(run.data, offset)
    last = next(islice(ends, puzzles - 1, None), None)
    return last.end() if last else len(run.data)


def cut(run: Piece, puzzles: int) -> tuple[Piece, Piece]:
    """The first so many puzzles, and the rest."""
    end = end_of(run, 0, puzzles)
    line = run.line + run.data.count(b"\n", 0, end)
    rest = run._replace(line=line, data=run.data[end:], puzzles=run.puzzles - puzzles)
    return run._replace(data=run.data[:end], puzzles=puzzles), rest
