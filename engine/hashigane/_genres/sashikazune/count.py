"""Counts partitions without listing them.

No block crosses a wall that every solution has. So the parts between such walls are counted apart,
each by a frontier, and their counts multiply.
"""

from collections.abc import Generator, Iterable, Iterator
from math import inf

from ..._core.board import Board
from ..._core.budget import Budget
from ..._core.types import Cell
from ..._genre import Counting, Progress
from ..._search.support import Support
from .frontier import Frontiers
from .model import SashikazuneSolver

# What `Support` has seen on an edge.
_ALWAYS_A_WALL, _EITHER = 0b10, 0b11
_CONFLICTS_AN_EDGE = 1000
_FEW_STATES = 10_000
_BAND_ROWS = 6
_BOUND_ENOUGH = 10**12


class _Parts:
    """The parts of a board between certain walls, in which solutions differ."""

    def __init__(self, board: Board, seen: bytearray) -> None:
        self._board, self._seen = board, seen
        self._frontiers: dict[bool, Frontiers] = {}

    def __iter__(self) -> Iterator[list[Cell]]:
        varying = (slot for slot, marks in enumerate(self._seen) if marks == _EITHER)
        walls = bytes(marks == _ALWAYS_A_WALL for marks in self._seen)
        for region in _regions(self._board, walls, varying):
            yield [divmod(cell, self._board.width) for cell in region]

    def count(self, cells: list[Cell], most_states: float = inf) -> Generator[None, None, int]:
        """0 if it takes more states than that."""
        rows, columns = map(set, zip(*cells, strict=True))
        turned = len(columns) > len(rows)
        if turned not in self._frontiers:
            self._frontiers[turned] = Frontiers(self._board, turned, self._seen)
        frontiers = self._frontiers[turned]
        frontiers.begin(cells)
        while (ways := frontiers.advance()) is None and frontiers.states <= most_states:
            yield None
        return ways or 0


def count_partitions(board: Board, budget: Budget) -> Iterator[Progress]:
    support = Support(SashikazuneSolver(), board, enough=2, patience=_CONFLICTS_AN_EDGE)
    yield from support.turns(budget)
    if not support.finished:
        return
    parts, total, large = _Parts(board, support.seen), int(support.solvable), []
    for cells in parts:
        if ways := (yield from parts.count(cells, _FEW_STATES)):
            total *= ways
            yield total, False
        else:
            large.append(cells)
    if large:
        yield from _lower_bounds(board, support)
    for cells in large:
        total *= yield from parts.count(cells)
    yield total, True


def _lower_bounds(board: Board, support: Support) -> Iterator[Progress]:
    """They show early that listing has no chance.

    The blocks of one solution are sorted into bands, and the bands walled off from each other.
    That leaves only some of the solutions, but in narrow parts.
    """
    width, size = board.width, board.width * board.height
    bands = [0] * size
    for block in _regions(board, support.marks, range(size)):
        band = sorted(block)[len(block) // 2] // width // _BAND_ROWS
        for cell in block:
            bands[cell] = band
    seen = support.seen.copy()
    for slots, step in (0, 1), (size, width):
        for cell in range(size - step):
            if bands[cell] != bands[cell + step]:
                seen[slots + cell] = _ALWAYS_A_WALL
    parts, at_least = _Parts(board, seen), 1
    for cells in parts:
        at_least *= (yield from parts.count(cells, _FEW_STATES)) or 1
        yield at_least, False
        if at_least > _BOUND_ENOUGH:
            break


def _regions(board: Board, walls: bytes | bytearray, slots: Iterable[int]) -> Iterator[list[int]]:
    """The cells of each region that holds one of these slots."""
    width, size = board.width, board.width * board.height
    reached = set()
    for start in (slot % size for slot in slots):
        if start in reached:
            continue
        reached.add(start)
        region = [start]
        for cell in region:
            for is_inside, other, slot in (
                (cell % width, cell - 1, cell - 1),
                ((cell + 1) % width, cell + 1, cell),
                (cell >= width, cell - width, size + cell - width),
                (cell + width < size, cell + width, size + cell),
            ):
                if is_inside and other not in reached and not walls[slot]:
                    reached.add(other)
                    region.append(other)
        yield region


# With this share, a count that listing would finish takes at most 1 + 1 / 0.75 times as long.
COUNTING = Counting(count_partitions, listing_share=0.75)
