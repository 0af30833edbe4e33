"""The AVX2 path and the portable one: the same answers, and those of the oracle."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest

import hashigane as hg
from bench.boards import build
from bench.boards.slips import with_slips
from hashigane._core import ENGINE_PATH, blank_marks, slot
from hashigane._genres import genre_named
from hashigane._genres.hashi.check import HashiChecker
from tests import corpus, oracle
from tests.boards import puzzle_of, random_hashi, record_of
from tests.oracle.hashi import lanes_of, water_of
from tests.paths import answers, path_name, process_for

needs_avx2 = pytest.mark.skipif(ENGINE_PATH != "avx2", reason="the AVX2 path is not in use")


@pytest.fixture(scope="module")
def portable():
    with process_for(portable=True) as process:
        yield lambda function, *args, **named: process.submit(function, *args, **named).result()


def hashi(grid):
    return {"genre": "hashi", "grid": np.asarray(grid).tolist()}


def slipped_boards(seed, sides, each):
    rng = random.Random(seed)
    for kind, side in product(("proper", "sparse", "dense"), sides):
        grid = build("hashi", kind, side, seed).grid
        yield hashi(grid)
        for _ in range(each):
            slipped = with_slips(grid, rng, 8)
            if slipped.sum() % 2 or rng.random() < 0.2:
                slipped.flat[rng.choice(np.flatnonzero(slipped))] = -1
            yield hashi(slipped)


def snake(islands, width):
    """A chain of single bridges along every other row, with so many islands."""
    grid = np.zeros((2 * (islands // width) + 1, width), int)
    path = [
        (row, column)
        for row in range(0, len(grid), 2)
        for column in range(width)[:: -1 if row % 4 else 1]
    ][:islands]
    for index, cell in enumerate(path):
        grid[cell] = 2 * ((index > 0) + (index < islands - 1))
    return grid


def test_the_switch_forces_the_portable_path(portable):
    assert portable(path_name) == "portable"


def test_both_paths_find_the_same_solutions_by_the_same_search(portable):
    rng = random.Random(1)
    records = [
        *slipped_boards(1, (5, 8, 11, 16, 22, 25, 31, 32, 33), 12),
        *(random_hashi(rng, rng.randint(1, 14), rng.randint(1, 14)) for _ in range(300)),
        *(random_hashi(rng, *shape) for n in (62, 63, 64, 65) for shape in ((n, 3), (3, n))),
        *(hashi(snake(n, width)) for n in (2, 31, 32, 33, 64, 254, 255, 256) for width in (9, 64)),
        *(record_of(chart) for chart in hg.charts() if chart.genre == "hashi"),
    ]
    found = answers(records)
    assert found == portable(answers, records)
    assert min(Counter(answer.verdict for answer in found).values()) > 50


def test_a_seed_gives_the_same_puzzle_on_both_paths(portable):
    for seed, grade in enumerate(("easy", "medium", "hard", "expert")):
        request = {"size": "12x12", "grade": grade, "seed": seed}
        assert portable(hg.generate, "hashi", **request) == hg.generate("hashi", **request)


@corpus.needs_corpus
@pytest.mark.parametrize("name", ["hashi-tatham", "hashi-janko", "hashi-mistyped", "hashi-coelho"])
def test_the_portable_path_decides_the_corpus(portable, name):
    found = portable(answers, [record_of(puzzle) for puzzle in corpus.puzzles(name)])
    assert [answer.verdict for answer in found] == [row["verdict"] for row in corpus.answers(name)]


def test_what_ifs_lose_no_solution():
    compared = 0
    for seed in range(8):
        for record in slipped_boards(seed, (7, 9, 11), 4):
            expected = oracle.solutions(record, 30)
            puzzle = puzzle_of(record)
            assert hg.solve(puzzle).verdict == oracle.VERDICTS[min(len(expected), 2)], record
            assert len(list(hg.solutions(puzzle, limit=30))) == len(expected), record
            compared += 1 < len(expected) < 30
    assert compared > 30


def test_what_ifs_decide_nearly_every_chart_without_a_search():
    results = hg.solve_many(chart for chart in hg.charts() if chart.id.startswith("hashi-"))
    assert sum(result.nodes > 0 for result in results) <= len(results) // 20


def positions(rng, width, height):
    """Bridges that fit their numbers, though they may cross or be cut off; then with one change."""
    cells = list(product(range(height), range(width)))
    islands = rng.sample(cells, max(2, min(len(cells) // 2, 6 * max(width, height))))
    may_cross, taken, bridges = rng.random() < 0.3, set(), {}
    for lane in rng.sample(lanes := lanes_of(islands), len(lanes)):
        if (may_cross and rng.random() < 0.1) or not water_of(lane) & taken:
            bridges[lane] = rng.choice((1, 2))
            taken |= water_of(lane)
    grid = np.zeros((height, width), int)
    for (first, second), count in bridges.items():
        grid[first] += count
        grid[second] += count
    if bridges:
        puzzle = hg.Puzzle("hashi", grid)
        marks = blank_marks(puzzle)
        for (first, second), count in bridges.items():
            marks[slot(puzzle, first + second)] = count
        yield puzzle, marks
        for _ in range(10):
            changed, other_grid = bytearray(marks), grid.copy()
            row, column = rng.choice(islands)
            at = row * width + column + rng.choice((0, width * height))
            changed[at] = rng.choice((0, 1, 2, 3, 254, 255))
            if rng.random() < 0.5:  # the near end fits, so only the far end can tell
                other_grid[row, column] = np.clip(grid[row, column] + changed[at] - marks[at], 1, 8)
            yield hg.Puzzle("hashi", other_grid), changed


@needs_avx2
def test_the_vector_checker_accepts_just_what_the_plain_one_does():
    rng, seen = random.Random(2), Counter()
    vector, plain = genre_named("hashi").checker(), HashiChecker()
    shapes = [(rng.randint(2, 9), rng.randint(1, 9)) for _ in range(500)]
    shapes += [shape for n in (31, 32, 33, 62, 63, 64) for shape in ((n, 4), (4, n))] * 8
    for shape in shapes:
        for puzzle, marks in positions(rng, *shape):
            faults = plain.read_faults(puzzle, plain.find_faults(puzzle, marks))
            assert vector.is_solution(puzzle, marks) == (not faults), (puzzle.grid, marks)
            seen[tuple({rule for rule, _, _ in faults})] += 1
    for only in ((), ("crossing",), ("disconnected",), ("too-few-bridges",)):
        assert seen[only] > 10, only
