"""Counting solutions, by merging frontiers and by listing them."""

import pytest

from bench.boards import build
from bench.figures import best_time
from hashigane import Puzzle, count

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
