"""Counting solutions, by merging frontiers and by listing them."""

from functools import partial
from itertools import product
from math import inf
from random import Random
from statistics import median

import pytest

from bench.boards import build
from bench.figures import best_time, timed
from hashigane import Puzzle, count, generate
from hashigane._core import Budget
from hashigane._solve.driver import Enumeration

PARTITIONS = {6: 1_557_970, 8: 1_830_247_573_116, 10: 197_740_603_274_182_531_124}


@pytest.mark.parametrize("side", PARTITIONS)
def test_a_blank_grid(benchmark, figure, side):
    blank = Puzzle("sashikazune", [[0] * side] * side)
    benchmark.group = "count a blank grid"
    assert benchmark(count, blank).count == PARTITIONS[side]
    took = best_time(lambda: count(blank), repeats=3)
    figure(f"count the blank {side}×{side}", took * 1e3, "ms", at_most=1000)


@pytest.mark.parametrize(
    ("genre", "kind", "side"),
    [("sashikazune", "sparse", 10), ("sashikazune", "dense", 17), ("hashi", "dense", 25)],
)
def test_a_board_with_clues(benchmark, genre, kind, side):
    benchmark.group = "count up to 10,000"
    assert benchmark(count, build(genre, kind, side), limit=10_000).count > 1


def _listing_time(puzzle):
    """Infinite for a puzzle with too many solutions to wait for."""
    listing = Enumeration(puzzle)
    took = timed(lambda: listing.count_to(300_000, Budget()))
    return took if listing.finished else inf


def test_against_listing(figure):
    """Proper Sashikazune with ever more clues erased, up to a count that listing cannot reach."""
    ratios = []
    for side, seed in product((10, 17, 24), range(2)):
        (proper,) = generate("sashikazune", (side, side), grade="medium", seed=seed)
        grid = [list(row) for row in proper.grid]
        clues = [(r, c) for r, row in enumerate(grid) for c, clue in enumerate(row) if clue]
        Random(seed).shuffle(clues)
        for row, column in clues:
            grid[row][column] = 0
            puzzle = Puzzle("sashikazune", grid)
            if (listing := _listing_time(puzzle)) == inf:
                break
            if listing > 0.002:
                ratios.append(best_time(partial(count, puzzle), repeats=2) / listing)
    figure(f"count against listing, worst of {len(ratios)}", max(ratios), "×", at_most=3)
    figure("count against listing, median", median(ratios), "×")


def test_the_lower_bound_grows(figure):
    blank = Puzzle("sashikazune", [[0] * 30] * 30)
    short, long = (count(blank, timeout=seconds).count for seconds in (0.5, 2))
    figure("the blank 30×30's lower bound, 2 s against 0.5 s", long / short, "×", at_least=2)
