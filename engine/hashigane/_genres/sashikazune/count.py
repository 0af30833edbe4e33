"""Counts partitions without listing them.

No block crosses a wall that every solution has. So the parts between such walls are counted apart,
each by a frontier, and their counts multiply.
"""

from collections.abc import Generator, Iterator
from functools import cache

from ..._core.board import Board
from ..._core.budget import Budget
from ..._core.types import Cell
from ..._genre import Counting, Progress
from ..._search.support import Support
from .frontier import Frontiers
from .model import SashikazuneSolver

_BEAM = 2000
# What `Support` has seen on an edge.
_ALWAYS_A_WALL, _EITHER = 0b10, 0b11


def count_partitions(board: Board, budget: Budget) -> Iterator[Progress]:
    support = Support(SashikazuneSolver(), board, enough=2, patience=1000)
    yield from support.turns(budget)
    if not support.finished:
        return

    @cache
    def frontiers(turned: bool) -> Frontiers:
        return Frontiers(board, turned, support.seen)

    def count(cells: list[Cell], *most_states: int) -> Generator[None, None, tuple[int, bool]]:
        rows, columns = map(set, zip(*cells, strict=True))
        part = frontiers(len(columns) > len(rows))
        part.begin(cells, *most_states)
        while (ways := part.advance()) is None:
            yield None
        return ways, part.is_exact

    # A narrow beam counts the small parts, and shows whether listing has a chance with the rest.
    total = at_least = int(support.solvable)
    large = []
    for cells in _open_parts(board, support.seen):
        ways, is_exact = yield from count(cells, _BEAM)
        at_least *= max(ways, 1)
        yield at_least, False
        if is_exact:
            total *= ways
        else:
            large.append(cells)
    for cells in large:
        total *= (yield from count(cells))[0]
    yield total, True


def _open_parts(board: Board, seen: bytearray) -> Iterator[list[Cell]]:
    """The cells of each part that has an edge on which solutions differ."""
    width, size = board.width, board.width * board.height
    reached = set()
    for start in (slot % size for slot, marks in enumerate(seen) if marks == _EITHER):
        if start in reached:
            continue
        reached.add(start)
        part = [start]
        for cell in part:
            for is_inside, other, slot in (
                (cell % width, cell - 1, cell - 1),
                ((cell + 1) % width, cell + 1, cell),
                (cell >= width, cell - width, size + cell - width),
                (cell + width < size, cell + width, size + cell),
            ):
                if is_inside and other not in reached and seen[slot] != _ALWAYS_A_WALL:
                    reached.add(other)
                    part.append(other)
        yield [divmod(cell, width) for cell in part]


# With this share, a count that listing would finish takes at most 1 + 1 / 0.75 times as long.
COUNTING = Counting(count_partitions, listing_share=0.75)
