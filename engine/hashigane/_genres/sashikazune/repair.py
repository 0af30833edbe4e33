"""Sashikazune: a solution is ruled out by a number that only the other solution bears out."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from statistics import mode

from ..._core.board import Board
from ..._core.types import EMPTY, Cell, Rows
from ..._genre import Change, Repair

_Block = frozenset[Cell]
# The numbers that are tried on a cell to break up twins. Larger ones rarely fit.
_BREAKERS = (1, 2, 3, 4)


def _sharpen(puzzle: Board, kept: Rows, rival: Rows) -> Iterator[Change]:
    grid, limit = puzzle.grid, puzzle.max_numbers
    own, others = _blocks(kept) - _blocks(rival), _blocks(rival) - _blocks(kept)
    unwanted = {cell: n for block in others for cell, n in _distances(block).items()}
    full = {cell for block in others if len(_numbered(puzzle, block)) == limit for cell in block}
    for block in own:
        numbered = _numbered(puzzle, block)
        for cell, wanted in _distances(block).items():
            clue = grid[cell[0]][cell[1]]
            if clue == EMPTY and len(numbered) == limit:
                if wanted != unwanted[cell]:
                    yield from ({other: EMPTY, cell: wanted} for other in numbered)
            elif wanted != unwanted[cell] or (clue == EMPTY and cell in full):
                yield {cell: wanted}


def _shake(puzzle: Board, one: Rows, other: Rows) -> Iterator[Change]:
    """Twins give every cell the same distance, so only a number that neither allows parts them."""
    disputed = _blocks(one) - _blocks(other)
    for block in disputed:
        numbered = _numbered(puzzle, block)
        for cell, distance in _distances(block).items():
            for number in (number for number in _BREAKERS if number != distance):
                yield {cell: number}
                yield from ({erased: EMPTY, cell: number} for erased in numbered)
                yield {**dict.fromkeys(numbered, EMPTY), cell: number}


def _alternatives(puzzle: Board, _: Cell) -> range:
    return range(1, max(puzzle.width, puzzle.height) + 1)


def _clues_in(_: Board, solution: Rows) -> Change:
    return {cell: n for block in _blocks(solution) for cell, n in _distances(block).items()}


def _numbered(puzzle: Board, block: _Block) -> list[Cell]:
    return [(r, c) for r, c in sorted(block) if puzzle.grid[r][c] != EMPTY]


def _distances(block: _Block) -> Change:
    bend_row = mode(row for row, _ in block)
    bend_column = mode(column for _, column in block)
    return {(r, c): abs(r - bend_row) + abs(c - bend_column) + 1 for r, c in block}


# Each of a few solutions is compared with all the others.
@lru_cache(maxsize=12)
def _blocks(solution: Rows) -> frozenset[_Block]:
    blocks = defaultdict(list)
    for r, row in enumerate(solution):
        for c, block in enumerate(row):
            blocks[block].append((r, c))
    return frozenset(map(frozenset, blocks.values()))


REPAIR = Repair(sharpen=_sharpen, clues_in=_clues_in, alternatives=_alternatives, shake=_shake)
