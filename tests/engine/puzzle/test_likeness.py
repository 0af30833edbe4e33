from hashigane import Puzzle
from hashigane._puzzle.likeness import near_fingerprint

GRID = [[3, 0, 2], [0, 0, 0], [1, 0, 0]]
SPREAD_AND_TURNED = [[0, 0, 0, 0, 0], [0, 1, 0, 0, 3], [0, 0, 0, 0, 2]]


def is_near(genre, one, other, **limits):
    return near_fingerprint(Puzzle(genre, one)) == near_fingerprint(Puzzle(genre, other, **limits))


def test_empty_rows_and_columns_mean_nothing_in_hashi_alone():
    assert is_near("hashi", GRID, SPREAD_AND_TURNED)
    assert not is_near("sashikazune", GRID, SPREAD_AND_TURNED)
    assert is_near("sashikazune", GRID, GRID[::-1])


def test_other_numbers_places_or_limits_make_another_puzzle():
    assert not is_near("hashi", GRID, [[3, 0, 2], [0, 0, 0], [2, 0, 0]])
    assert not is_near("hashi", GRID, [[3, 0, 2], [0, 0, 0], [0, 1, 0]])
    assert not is_near("hashi", GRID, GRID, max_bridges=3)
