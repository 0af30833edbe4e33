"""The default puzzles look and solve like published ones. The bounds are the stated targets."""

from collections import Counter
from functools import cache
from statistics import mean, median

import pytest

from hashigane import generate
from hashigane._core.types import clues_touch
from tests.boards import images
from tests.engine.make import looks


@cache
def made(genre, size, grade, count):
    return generate(genre, size, grade=grade, count=count, seed=1, jobs=1)


def test_islands_interlock_fill_the_frame_and_never_touch():
    puzzles = made("hashi", "17x17", "medium", 30)
    assert mean(map(looks.crossings_per_island, puzzles)) >= 0.85
    assert mean(map(looks.share_with_a_diagonal_neighbour, puzzles)) >= 0.75
    assert mean(map(looks.has_an_empty_line, puzzles)) <= 0.35
    for puzzle in puzzles:
        rows, columns = puzzle.grid, list(zip(*puzzle.grid, strict=True))
        assert not clues_touch(rows)
        assert all(map(any, (rows[0], rows[-1], columns[0], columns[-1])))


def test_the_numbers_are_low_and_varied():
    puzzles = made("hashi", "17x17", "medium", 30)
    assert 0.22 <= mean(map(looks.share_of_doubles, puzzles)) <= 0.38
    numbers = [{number for row in puzzle.grid for number in row} - {0} for puzzle in puzzles]
    assert min(map(len, numbers)) >= 6
    assert mean(8 in each for each in numbers) < 0.5


def test_small_boards_vary():
    puzzles = made("hashi", "7x7", "easy", 300)
    layouts = Counter(str(min(images(looks.unknowns(puzzle)))) for puzzle in puzzles)
    assert max(layouts.values()) <= 0.02 * len(puzzles)


@pytest.mark.parametrize("grade", ["medium", "hard", "expert"])
@pytest.mark.parametrize(("genre", "size"), [("hashi", "15x15"), ("sashikazune", "9x9")])
def test_insights_come_from_early_on_to_the_end(genre, size, grade):
    share, first, last = map(
        median, zip(*map(looks.flow, made(genre, size, grade, 9)), strict=True)
    )
    assert share >= 0.06
    assert first <= 0.35
    assert last >= 0.6
