"""Sashikazune boards: a patchwork of small tilings first, and the clues from it."""

from functools import cache
from itertools import pairwise, product
from random import Random

import numpy as np

_STEPS = ((0, 1), (0, -1), (1, 0), (-1, 0))  # opposite ways are neighbours here
_BEND = len(_STEPS)
_TILINGS_OF_EACH_SIZE = 60


def sparse(side, random):
    return _board(side, random, lambda block: random.sample(block, random.random() < 0.25))


def dense(side, random):
    return _board(side, random, lambda block: random.sample(block, 2))


def proper(side, random):
    """Numbers the tips of every block, and re-tiles the patches that propagation leaves open."""
    grid = np.zeros((side, side), int)
    patches = unsettled = _patches(side, random)
    while unsettled:
        for patch in unsettled:
            _fill(grid[patch], random, _tips)
        undecided = _propagate(grid).sum(axis=0) > 1
        unsettled = [patch for patch in patches if undecided[patch].any()]
    return grid


def _board(side, random, numbered):
    grid = np.zeros((side, side), int)
    for patch in _patches(side, random):
        _fill(grid[patch], random, numbered)
    return grid


def _patches(side, random):
    def cuts():
        at = [0]
        while side - at[-1] > 7:
            at.append(at[-1] + random.randint(4, min(7, side - at[-1] - 4)))
        return [slice(*ends) for ends in pairwise([*at, side])]

    return [(rows, columns) for rows in cuts() for columns in cuts()]


def _fill(patch, random, numbered):
    patch[:] = 0
    turned = patch[:: random.choice((1, -1)), :: random.choice((1, -1))]
    for block in _tiling(*patch.shape, random.randrange(_TILINGS_OF_EACH_SIZE)):
        bend_row, bend_column = block[0]
        for row, column in numbered(block):
            turned[row, column] = 1 + abs(row - bend_row) + abs(column - bend_column)


def _tips(block):
    return block[1], block[-1]


@cache
def _tiling(height, width, seed):
    """Blocks as lists of cells: the bend, one arm from its tip, then the other arm to its tip."""
    random = Random(seed)

    @cache  # Many ways lead to the same dead end.
    def tile(free):
        if not free:
            return ()
        blocks = [block for block in _blocks_from(*min(free)) if free.issuperset(block)]
        for block in random.sample(blocks, len(blocks)):
            if (rest := tile(free.difference(block))) is not None:
                return (block, *rest)
        return None

    return tile(frozenset(product(range(height), range(width))))


@cache
def _blocks_from(row, column):
    """The blocks whose first cell in reading order is this one."""
    blocks = []
    for across, down in product(range(1, 5), repeat=2):
        for bend, sideways, upright in (
            ((row, column), 1, 1),
            ((row, column + across), -1, 1),
            ((row + down, column), 1, -1),
            ((row + down, column), -1, -1),
        ):
            level = [(bend[0], bend[1] + sideways * step) for step in range(across, 0, -1)]
            plumb = [(bend[0] + upright * step, bend[1]) for step in range(1, down + 1)]
            blocks.append([bend, *level, *plumb])
    return blocks


def _propagate(grid):
    """For each role, the cells that may have it: pointing one of four ways, or being a bend."""
    may = np.ones((_BEND + 1, *grid.shape), bool)
    may[_BEND] = grid == 0
    numbers = {int(number): grid == number for number in np.unique(grid) if number}
    left = None
    while left != (left := may.sum()):
        sure = may & (may.sum(axis=0) == 1)
        for way in range(_BEND):
            back = way ^ 1
            may[way] &= _ahead(may[way] | may[_BEND], way) & ~_ahead(sure[back], way, 2)
            may[_BEND] &= _ahead(may[back], way) | _ahead(may[way], back)
            _restrict(may, _ahead(sure[way], back), way, _BEND)
            _restrict(may, _ahead(sure[_BEND] & ~_ahead(may[back], way), way), way)
            for number, cells in numbers.items():
                for step, role in enumerate([way] * (number - 2) + [_BEND], 1):
                    may[way] &= ~cells | _ahead(may[role], way, step)
                    _restrict(may, _ahead(cells & sure[way], back, step), role)
    return may


def _restrict(may, cells, *roles):
    for role in set(range(_BEND + 1)).difference(roles):
        may[role] &= ~cells


def _ahead(plane, way, steps=1):
    """What each cell sees `steps` cells away; beyond the frame, nothing."""
    down, across = (steps * part for part in _STEPS[way])

    def kept(shift):
        return slice(shift, None) if shift >= 0 else slice(shift)

    seen = np.zeros_like(plane)
    seen[kept(-down), kept(-across)] = plane[kept(down), kept(across)]
    return seen
