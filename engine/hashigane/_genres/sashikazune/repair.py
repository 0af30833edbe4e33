"""Sashikazune: a solution is ruled out by a number that only the other solution bears out."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import mode

from ..._puzzle import Puzzle
from ..._repair import Change, Repair
from ..._terms import EMPTY, UNKNOWN, Cell, Rows


def _sharpen(puzzle: Puzzle, kept: Rows, rival: Rows) -> Iterator[Change]:
    grid = puzzle.grid
    wanted, unwanted = _distances(puzzle, kept), _distances(puzzle, rival)
    for block in _blocks(kept):
        numbered = [(r, c) for r, c in block if grid[r][c] != EMPTY]
        for cell in block:
            if wanted[cell] == unwanted[cell]:
                continue
            if grid[cell[0]][cell[1]] == UNKNOWN or len(numbered) != puzzle.max_numbers:
                yield {cell: wanted[cell]}
            else:
                yield from ({other: EMPTY, cell: wanted[cell]} for other in numbered)


def _distances(_: Puzzle, solution: Rows) -> Change:
    distances = {}
    for block in _blocks(solution):
        bend_row = mode(row for row, _ in block)
        bend_column = mode(column for _, column in block)
        for row, column in block:
            distances[row, column] = abs(row - bend_row) + abs(column - bend_column) + 1
    return distances


def _blocks(solution: Rows) -> list[list[Cell]]:
    blocks = defaultdict(list)
    for r, row in enumerate(solution):
        for c, block in enumerate(row):
            blocks[block].append((r, c))
    return list(blocks.values())


# A grid that cannot be cut into Ls even when blank needs another size, not other clues.
REPAIR = Repair(sharpen=_sharpen, clues_in=_distances, reshape=lambda _: {})
