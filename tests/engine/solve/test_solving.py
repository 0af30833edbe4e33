import random
import signal
import threading
import time

import numpy as np
import pytest

import hashigane as hg
from hashigane._core.budget import Budget, Cancel
from hashigane._solve.conflicts import conflict
from hashigane._solve.diagnosis import undecided
from hashigane._solve.solving import decide, message_within
from tests import oracle
from tests.boards import BUILDERS, puzzle_of, random_record

CORNER = hg.Puzzle("hashi", [[3, 0, 0, 2], [0, 0, 0, 0], [1, 0, 0, 0]])
HUGE_BLANK = hg.Puzzle("sashikazune", np.zeros((256, 256), int))


def test_a_result_names_its_verdict_and_solution():
    result = hg.solve(CORNER)
    assert result.verdict is hg.Verdict.UNIQUE
    assert result.solution == ((0, 0, 0, 3, 2), (0, 0, 2, 0, 1))
    assert (result.other, result.message) == (None, None)


@pytest.mark.parametrize(
    ("genre", "grid", "cause"),
    [
        ("hashi", [[2, 0, 2], [0, 0, 0], [2, 0, 3]], "odd sum, 9"),
        ("hashi", [[5, 0, 3], [0, 0, 0], [3, 0, 3]], "island at (0, 0) cannot be filled"),
        ("hashi", [[1, 0, 2]], "odd sum, 3, but every bridge has two ends; the island at (0, 2)"),
        ("hashi", [[-1]], "island at (0, 0) cannot be filled"),
        ("hashi", [[1, 1, 0, 0], [0, 0, 1, 1]], "no lanes lead"),
        ("sashikazune", [[0, 0, 0]], "one cell thick"),
        ("sashikazune", [[0, 0, 0], [0, 10**30, 0]], "number at (1, 1) is too large"),
        ("sashikazune", [[1, 2, 0], [2, 0, 0]], "three-number rule"),
        ("sashikazune", [[1, 2, 0], [-1, 0, 0]], "three-number rule"),
    ],
)
def test_plain_causes_are_named(genre, grid, cause):
    result = hg.solve(hg.Puzzle(genre, grid))
    assert result.verdict == "unsolvable"
    assert cause in result.message


def test_a_question_mark_beside_two_arms_that_point_at_each_other():
    grid = [[0] * 5, [0] * 5, [0] * 5, [0, 4, -1, 3, 0]]
    record = {"genre": "sashikazune", "grid": grid}
    assert hg.count(puzzle_of(record)).count == len(oracle.brute_force(record))


def test_no_cause_is_made_up():
    assert hg.solve(hg.Puzzle("sashikazune", [[0] * 3] * 3)).message is None


def test_threads_give_the_results_of_one_in_order():
    rng = random.Random(1)
    puzzles = [puzzle_of(random_record(rng, rng.choice([*BUILDERS]), 3, 14)) for _ in range(400)]
    alone = [hg.solve(puzzle) for puzzle in puzzles]
    together = hg.solve_many(iter(puzzles), jobs=3)
    assert together == alone
    assert [result.nodes for result in together] == [result.nodes for result in alone]
    assert hg.solve_many([]) == []


def test_the_largest_boards_are_solved():
    assert hg.solve(HUGE_BLANK, timeout=None).verdict == "multiple"
    assert hg.solve(hg.Puzzle("hashi", np.full((256, 256), -1)), timeout=None).verdict == "multiple"


def test_running_out_of_time_is_never_a_verdict():
    result = hg.solve(HUGE_BLANK, timeout=0)
    assert (result.verdict, result.solution) == ("timeout", None)
    assert "0 s" in result.message
    assert undecided(HUGE_BLANK, Budget(0)) == ((), False)
    assert conflict(hg.Puzzle("hashi", [[1, 2]]), Budget(0)) == (((0, 0), (0, 1)), False)
    with pytest.raises(hg.OutOfTimeError):
        sum(1 for _ in hg.solutions(hg.Puzzle("sashikazune", [[0] * 9] * 9), timeout=0.05))


def test_a_cancelled_search_is_a_time_out():
    cancel = Cancel()
    cancel.set()
    assert decide(HUGE_BLANK, Budget(None, cancel)).verdict == "timeout"


def test_ctrl_c_reaches_a_search_that_has_no_time_limit():
    endless = hg.Puzzle("hashi", np.full((12, 12), -1))
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            hg.count(endless, timeout=None)
    finally:
        signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize(
    "call",
    [
        lambda: hg.solve("4x3m2:3b2d1c"),
        lambda: hg.solve(CORNER, timeout=-1),
        lambda: hg.solve(CORNER, timeout=float("nan")),
        lambda: hg.solve(CORNER, timeout="soon"),
        lambda: hg.solve_many([CORNER, None]),
        lambda: hg.solve_many([CORNER], jobs=0),
        lambda: hg.solutions(CORNER, limit=0),
        lambda: hg.count(CORNER, limit=1.5),
    ],
)
def test_a_wrong_argument_is_a_usage_error(call):
    with pytest.raises(hg.UsageError):
        call()


def test_the_search_for_a_cause_keeps_to_the_callers_budget_and_can_be_taken_up_again():
    # The corner needs three numbers in a block, and the rest is too large to tile at a glance.
    grid = np.zeros((120, 120), int)
    grid[:2, :3] = [[1, 2, 3], [2, 0, 0]]
    result = hg.solve(hg.Puzzle("sashikazune", grid))
    assert result.verdict == "unsolvable"
    assert message_within(result, Budget(0)) is None
    assert "three-number rule" in result.message


@pytest.mark.parametrize("side", [9, 15, 101])
def test_islands_that_their_neighbours_cannot_serve_are_refuted_by_counting(side):
    """On a chessboard of odd side, one colour needs two bridges more than the other."""
    result = hg.solve(hg.Puzzle("hashi", np.full((side, side), 2)), timeout=None)
    assert result.verdict == "unsolvable"
    assert result.conflicts < 50_000


def test_the_time_between_two_solutions_is_the_callers():
    found = hg.solutions(hg.Puzzle("sashikazune", np.zeros((4, 4), int)), timeout=0.5)
    next(found)
    time.sleep(0.6)
    assert len(list(found)) == 109
