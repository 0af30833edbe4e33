"""The clues of an unsolvable puzzle that cannot hold together: a minimal unsatisfiable subset.

Clues are weakened for as long as the puzzle stays unsolvable. There are many such sets, and the way
to one may lead through proofs that take minutes where the way to another has none. So a hard
trial is put off, and several orders of the clues race each other.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from .._core.budget import Budget
from .._core.types import EMPTY, Cell
from .._puzzle.puzzle import Puzzle, genre_of
from .variants import Variants

_FIRST_WORK = 8
_MOST_WORK = 1 << 60
# The first order gives the most compact conflict, so it has so much work before the others begin.
_HEAD_START = 300


def conflict(
    puzzle: Puzzle, budget: Budget, near: Sequence[Cell] = (), needed: Collection[Cell] = ()
) -> tuple[tuple[Cell, ...], bool]:
    """For an unsolvable puzzle, clues that stay unsolvable when all others say the least they can.

    Also whether there was time to prove that none of them can be spared. Of several such sets, it
    prefers one among the cells `near` and the clues that they see. `needed` are clues that are
    known to be in every one.
    """
    weakest = genre_of(puzzle).weakest_clue
    clues = [cell for cell, clue in clues_of(puzzle).items() if clue != weakest]
    variants = Variants(puzzle, budget)
    dropped: dict[Cell, int] = {}
    if near and not budget.is_spent():
        far = [cell for cell in clues if not any(_sees(puzzle, each, cell) for each in near)]
        if variants.is_solvable(dict.fromkeys(far, weakest), _HEAD_START) is False:
            dropped = dict.fromkeys(far, weakest)
    suspects = [cell for cell in clues if cell not in dropped and cell not in needed]
    racers = [
        _Narrowing(variants, weakest, order, dropped, _HEAD_START * bool(number))
        for number, order in enumerate(_orders(suspects, [*near, *needed]))
    ]
    while all(racer.untried for racer in racers) and not budget.is_spent():
        min(racers, key=lambda racer: racer.work_done).step()
    best = min(racers, key=lambda racer: (bool(racer.untried), -len(racer.dropped)))
    return tuple(cell for cell in clues if cell not in best.dropped), not best.untried


def clues_of(puzzle: Puzzle) -> dict[Cell, int]:
    rows = enumerate(puzzle.grid)
    return {(r, c): clue for r, row in rows for c, clue in enumerate(row) if clue != EMPTY}


def _sees(puzzle: Puzzle, one: Cell, other: Cell) -> bool:
    """Whether two cells are the same, or share a row or a column with no clue between them."""
    (top, left), (bottom, right) = sorted((one, other))
    if top == bottom:
        return not any(puzzle.grid[top][left + 1 : right])
    return left == right and not any(row[left] for row in puzzle.grid[top + 1 : bottom])


def _orders(cells: list[Cell], trouble: list[Cell]) -> Iterator[list[Cell]]:
    """From afar toward the trouble, the reverse, and from each corner of the board."""
    if trouble:
        row, column = (sum(axis) / len(trouble) for axis in zip(*trouble, strict=True))
        outward = sorted(cells, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column))
        yield from (outward[::-1], outward)
    for down, across in product((1, -1), repeat=2):
        yield sorted(cells, key=lambda cell: down * cell[0] + across * cell[1])


class _Narrowing:
    """Drops ever shorter runs of clues in one order, and then gives single ones ever more work."""

    def __init__(
        self,
        variants: Variants,
        weakest: int,
        order: list[Cell],
        dropped: dict[Cell, int],
        handicap: int,
    ) -> None:
        self.untried = dict.fromkeys(order, weakest)
        self.dropped = dict(dropped)
        self.work_done = handicap
        self._variants = variants
        self._trials = self._plan()

    def step(self) -> None:
        cells, work = next(self._trials)
        run = {cell: self.untried[cell] for cell in cells}
        before = self._variants.work_done
        is_solvable = self._variants.is_solvable(self.dropped | run, work)
        self.work_done += self._variants.work_done - before
        if is_solvable is False:
            self.dropped |= run
        if is_solvable is False or (is_solvable and len(run) == 1):
            for cell in cells:
                del self.untried[cell]

    def _plan(self) -> Iterator[tuple[list[Cell], int]]:
        length, work = len(self.untried), _FIRST_WORK
        while True:
            cells = list(self.untried)
            for start in range(0, len(cells), length):
                yield cells[start : start + length], work
            if length == 1:
                work = min(4 * work, _MOST_WORK)
            length = (min(length, len(self.untried)) + 1) // 2
