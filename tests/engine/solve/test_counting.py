import json
import random

import pytest

import hashigane as hg
from hashigane._core import Budget
from hashigane._genres import GENRES
from tests import corpus
from tests.engine.solve.counters import by_frontier, by_listing


def blank(width, height):
    return hg.Puzzle("sashikazune", [[0] * width] * height)


@pytest.mark.parametrize(
    ("width", "height", "partitions"),
    [
        (1, 1, 0),
        (9, 1, 0),
        (3, 2, 2),
        (3, 3, 0),
        (4, 4, 110),
        (5, 5, 7_720),
        (7, 5, 908_020),
        (5, 7, 908_020),
        (6, 6, 1_557_970),
        (7, 7, 954_446_704),
        (8, 8, 1_830_247_573_116),
        (9, 9, 10_843_832_336_857_024),
        (10, 10, 197_740_603_274_182_531_124),
    ],
)
def test_partitions_of_a_blank_grid(width, height, partitions):
    assert hg.count(blank(width, height), timeout=None) == hg.Count(partitions, exact=True)


def test_a_count_of_many_words():
    # Two rows fall into 2 x n pieces of two Ls each, which can be cut in two ways for each n >= 3.
    ways = [1]
    for length in range(1, 257):
        ways.append(sum(2 * ways[length - piece] for piece in range(3, length + 1)))
    assert ways[256] > 2**128
    assert hg.count(blank(256, 2)) == hg.Count(ways[256], exact=True)


@pytest.mark.parametrize(
    ("limit", "expected"),
    [(5, (5, False)), (7_000, (7_000, False)), (7_720, (7_720, False)), (10**30, (7_720, True))],
)
def test_a_limit_that_is_reached_makes_a_lower_bound(limit, expected):
    assert hg.count(blank(5, 5), limit=limit) == hg.Count(*expected)


def test_running_out_of_time_makes_a_lower_bound():
    counted = hg.count(blank(40, 40), timeout=0.3)
    assert not counted.exact
    assert counted.count > 0


@pytest.mark.parametrize(
    ("top", "max_numbers"),
    [
        ([[0, 0, 3, 0], [2, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [3, 0, 0, 0]], 2),
        ([[5, 1, -1, 0, 0], [4, 0, 3, 2, 0], [0, 0, 0, -1, 0], [0] * 5, [1, 0, 0, 0, 0]], 3),
    ],
)
def test_a_cell_that_a_conflict_leaves_open_is_still_decided(top, max_numbers):
    puzzle = hg.Puzzle("sashikazune", top + [[0] * len(top[0])] * 4, max_numbers=max_numbers)
    assert len(set(hg.solutions(puzzle, limit=300))) == min(300, by_frontier(puzzle))


@pytest.mark.parametrize("seed", range(3))
def test_a_proper_puzzle_with_erased_clues_counts_as_it_lists(seed):
    (proper,) = hg.generate("sashikazune", (17, 13), grade="easy", seed=seed)
    rng = random.Random(seed)
    grid = [[clue * (rng.random() > 0.12) for clue in row] for row in proper.grid]
    puzzle = hg.Puzzle("sashikazune", grid)
    assert 1 < min(by_frontier(puzzle), 50_000) == by_listing(puzzle, 50_000)


def test_walled_bands_bound_a_wide_board_from_below():
    turns = GENRES["sashikazune"].counting.turns(blank(10, 10), Budget())
    at_least, is_exact = next(turn for turn in turns if turn and turn[0] > 10**9)
    assert not is_exact
    assert at_least < 197_740_603_274_182_531_124


def test_a_limit_is_reached_where_the_frontier_is_out_of_its_depth():
    assert hg.count(blank(20, 20), limit=110_000, timeout=None) == hg.Count(110_000, False)


@corpus.needs_corpus
def test_proper_puzzles_with_a_few_clues_erased():
    for line in (corpus.CORPUS / "sashikazune" / "counts.jsonl").read_text().splitlines():
        record = json.loads(line)
        assert by_frontier(hg.parse(record)) == record["count"]
