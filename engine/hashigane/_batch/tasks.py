"""A task of `validate` is a list of pieces of input. Here they are gathered and shared out."""

import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from .._formats.pieces import Piece

Task = list[Piece]

# About what a piece costs besides its bytes, in time and in memory.
_BYTES_PER_PIECE = 1024
_SECONDS_TO_GATHER = 0.2
_MOST_PARTS = 16


def gather(pieces: Iterable[Piece], task_bytes: int) -> Iterator[Task]:
    """Tasks of at least so many bytes, or smaller where the input is slow to come."""
    task: Task = []
    weight, started = 0, time.monotonic()
    for piece in pieces:
        task.append(piece)
        weight += len(piece.data) + _BYTES_PER_PIECE
        if weight >= task_bytes or time.monotonic() - started > _SECONDS_TO_GATHER:
            yield task
            task, weight, started = [], 0, time.monotonic()
    if task:
        yield task


def share_out(pieces: Sequence[Piece]) -> list[Task]:
    """The first puzzle, on which time ran out, by itself, and the rest in even parts."""
    total = sum(piece.puzzles for piece in pieces)
    parts = min(_MOST_PARTS, total - 1)
    ends = [1, *(1 + (total - 1) * part // parts for part in range(1, parts + 1))]
    pending = list(reversed(pieces))
    return [_take(pending, end - start) for start, end in pairwise([0, *ends])]


def _take(pending: list[Piece], puzzles: int) -> Task:
    """Takes so many puzzles off a stack of pieces."""
    task = []
    while puzzles:
        piece = pending.pop()
        if piece.puzzles > puzzles:
            rest = piece.data.split(b"\n", puzzles)[-1]
            pending.append(lines_from(piece, len(piece.data) - len(rest), piece.line + puzzles))
            piece = piece._replace(data=piece.data[: -len(rest)], puzzles=puzzles)
        task.append(piece)
        puzzles -= piece.puzzles
    return task


def lines_from(piece: Piece, offset: int, line: int) -> Piece:
    """The rest of a piece, from the line with this offset and number."""
    puzzles = piece.puzzles - (line - piece.line)
    return piece._replace(line=line, data=piece.data[offset:], puzzles=puzzles)
