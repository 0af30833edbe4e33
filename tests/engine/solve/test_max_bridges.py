"""Hashi under each limit on the bridges in a lane, against the oracle."""

import pickle
import random
import re
from collections import Counter

import pytest

import hashigane as hg
from hashigane._core import Budget
from hashigane._core.symmetry import fingerprint
from hashigane._make.repair import make_unique
from tests import oracle
from tests.boards import as_lists, puzzle_of, random_hashi, record_of
from tests.engine.deduction.judging import explained
from tests.engine.solve.counters import by_frontier

limits = pytest.mark.parametrize("limit", [1, 3, 4])
THREES = [[6, 0, 8, 0, 5], [0] * 5, [8, 0, 10, 0, 9], [0] * 5, [6, 0, 8, 0, 6]]
MANY = 40


def cases(limit, seed, count, smallest, largest):
    rng = random.Random(seed)
    for _ in range(count):
        yield random_hashi(
            rng, rng.randint(smallest, largest), rng.randint(smallest, largest), limit
        )


@limits
def test_small_boards_have_the_oracles_solutions(limit):
    seen = Counter()
    for record in cases(limit, 1, 250, 2, 5):
        expected = oracle.solutions(record, MANY)
        puzzle = puzzle_of(record)
        verdict = hg.solve(puzzle).verdict
        assert verdict == oracle.VERDICTS[min(len(expected), 2)], record
        if len(expected) < MANY:
            assert sorted(map(as_lists, hg.solutions(puzzle))) == sorted(expected), record
            assert by_frontier(puzzle) == len(expected), record
        seen[verdict] += 1
    assert min(seen[verdict] for verdict in oracle.VERDICTS) > 5


@limits
def test_larger_boards_get_the_oracles_verdict(limit):
    for record in cases(limit, 2, 40, 6, 9):
        result = hg.solve(puzzle_of(record))
        assert result.verdict == oracle.verdict(record), record
        assert result.solution is None or oracle.is_solution(record, result.solution), record


@limits
def test_no_step_rules_out_a_solution(limit):
    steps = 0
    for record in cases(limit, 3, 100, 3, 6):
        solutions = oracle.solutions(record, 4)
        for step in explained(puzzle_of(record)).steps if solutions else ():
            steps += 1
            for *lane, low, high in step.sets:
                for solution in solutions:
                    bridges = sum(row[4] for row in solution if row[:4] == lane)
                    assert low <= bridges <= high <= limit, (record, step)
    assert steps > 200


@limits
@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_the_generator_keeps_to_the_limit_and_uses_it(limit, grade):
    (puzzle,) = hg.generate("hashi", "9x9", grade=grade, seed=1, max_bridges=limit)
    (solution,) = oracle.solutions(record_of(puzzle), 2)
    assert max(row[4] for row in solution) == limit
    assert hg.grade(puzzle) == grade
    assert explained(puzzle).finished


def test_an_unsolvable_board_names_the_least_limit_that_would_do():
    named = Counter()
    for record in cases(4, 4, 300, 2, 4):
        for limit in (1, 2, 3):
            if max(map(max, record["grid"])) > 4 * limit:
                continue
            result = hg.solve(puzzle_of(record | {"max_bridges": limit}))
            if result.verdict == "unsolvable":
                higher = range(limit + 1, 5)
                enough = [n for n in higher if oracle.solutions(record | {"max_bridges": n}, 1)]
                said = re.findall(r"--max-bridges (\d) if .* limit\)$", result.message or "")
                assert list(map(int, said)) == enough[:1], record
                named.update(said)
    assert set(named) == {"2", "3", "4"}


@pytest.mark.parametrize(("limit", "words"), [(1, "one bridge"), (3, "three bridges")])
def test_the_checker_holds_a_lane_to_the_limit(limit, words):
    puzzle = hg.Puzzle("hashi", [[-1, 0, -1]], max_bridges=limit)
    assert hg.check(puzzle, solution=[[0, 0, 0, 2, limit]]).solved
    (fault,) = hg.check(puzzle, solution=[[0, 0, 0, 2, limit + 1]]).faults
    assert fault.message.endswith(f"more than {words}")


@pytest.mark.parametrize("text", ["3x1m2:3a3", "3x1m2:9a9"])
def test_advice_says_that_the_flag_yields_to_a_stated_limit(text):
    try:
        message = hg.solve(hg.parse(text, max_bridges=3)).message
    except hg.InvalidPuzzleError as error:
        message = str(error)
    assert message.endswith("--max-bridges 3 if the puzzle states no limit)")


def test_the_limit_is_part_of_the_identity():
    puzzles = [hg.Puzzle("hashi", [[1, 1]], max_bridges=limit) for limit in (1, 2, 3, 4, None)]
    assert len(set(puzzles)) == len(set(map(fingerprint, puzzles))) == 4
    assert pickle.loads(pickle.dumps(puzzles)) == puzzles
    assert hg.Puzzle("sashikazune", [[1, 1]], max_bridges=3).max_bridges is None


@pytest.mark.parametrize("limit", [0, 5, 2.5, "many", True])
def test_another_limit_is_refused(limit):
    with pytest.raises(hg.InvalidPuzzleError, match="max_bridges"):
        hg.parse({"genre": "hashi", "grid": [[1, 1]], "max_bridges": limit})
    with pytest.raises(hg.UsageError, match="max_bridges"):
        hg.parse("1.1", genre="hashi", max_bridges=limit)


@pytest.mark.parametrize("middle", ["8.a.9", "8.A.9"])
def test_a_letter_is_a_number_from_ten(middle):
    text = f"6.8.5\n.....\n{middle}\n.....\n6.8.6\n"
    assert as_lists(hg.parse(text, genre="hashi", max_bridges=3).grid) == THREES
    with pytest.raises(hg.InvalidPuzzleError, match=r"line 3.*--max-bridges 3"):
        hg.parse(text, genre="hashi")


def test_a_number_above_the_limit_names_the_limit_that_it_needs():
    with pytest.raises(hg.InvalidPuzzleError, match=r"1 to 8.*--max-bridges 4"):
        hg.Puzzle("hashi", [[13]])
    with pytest.raises(hg.InvalidPuzzleError, match=r"1 to 16, or -1 for \?$"):
        hg.Puzzle("hashi", [[17]], max_bridges=4)


def test_records_and_game_ids_hold_the_limit_and_other_formats_refuse_it():
    puzzle = hg.Puzzle("hashi", THREES, max_bridges=3)
    assert hg.dump(puzzle, "tatham") == "5x5m3:6a8a5e8aAa9e6a8a6"
    for to in ("jsonl", "tatham"):
        assert hg.parse(hg.dump(puzzle, to), max_bridges=4) == puzzle
    for to in ("text", "has", "url", "pzprv3"):
        with pytest.raises(hg.UnsupportedError, match="max_bridges is 3"):
            hg.dump(puzzle, to)
    assert "max_bridges" not in hg.dump(hg.parse("3x1m2:1a1", max_bridges=3))


@limits
def test_a_repair_keeps_the_limit(limit):
    repaired = 0
    for record in cases(limit, 6, 10, 4, 6):
        if puzzle := make_unique(puzzle_of(record), Budget(None)):
            assert (puzzle.max_bridges, oracle.verdict(record_of(puzzle))) == (limit, "unique")
            repaired += 1
    assert repaired >= 5
