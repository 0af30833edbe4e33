"""`validate --explain` on published puzzles with a typo, in CPU time."""

import random
import statistics
import time

import pytest

import hashigane
from bench.corpus import whole_set
from hashigane._core import Budget
from hashigane._puzzle import with_grid
from hashigane._solve import diagnose
from tests.corpus import CORPUS, needs_corpus

SECONDS = 1.5

pytestmark = [needs_corpus, pytest.mark.timeout(1800)]


def off_by_one(puzzle, rng):
    grid = [list(row) for row in puzzle.grid]
    islands = [(r, c) for r, row in enumerate(grid) for c, clue in enumerate(row) if clue]
    r, c = rng.choice(islands)
    grid[r][c] = rng.choice([n for n in (grid[r][c] - 1, grid[r][c] + 1) if 1 <= n <= 8])
    return with_grid(puzzle, grid)


def explained(puzzle, timeout):
    start = time.process_time()
    found = diagnose(puzzle, hashigane.solve(puzzle), Budget(timeout), fixes=True)
    return found, time.process_time() - start


def test_one_number_off_by_one(figure):
    rng = random.Random(0)
    runs = [explained(off_by_one(each, rng), 4 * SECONDS) for each in whole_set("hashi-janko")]
    in_time = statistics.mean(found.complete and seconds <= SECONDS for found, seconds in runs)
    figure(f"Janko with a typo, complete in {SECONDS} s", 100 * in_time, "%", at_least=98)
    figure("Janko with a typo, median", 1000 * statistics.median(t for _, t in runs), "ms")
    figure(
        "Janko with a typo, all fixes",
        100 * statistics.mean(f.all_fixes_found for f, _ in runs),
        "%",
    )


def test_the_typos_that_stalled(figure):
    for line, puzzle in enumerate(hashigane.read(CORPUS / "hashi" / "one-typo.jsonl"), 1):
        start = time.process_time()
        hashigane.fixes(puzzle)
        figure(f"one-typo.jsonl:{line}, the fixes", time.process_time() - start, "s")
        found, seconds = explained(puzzle, 10)
        figure(
            f"one-typo.jsonl:{line}, {'complete' if found.complete else 'gave up'}", seconds, "s"
        )
