from itertools import product

import numpy as np

from hashigane import Puzzle
from hashigane._core.symmetry import fingerprint


def orientations(grid):
    return [np.rot90(side, turns) for side in (grid, grid.T) for turns in range(4)]


def test_fingerprints_are_equal_exactly_for_turned_and_mirrored_grids():
    classes = {}
    for shape, clues in [
        ((3, 3), (0, 1)),
        ((2, 3), (0, 2, -1)),
        ((3, 2), (0, 2)),
        ((1, 6), (0, 2)),
    ]:
        for cells in product(clues, repeat=shape[0] * shape[1]):
            grid = np.reshape(cells, shape)
            least = min(turned.tolist() for turned in orientations(grid))
            classes.setdefault(str(least), set()).add(fingerprint(Puzzle("sashikazune", grid)))
    assert all(len(prints) == 1 for prints in classes.values())
    assert len(set.union(*classes.values())) == len(classes)


def test_the_genre_and_the_number_limit_count_but_the_id_does_not():
    grid = [[1, 0, 1], [0, 0, 0]]
    puzzles = [
        Puzzle("hashi", grid),
        Puzzle("sashikazune", grid),
        Puzzle("sashikazune", grid, max_numbers=3),
    ]
    assert len({fingerprint(puzzle) for puzzle in puzzles}) == 3
    assert fingerprint(Puzzle("hashi", grid, id="a")) == fingerprint(puzzles[0])
