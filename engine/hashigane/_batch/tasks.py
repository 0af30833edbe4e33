"""A task of a batch is a list of pieces of input. Here they are gathered and shared out."""

import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from queue import Empty, Queue
from threading import Thread

from .._formats.pieces import Piece
from .._formats.splitting.runs import cut

Task = list[Piece]

# About what a piece costs besides its bytes, in time and in memory.
_BYTES_PER_PIECE = 1024
_SECONDS_TO_GATHER = 0.2
_PIECES_READ_AHEAD = 8
_MOST_PARTS = 16


def gather(pieces: Iterable[Piece], task_bytes: int) -> Iterator[Task]:
    """Tasks of at least so many bytes, or smaller where the input is slow to come."""
    if not task_bytes:
        yield from ([piece] for piece in pieces)
        return
    # A pipe may stall at any piece, and those before it must not wait with it.
    arrivals: Queue[Piece | BaseException | None] = Queue(_PIECES_READ_AHEAD)
    Thread(target=_read_ahead, args=(pieces, arrivals), daemon=True).start()
    task: Task = []
    weight, deadline = 0, 0.0
    while True:
        try:
            arrival = arrivals.get(timeout=max(deadline - time.monotonic(), 0) if task else None)
        except Empty:
            weight = task_bytes
        else:
            if not isinstance(arrival, Piece):
                break
            deadline = deadline if task else time.monotonic() + _SECONDS_TO_GATHER
            task.append(arrival)
            weight += len(arrival.data) + _BYTES_PER_PIECE
        if weight >= task_bytes:
            yield task
            task, weight = [], 0
    if task:
        yield task
    if arrival:
        raise arrival


def _read_ahead(pieces: Iterable[Piece], arrivals: Queue[Piece | BaseException | None]) -> None:
    try:
        for piece in pieces:
            arrivals.put(piece)
    except BaseException as error:
        arrivals.put(error)
    else:
        arrivals.put(None)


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
            piece, rest = cut(piece, puzzles)
            pending.append(rest)
        task.append(piece)
        puzzles -= piece.puzzles
    return task
