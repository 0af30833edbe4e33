"""Hashi: where two solutions differ, a lane gains or loses a bridge, or gets an island."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ..._core.board import Board
from ..._core.types import EMPTY, UNKNOWN, Cell, Edge, Rows
from ..._genre import Change, Repair
from .check import crossings, lanes


def _sharpen(puzzle: Board, kept: Rows, rival: Rows) -> Iterator[Change]:
    grid = puzzle.grid
    numbers = _bridge_counts(puzzle, kept)
    for (row, column), unwanted in _bridge_counts(puzzle, rival).items():
        if numbers[row, column] != unwanted:
            yield {(row, column): numbers[row, column]}  # only a ? can differ
    disputed = {end for r1, c1, r2, c2, _ in {*kept} ^ {*rival} for end in ((r1, c1), (r2, c2))}
    for r1, c1, r2, c2, bridges in kept:
        ends = ((r1, c1), (r2, c2))
        if disputed.isdisjoint(ends):
            continue
        for more in (1, -1):
            if 1 <= bridges + more <= _limit(puzzle):
                yield {(r, c): numbers[r, c] + more for r, c in ends if grid[r][c] != UNKNOWN}
        for cell in _water((r1, c1, r2, c2)):
            if not _touches_an_island(puzzle, cell):
                yield {cell: 2 * bridges}


def _alternatives(puzzle: Board, cell: Cell) -> range:
    """A new island keeps clear of the others, as it does in published puzzles."""
    is_water = puzzle.grid[cell[0]][cell[1]] == EMPTY
    if is_water and _touches_an_island(puzzle, cell):
        return range(0)
    return range(1, 4 * _limit(puzzle) + 1)


def _limit(puzzle: Board) -> int:
    return puzzle.max_bridges or 0


def _bridge_counts(_: Board, solution: Rows) -> Change:
    counts: Counter[Cell] = Counter()
    for r1, c1, r2, c2, bridges in solution:
        counts.update({(r1, c1): bridges, (r2, c2): bridges})
    return dict(counts)


def _reshape(puzzle: Board) -> Change:
    """Adds an island that joins separate groups, or one that lets two lanes cross."""
    groups = _groups(puzzle)
    if len(groups) == 1:
        for one, other in crossings(puzzle):
            return dict.fromkeys(set(_water(one)) & set(_water(other)), UNKNOWN)
        return {}
    smallest, *others = sorted(groups, key=len)
    corners = (
        (abs(r1 - r2) + abs(c1 - c2), corner)
        for r1, c1 in smallest
        for group in others
        for r2, c2 in group
        for corner in ((r1, c2), (r2, c1))
    )
    # Islands of different groups share no row or column, so each corner is water.
    _, corner = min(corners, key=lambda at: (_touches_an_island(puzzle, at[1]), at))
    return {corner: UNKNOWN}


def _cut_off(puzzle: Board) -> list[Cell]:
    """The islands that no lanes join to the main group; all of them if no group is the largest."""
    groups = sorted(_groups(puzzle), key=len)
    if len(groups) == 1:
        return [*groups[0]] if len(groups[0]) == 1 else []
    if len(groups[-1]) > len(groups[-2]):
        groups.pop()
    return sorted(island for group in groups for island in group)


def _groups(puzzle: Board) -> list[set[Cell]]:
    """The sets of islands that lanes join."""
    neighbours = defaultdict(list)
    for r1, c1, r2, c2 in lanes(puzzle):
        neighbours[r1, c1].append((r2, c2))
        neighbours[r2, c2].append((r1, c1))
    left = {(r, c) for r, row in enumerate(puzzle.grid) for c, clue in enumerate(row) if clue}
    groups = []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for island in group:
            group.extend(left.intersection(neighbours[island]))
            left.difference_update(neighbours[island])
        groups.append(set(group))
    return groups


def _water(lane: Edge) -> list[Cell]:
    r1, c1, r2, c2 = lane
    return [(r, c) for r in range(r1, r2 + 1) for c in range(c1, c2 + 1)][1:-1]


def _touches_an_island(puzzle: Board, cell: Cell) -> bool:
    row, column = cell
    grid = puzzle.grid
    around = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    return any(
        0 <= r < puzzle.height and 0 <= c < puzzle.width and grid[r][c] != EMPTY for r, c in around
    )


REPAIR = Repair(
    sharpen=_sharpen,
    clues_in=_bridge_counts,
    alternatives=_alternatives,
    reshape=_reshape,
    misplaced=_cut_off,
)
