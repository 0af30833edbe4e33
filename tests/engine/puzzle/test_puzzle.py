import pickle

import numpy as np
import pytest

import hashigane as hg

GRID = ((3, 0, 0, 2), (0, 0, 0, 0), (-1, 0, 0, 0))


@pytest.mark.parametrize("dtype", ["int8", ">i4", "int64", "float32", "object"])
def test_arrays_go_in_and_come_out(dtype):
    puzzle = hg.Puzzle("Hashi", np.asfortranarray(GRID, dtype))
    assert (puzzle.genre, puzzle.width, puzzle.height, puzzle.grid) == ("hashi", 4, 3, GRID)
    assert np.array_equal(np.asarray(puzzle), GRID)


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_a_matrix_is_a_grid():
    assert hg.Puzzle("hashi", np.matrix(GRID)).grid == GRID


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ([[0, 0]], "no islands"),
        ([[9, 1]], r"\(0, 0\) is 9"),
        ([[1, -2]], r"\(0, 1\) is -2"),
        ([[1, 1.5]], "1.5, not a whole number"),
        ([[1, True]], "True, not a whole number"),
        ([[1, float("nan")]], "not a whole number"),
        ([[1, None]], "is null, not a whole number"),
        ([[1, np.timedelta64(1, "s")]], "is timedelta64, not a whole number"),
        ([[1, 1], [1]], "ragged"),
        ([[]], "no cells"),
        ([1, 1], "not a list"),
        ("11", "list of rows"),
        (np.broadcast_to(1, (2, 2, 10**12)), "two dimensions"),
        (np.broadcast_to(1, (10**6, 10**6)), "the limit is 256"),
        ([[1] * 257], "the limit is 256"),
    ],
)
def test_what_is_no_grid_is_refused_with_its_cause(grid, cause):
    with pytest.raises(hg.InvalidPuzzleError, match=cause):
        hg.Puzzle("hashi", grid)


def test_a_puzzle_is_its_genre_grid_and_limit():
    puzzle = hg.Puzzle("sashikazune", GRID, id="a")
    assert puzzle in {hg.Puzzle("sashikazune", GRID, id="b", max_numbers=2)}
    assert puzzle != hg.Puzzle("sashikazune", GRID, max_numbers=3)
    assert puzzle != hg.Puzzle("hashi", GRID)


def test_pickling_keeps_the_whole_record():
    puzzle = hg.Puzzle(
        "sashikazune", [[10**30, 0]], id="a", grade="hard", position={"walls": [[0, 0, 0, 1]]}
    )
    copy = pickle.loads(pickle.dumps(puzzle))
    assert (copy.grid, copy.id, copy.grade) == (((10**30, 0),), "a", hg.Grade.HARD)
    assert copy.position == {"walls": ((0, 0, 0, 1),)}
