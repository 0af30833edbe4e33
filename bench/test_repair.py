"""Make unique and Trim on the boards that a setter is left with, judged by the oracle."""

import time
from functools import cache
from random import Random
from statistics import median

import pytest

from hashigane import Verdict, generate, solve
from hashigane._core.budget import Budget
from hashigane._core.types import DEFAULT_TIMEOUT, EMPTY, UNKNOWN
from hashigane._make.repair import changes_between, make_unique, trim
from hashigane_app.play.editor.draft import ClueGrid
from tests import oracle

SIDES = (7, 10, 15, 25)


@cache
def finished(genre):
    grades = ("easy", "medium", "hard")
    made = (generate(genre, (n, n), grade=grade, seed=1)[0] for n in SIDES for grade in grades)
    return list(map(ClueGrid.of, made))


def some_clues(clue_grid, random, count):
    return random.sample(sorted(clue_grid.clues), count)


def one_clue_erased(clue_grid, random):
    return clue_grid.with_clues(dict.fromkeys(some_clues(clue_grid, random, 1), EMPTY))


def one_clue_mistyped(clue_grid, random):
    return clue_grid.with_clues(
        dict.fromkeys(some_clues(clue_grid, random, 1), random.randint(1, 6))
    )


def a_third_erased(clue_grid, random):
    return clue_grid.with_clues(
        dict.fromkeys(some_clues(clue_grid, random, len(clue_grid.clues) // 3), EMPTY)
    )


def half_left_unknown(clue_grid, random):
    cells = some_clues(clue_grid, random, len(clue_grid.clues) // 2)
    return clue_grid.with_clues(dict.fromkeys(cells, UNKNOWN))


def numbered_from_a_drawing(clue_grid, random):
    """A Hashi as it is set by hand: bridges are drawn at will, and the islands count them."""
    clues = dict.fromkeys(clue_grid.clues, 0)
    for r1, c1, r2, c2, _ in solve(clue_grid.puzzle).solution:
        bridges = random.randint(1, 2)
        clues[r1, c1] += bridges
        clues[r2, c2] += bridges
    return clue_grid.with_clues(clues)


def blank(clue_grid, random):
    return ClueGrid.blank(clue_grid.genre, clue_grid.width, random.randint(4, clue_grid.height))


def is_proper(puzzle):
    record = {"genre": puzzle.genre, "grid": puzzle.grid, "max_numbers": puzzle.max_numbers}
    return oracle.verdict(record) == "unique"


def timed(work, puzzle):
    start = time.perf_counter()
    return work(puzzle, Budget(DEFAULT_TIMEOUT)), time.perf_counter() - start


EITHER = (one_clue_erased, one_clue_mistyped, a_third_erased, half_left_unknown)
FLAWS = [
    *(("sashikazune", flaw) for flaw in (*EITHER, blank)),
    *(("hashi", flaw) for flaw in (*EITHER, numbered_from_a_drawing)),
]


@pytest.mark.parametrize(("genre", "flaw"), FLAWS)
def test_make_unique(figure, genre, flaw):
    random = Random(2)
    boards = [flaw(clue_grid, random).puzzle for clue_grid in finished(genre) for _ in range(2)]
    flawed = [puzzle for puzzle in boards if solve(puzzle).verdict is not Verdict.UNIQUE]
    made, seconds = zip(*(timed(make_unique, puzzle) for puzzle in flawed), strict=True)
    found = [(before, after) for before, after in zip(flawed, made, strict=True) if after]
    sizes = [len(changes_between(*pair)) for pair in found]
    name = f"Make unique, {len(flawed)} {genre}, {flaw.__name__.replace('_', ' ')}"
    figure(f"{name}: found", 100 * len(found) / len(flawed), "%")
    figure(f"{name}: clues changed, median", median(sizes))
    figure(f"{name}: clues changed, most", max(sizes))
    figure(f"{name}: median", median(seconds), "s")
    figure(f"{name}: slowest", max(seconds), "s")
    assert all(is_proper(after) for _, after in found)


def test_trim(figure):
    puzzles = [clue_grid.puzzle for clue_grid in finished("sashikazune")]
    outcomes, seconds = zip(*(timed(trim, puzzle) for puzzle in puzzles), strict=True)
    trimmed = [puzzle for puzzle, _ in outcomes]
    before, after = (sum(len(ClueGrid.of(p).clues) for p in each) for each in (puzzles, trimmed))
    name = f"Trim, {len(puzzles)} sashikazune"
    figure(f"{name}: clues removed", 100 * (before - after) / before, "%")
    figure(f"{name}: slowest", max(seconds), "s")
    assert all(tried_all for _, tried_all in outcomes)
    assert all(map(is_proper, trimmed))
