"""Boards with a short proof, which a search can miss for good. Work is counted in conflicts."""

import random

import numpy as np
import pytest

import hashigane as hg
from bench.boards import build
from bench.boards.slips import cliffs, smudge
from tests import corpus, oracle
from tests.boards import images, record_of

FEW = 1500


def most_conflicts(grid, verdict="unsolvable", limit=2):
    puzzles = [hg.Puzzle("hashi", image, max_bridges=limit) for image in images(grid)]
    results = hg.solve_many(puzzles, timeout=60)
    assert {result.verdict for result in results} == {verdict}
    return max(result.conflicts for result in results)


def odd_square(side):
    """Packed, with an odd sum if its last corner takes two bridges from outside."""
    square = np.full((side, side), 4)
    square[0, 0] = square[0, -1] = square[-1, 0] = square[2, 2] = 3
    square[0, 1], square[-1, -1] = 0, 5
    return square


def two_squares(side, link):
    """Two odd squares that hang together only by one island."""
    grid = np.zeros((2 * side, 2 * side), int)
    grid[:side, :side] = odd_square(side)
    grid[side:, side:] = odd_square(side)[::-1, ::-1]
    grid[side - 1, side] = link
    return grid


def test_a_hard_region_does_not_hide_a_plain_contradiction_in_another():
    for puzzle in cliffs():
        assert most_conflicts(puzzle.grid) < FEW, puzzle.id
    assert oracle.verdict(record_of(next(cliffs()))) == "unsolvable"


@corpus.needs_corpus
def test_the_hard_slips_of_the_corpus_fall_in_every_orientation():
    for puzzle in hg.read(corpus.CORPUS / "hashi" / "hard-slips.jsonl"):
        assert most_conflicts(puzzle.grid) < FEW


@pytest.mark.parametrize("side", [12, 40])
def test_two_odd_parts_fall_to_parity(side):
    assert most_conflicts(two_squares(side, 4).tolist()) < FEW * side // 12


def test_parity_decides_a_lane_that_alone_holds_two_parts_together():
    # The link has to give each square one bridge, which leaves a sum that it cannot use.
    grid = two_squares(12, 2)
    grid[0, 0] = grid[-1, -1] = 2
    assert most_conflicts(grid.tolist()) < FEW


def test_parity_is_applied_to_the_parts_that_a_choice_leaves():
    # Two squares share a corner, which has to give one bridge to each. Neither can use it.
    side = 12
    square = odd_square(side)
    square[2, 2], square[-1, -1] = 5, 2
    grid = np.zeros((2 * side - 1, 2 * side - 1), int)
    grid[:side, :side], grid[side - 1 :, side - 1 :] = square, square[::-1, ::-1]
    assert most_conflicts(grid.tolist()) < 2 * FEW


@corpus.needs_corpus
@pytest.mark.parametrize("limit", [3, 4])
def test_the_flow_is_applied_to_what_a_choice_leaves(limit):
    grid = corpus.puzzles("hashi-mistyped")[247].grid
    assert most_conflicts(grid, limit=limit) < 2 * FEW


def test_too_few_bridges_to_join_the_islands_are_counted():
    grid = np.full((20, 20), 2)
    grid[::19, ::19] = 1
    assert most_conflicts(grid.tolist()) < FEW


@pytest.mark.parametrize(("side", "verdict"), [(10, "unsolvable"), (12, "multiple")])
def test_the_blocks_that_the_numbers_need_are_counted(side, verdict):
    result = hg.solve(hg.Puzzle("sashikazune", [[-1] * side] * side, max_numbers=3), timeout=60)
    assert (result.verdict, result.conflicts < FEW) == (verdict, True)
    if verdict == "unsolvable":
        assert "at least 34 blocks, but 100 cells have room for only 33" in result.message


@pytest.mark.parametrize("limit", [2, 3])
def test_a_question_mark_is_given_its_parity_at_once(limit):
    for seed in range(25):
        grid = np.array(build("hashi", "dense", 22, seed).grid)
        smudge(grid, random.Random(seed))
        assert most_conflicts(grid.tolist(), "multiple", limit) < FEW, seed


def test_neither_parity_nor_the_flow_refutes_a_board_that_has_a_solution():
    rng, long_searches = random.Random(0), 0
    for seed in range(12):
        grid = np.array(build("hashi", "dense", 45, seed).grid)
        grid.flat[rng.sample(list(np.flatnonzero(grid)), seed % 3)] = -1
        limit = 3 if seed % 4 == 3 else 2
        results = hg.solve_many(hg.Puzzle("hashi", g, max_bridges=limit) for g in images(grid))
        assert {result.verdict for result in results} == {"multiple"}
        long_searches += sum(result.conflicts > 300 for result in results)
    assert long_searches >= 3, "they are consulted only after two restarts"
