from random import Random

import pytest

from hashigane import Puzzle, charts
from hashigane._core.budget import Budget, Cancel
from hashigane._make import repair as _repair
from hashigane._make.repair import can_trim, changes_between, make_unique, trim
from tests import oracle
from tests.boards import record_of


@pytest.fixture
def unhurried(monkeypatch):
    monkeypatch.setattr(_repair, "_POLISH_SECONDS", 60)


def solution_count(puzzle):
    return len(oracle.solutions(record_of(puzzle), 2))


def scattered(genre, seed):
    """Clues thrown at a grid: nearly always ambiguous or impossible."""
    random = Random(seed)
    width, height = random.randint(3, 7), random.randint(3, 7)
    grid = [[0] * width for _ in range(height)]
    for _ in range(random.randint(2, 10)):
        grid[random.randrange(height)][random.randrange(width)] = random.choice([1, 2, 2, 3, 4, -1])
    return Puzzle(genre, grid)


@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_whatever_is_proposed_has_one_solution(genre):
    for seed in range(25):
        puzzle = scattered(genre, seed)
        if repaired := make_unique(puzzle, Budget(60)):
            assert solution_count(repaired) == 1
        else:
            assert solution_count(Puzzle(genre, [[0] * puzzle.width] * puzzle.height)) == 0


@pytest.mark.parametrize(
    ("genre", "grid", "most_changes"),
    [
        ("hashi", [[3, 0, 0, 0, 3], [0] * 5, [3, 0, 0, 0, 3]], 1),  # two solutions
        ("hashi", [[3, 0, 3], [0] * 3, [3, 0, 3]], 2),  # and no room for another island
        ("hashi", [[3, 0, 2], [0] * 3, [2, 0, 0]], 1),  # an odd sum
        ("hashi", [[1, 0, 0], [0] * 3, [0, 0, 1]], 1),  # islands that do not see each other
        ("hashi", [[0, 1, 0], [1, 0, 1], [0, 1, 0]], 3),  # two lanes that cross
        ("hashi", [[-1, 0, -1]], 1),
        ("sashikazune", [[0] * 3] * 2, 1),
        ("sashikazune", [[9, 0, 0], [0, 0, 3]], 2),
    ],
)
def test_the_change_is_small(genre, grid, most_changes):
    puzzle = Puzzle(genre, grid)
    repaired = make_unique(puzzle, Budget(60))
    assert solution_count(repaired) == 1
    assert 1 <= len(changes_between(puzzle, repaired)) <= most_changes


@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_a_slip_of_one_clue_is_mended_by_one_change(genre, unhurried):
    random = Random(1)
    for chart in [chart for chart in charts() if chart.genre == genre][:48:4]:
        grid = [list(row) for row in chart.grid]
        cells = [(r, c) for r, row in enumerate(grid) for c, clue in enumerate(row) if clue]
        row, column = random.choice(cells)
        grid[row][column] = random.randint(0, 4)
        slipped = Puzzle(genre, grid)
        repaired = make_unique(slipped, Budget(60))
        assert solution_count(repaired) == 1
        assert len(changes_between(slipped, repaired)) == (solution_count(slipped) != 1)


@pytest.mark.parametrize("size", [(15, 10), (15, 15), (18, 12)])
def test_solutions_that_agree_on_every_distance_are_no_dead_end(size):
    blank = Puzzle("sashikazune", [[0] * size[0]] * size[1])
    assert solution_count(make_unique(blank, Budget(60))) == 1


@pytest.mark.parametrize(
    "puzzle", [Puzzle("sashikazune", [[0, 2, 0, 0]]), Puzzle("hashi", [[0, 2, 0]])]
)
def test_a_hopeless_board_gets_no_proposal(puzzle):
    assert make_unique(puzzle, Budget(60)) is None


@pytest.mark.parametrize("limit", [1, 2, 3])
def test_the_number_limit_is_kept(limit):
    repaired = make_unique(Puzzle("sashikazune", [[0] * 5] * 5, max_numbers=limit), Budget(60))
    assert (repaired.max_numbers, solution_count(repaired)) == (limit, 1)


FULL = Puzzle("sashikazune", [[1, 2, 0, 4], [0, 1, 2, 0], [3, 0, 0, 3], [0, 0, 0, 0]])


def test_trim_leaves_one_solution_and_no_clue_to_spare():
    full = make_unique(FULL, Budget(60))
    trimmed, tried_all = trim(full, Budget(60))
    assert tried_all
    assert set(changes_between(full, trimmed).values()) == {0}
    assert solution_count(trimmed) == 1
    for r, row in enumerate(trimmed.grid):
        for c in (c for c, clue in enumerate(row) if clue):
            grid = [list(row) for row in trimmed.grid]
            grid[r][c] = 0
            assert solution_count(Puzzle("sashikazune", grid)) == 2


def test_islands_are_not_trimmed():
    assert can_trim(FULL)
    assert not can_trim(Puzzle("hashi", [[1, 1]]))


def test_a_cancelled_search_claims_nothing():
    cancel = Cancel()
    cancel.set()
    assert make_unique(FULL, Budget(None, cancel)) is None
    assert trim(FULL, Budget(None, cancel)) == (FULL, False)
