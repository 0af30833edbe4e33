import numpy as np
import pytest

import hashigane as hg
from hashigane._puzzle import marks_of_solution

GRIDS = np.array([[[3, 0, 2], [0, 0, 0], [1, 0, 0]], [[3, 0, 3], [0, 0, 0], [3, 0, 3]]])
BLANK = hg.Puzzle("sashikazune", [[0, 0, 0], [0, 0, 0]])


@pytest.mark.parametrize("dtype", [np.uint8, np.int64, np.float32])
def test_a_stack_of_grids_is_solved_as_its_puzzles_are(dtype):
    puzzles = [hg.Puzzle("hashi", grid) for grid in GRIDS]
    assert hg.solve_many(GRIDS.astype(dtype), genre="hashi") == hg.solve_many(puzzles)


def test_the_limits_reach_every_grid():
    stack = np.array([[[3, 0, 3]]])
    assert hg.solve_many(stack, genre="hashi")[0].verdict == "unsolvable"
    assert hg.solve_many(stack, genre="hashi", max_bridges=3)[0].verdict == "unique"


def test_results_become_arrays_of_a_fixed_shape():
    stack = np.concatenate([GRIDS, [[[1, 0, 2], [0, 0, 0], [0, 0, 0]]]])
    found = hg.arrays(hg.solve_many(stack, genre="hashi"))
    assert found["verdict"].tolist() == ["unique", "multiple", "unsolvable"]
    assert np.array_equal(found["grid"], stack)
    assert found["solution"].shape == (3, 2, 3, 3)
    assert found["solution"][0, :, 0, 0].tolist() == [2, 1]
    assert found["solution"].sum(axis=(1, 2, 3)).tolist() == [3, 6, 0]


def test_a_sashikazune_solution_is_its_walls():
    puzzle = hg.Puzzle("sashikazune", [[1, 0, 0], [0, 0, 0]])
    result = hg.solve(puzzle)
    (walls,) = hg.arrays([result])["solution"]
    assert walls.tolist() == [[[0, 1, 0], [1, 0, 0]], [[0, 1, 0], [0, 0, 0]]]
    assert walls.tobytes() == marks_of_solution(puzzle, result.solution)


@pytest.mark.parametrize("name", ["hashi-030", "sashi-030"])
def test_check_judges_the_planes_that_arrays_gives(name):
    (puzzle,) = hg.read(name)
    (planes,) = hg.arrays([hg.solve(puzzle)])["solution"]
    assert hg.check(puzzle, solution=planes).solved
    assert hg.check(puzzle, planes.astype(float)).solved
    planes[tuple(np.argwhere(planes)[0])] -= 1
    assert not hg.check(puzzle, solution=planes).solved


@pytest.mark.parametrize("place", [(0, 0, 1), (0, 0, 2), (1, 0, 0)])
def test_a_mark_in_the_planes_where_there_is_no_lane_is_a_fault(place):
    planes = np.array([[[1, 0, 0]], [[0, 0, 0]]])
    planes[place] = 1
    (fault,) = hg.check(hg.Puzzle("hashi", [[1, 0, 1]]), planes).faults
    assert fault.rule == "not-a-lane"


def test_puzzles_and_data_frames_serve_as_grids():
    puzzle = hg.parse(pytest.importorskip("pandas").DataFrame(GRIDS[0]), genre="hashi")
    assert hg.solve_many([puzzle, GRIDS[1]], genre="hashi") == hg.solve_many(GRIDS, genre="hashi")


def test_an_empty_stack_gives_empty_arrays():
    assert hg.arrays(hg.solve_many(GRIDS[:0], genre="hashi"))["verdict"].shape == (0,)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: hg.solve_many(GRIDS), "give genre="),
        (lambda: hg.solve_many(GRIDS[0], genre="hashi"), r"\(N, H, W\), not \(3, 3\)"),
        (lambda: hg.solve_many(GRIDS * [[[1]], [[9]]], genre="hashi"), "grid 1: the clue"),
        (lambda: hg.solve_many([], max_bridges=3), "its own limits"),
        (lambda: hg.arrays(hg.solve_many([[[1, 1]], [[1], [1]]], genre="hashi")), "differ in size"),
        (lambda: hg.arrays(GRIDS), "list of results"),
        (lambda: hg.check(BLANK, np.zeros((2, 3, 2))), r"\(2, 3, 2\), not \(2, 2, 3\)"),
        (lambda: hg.check(BLANK, np.full((2, 2, 3), 0.5)), "holds 0.5 at"),
        (lambda: hg.check(BLANK, np.full((2, 2, 3), 2)), "no number of walls"),
        (lambda: hg.check(BLANK, np.ones((2, 2, 3), bool)), "wall"),
    ],
)
def test_what_does_not_fit_is_refused(call, words):
    with pytest.raises(hg.HashiganeError, match=words):
        call()
