"""The engine against brute force on small boards, and against a SAT solver on larger ones."""

import random
from collections import Counter

import pytest

import hashigane as hg
from hashigane._core.board import slot
from hashigane._core.budget import Budget
from hashigane._puzzle.marks import marks_of_solution
from hashigane._puzzle.puzzle import genre_of
from hashigane._solve.conflicts import conflict
from hashigane._solve.diagnosis import undecided
from tests import oracle
from tests.boards import (
    BUILDERS,
    as_lists,
    images,
    long_armed_sashikazune,
    puzzle_of,
    random_record,
)
from tests.engine.solve.counters import by_frontier, by_listing

genres = pytest.mark.parametrize("genre", BUILDERS)
TOO_MANY = 200


def small_cases(genre, seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        record = random_record(rng, genre, rng.choice((1, 3, 4)), 5)
        if genre == "hashi" and sum(row.count(-1) for row in record["grid"]) > 5:
            continue  # too slow for brute force; the SAT oracle gets such boards
        expected = oracle.brute_force(record, TOO_MANY)
        if len(expected) < TOO_MANY:
            yield record, expected


@genres
def test_small_boards_have_the_solutions_that_brute_force_finds(genre):
    seen = Counter()
    for record, expected in small_cases(genre, 1, 800):
        puzzle = puzzle_of(record)
        result = hg.solve(puzzle)
        assert result.verdict == oracle.VERDICTS[min(len(expected), 2)], record
        assert sorted(map(as_lists, hg.solutions(puzzle))) == sorted(expected), record
        assert hg.count(puzzle) == hg.Count(len(expected), True), record
        shown = {solution for solution in (result.solution, result.other) if solution is not None}
        assert len(shown) == min(len(expected), 2), record
        assert all(as_lists(solution) in expected for solution in shown), record
        seen[result.verdict] += 1
    assert min(seen[verdict] for verdict in oracle.VERDICTS) > 20


@genres
def test_larger_boards_get_the_verdict_of_the_sat_oracle(genre):
    rng, seen = random.Random(2), set()
    for _ in range(150):
        record = random_record(rng, genre, 6, 11)
        result = hg.solve(puzzle_of(record))
        assert result.verdict == oracle.verdict(record), record
        assert result.solution is None or oracle.is_solution(record, result.solution), record
        seen.add(result.verdict)
    assert {"unsolvable", "multiple"} <= seen


def test_long_arms_that_span_words_get_the_verdict_of_the_sat_oracle():
    rng, seen = random.Random(7), set()
    for _ in range(40):
        record = long_armed_sashikazune(rng)
        verdict = hg.solve(puzzle_of(record)).verdict
        assert verdict == oracle.verdict(record), record
        seen.add(verdict)
    assert seen == set(oracle.VERDICTS)


@genres
def test_merged_frontiers_count_what_the_search_lists(genre):
    rng, compared = random.Random(3), 0
    for _ in range(600):
        puzzle = puzzle_of(random_record(rng, genre, 2, 8))
        counted = by_frontier(puzzle)
        assert min(counted, 2000) == by_listing(puzzle, 2000), puzzle.grid
        compared += 1 < counted < 2000
    assert compared > 100


@genres
def test_turning_or_mirroring_changes_no_verdict_or_count(genre):
    rng = random.Random(4)
    for _ in range(120):
        record = random_record(rng, genre, 4, 12)
        puzzles = [puzzle_of(record | {"grid": grid}) for grid in images(record["grid"])]
        answers = {(hg.solve(p).verdict, hg.count(p, limit=200).count) for p in puzzles}
        assert len(answers) == 1, record


@genres
def test_undecided_edges_are_exactly_those_on_which_solutions_differ(genre):
    for record, expected in small_cases(genre, 5, 400):
        puzzle = puzzle_of(record)
        marks = [marks_of_solution(puzzle, solution) for solution in expected]
        varying = tuple(
            edge
            for edge in genre_of(puzzle).edges(puzzle)
            if len({solution[slot(puzzle, edge)] for solution in marks}) > 1
        )
        assert undecided(puzzle, Budget()) == (varying, True), record


@genres
def test_a_conflict_cannot_hold_and_has_no_clue_to_spare(genre):
    weakest = -1 if genre == "hashi" else 0

    def solvable(record, kept):
        grid = [
            [clue if not clue or (r, c) in kept else weakest for c, clue in enumerate(row)]
            for r, row in enumerate(record["grid"])
        ]
        return bool(oracle.solutions(record | {"grid": grid}, 1))

    sizes = set()
    for record, expected in small_cases(genre, 6, 250):
        if not expected:
            cells, complete = conflict(puzzle_of(record), Budget())
            assert complete
            assert not solvable(record, set(cells)), record
            assert all(solvable(record, set(cells) - {cell}) for cell in cells), record
            sizes.add(len(cells))
    assert {0, 1, 2} <= sizes
