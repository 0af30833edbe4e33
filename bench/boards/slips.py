"""The slips that people make in copying a puzzle. Each changes a NumPy grid in place."""

from random import Random

import numpy as np

from bench.boards import build
from hashigane import Puzzle


def _clue(grid, random):
    return divmod(random.choice(np.flatnonzero(grid)), grid.shape[1])


def typo(grid, random, highest):
    cell = _clue(grid, random)
    number = random.choice((grid[cell] - 1, grid[cell] + 1, random.randint(1, highest)))
    grid[cell] = min(max(number, 1), highest)


def swap(grid, random, _highest):
    """Two numbers change places; as often as not, they follow each other."""
    cells = np.flatnonzero(grid)
    index = random.randrange(len(cells))
    first, second = cells[index], random.choice((cells[index - 1], random.choice(cells)))
    grid.flat[first], grid.flat[second] = grid.flat[second], grid.flat[first]


def omission(grid, random, _highest):
    if np.count_nonzero(grid) > 1:
        grid[_clue(grid, random)] = 0


def shift(grid, random, _highest):
    """A row, or the rest of it from some clue on, moves by one cell."""
    row, column = _clue(grid, random)
    part = grid[row, random.choice((0, column)) :]
    part[:] = np.roll(part, random.choice((1, -1)))


def smudge(grid, random):
    """A number cannot be read, and is copied as ?."""
    grid[_clue(grid, random)] = -1


SLIPS = (typo, typo, swap, omission, shift)


def with_slips(grid, random, highest):
    """A copy with one slip or two."""
    grid = np.array(grid)
    for _ in range(random.choice((1, 2))):
        random.choice(SLIPS)(grid, random, highest)
    return grid


# Side, seed, slip and turn: boards without a solution on which a search that stays in one region
# takes seconds or more, though the proof is short.
CLIFFS = (
    (25, 174, 52, 0),
    (30, 19, 23, 3),
    (30, 27, 3, 3),
    (30, 75, 76, 2),
    (30, 161, 19, 1),
    (30, 211, 61, 0),
    (30, 323, 74, 2),
    (30, 327, 23, 3),
    (30, 375, 42, 0),
    (30, 377, 3, 0),
    (30, 397, 25, 4),
)


def turned(grid, turn):
    """One of the eight rotations and reflections."""
    return np.rot90(grid.T if turn >= 4 else grid, turn)


def cliffs():
    for side, seed, slip, turn in CLIFFS:
        grid = with_slips(build("hashi", "dense", side, seed).grid, Random(f"{seed} {slip}"), 8)
        yield Puzzle("hashi", turned(grid, turn), id=f"hashi-cliff-{side}-{seed}")
