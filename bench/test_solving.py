"""Solving, on built boards and on the corpus."""

from itertools import pairwise

import pytest

from bench.boards import BUILDERS, KINDS, build
from bench.corpus import GROUPS
from bench.figures import best_time
from bench.growth import tenfold_cost
from hashigane import solve_many
from tests.corpus import needs_corpus

each_genre = pytest.mark.parametrize("genre", BUILDERS)


@each_genre
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("side", [7, 25])
def test_built_boards(benchmark, genre, kind, side):
    puzzles = [build(genre, kind, side, seed) for seed in range(10)]
    benchmark.group = "solve ten built boards"
    results = benchmark(solve_many, puzzles, jobs=1)
    assert "timeout" not in {result.verdict for result in results}


@needs_corpus
@pytest.mark.parametrize("name", GROUPS)
def test_corpus(benchmark, name):
    benchmark.group = "solve a group of the corpus"
    results = benchmark(solve_many, GROUPS[name].puzzles(), jobs=1)
    assert "timeout" not in {result.verdict for result in results}


@each_genre
def test_growth_where_propagation_settles_the_board(genre, figure):
    points = []
    for side, boards in ((8, 64), (25, 20), (81, 3), (256, 1)):
        # Many different boards, or the processor would learn a small one's branches by heart.
        puzzles = [build(genre, "proper", side, seed) for seed in range(boards)]
        assert {result.verdict for result in solve_many(puzzles)} == {"unique"}
        seconds = best_time(lambda puzzles=puzzles: solve_many(puzzles, jobs=1))
        points.append((side, seconds / len(puzzles)))
    for small, large in pairwise(points):
        name = f"{genre}: ten times the cells, from side {small[0]} to {large[0]}"
        figure(name, tenfold_cost(small, large), "×", at_most=15)
