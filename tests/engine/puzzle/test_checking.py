import random

import numpy as np
import pytest

import hashigane as hg
from hashigane._core.board import slot
from hashigane._genres.hashi.check import crossings
from hashigane._puzzle.checking import check_marks, regions
from hashigane._puzzle.marks import marks_of_solution, position_of, solution_of
from hashigane._puzzle.puzzle import genre_of
from tests import oracle
from tests.boards import BUILDERS, puzzle_of, random_record

PLUS = hg.Puzzle("hashi", [[0, 1, 0], [1, 0, 1], [0, 1, 0]])
CORNER = hg.Puzzle("hashi", [[3, 0, 0, 2], [0, 0, 0, 0], [1, 0, 0, 0]])
SQUARE = hg.Puzzle("hashi", [[1, 0, 1], [0, 0, 0], [1, 0, 1]])
TWO_LS = [[0, 0, 1], [0, 1, 1]]
TWO_LS_WALLS = [[0, 1, 0, 2], [0, 1, 1, 1], [1, 0, 1, 1]]


def broken(puzzle, *position, **solution):
    return {(fault.rule, fault.cells) for fault in hg.check(puzzle, *position, **solution).faults}


def strip(*rows, **options):
    return hg.Puzzle("sashikazune", list(rows), **options)


@pytest.mark.parametrize(
    ("puzzle", "bridges", "fault"),
    [
        (CORNER, [[0, 0, 0, 2, 1]], ("not-a-lane", ((0, 0), (0, 2)))),
        (CORNER, [[0, 3, 2, 0, 1]], ("not-a-lane", ((0, 3), (2, 0)))),
        (CORNER, [[0, 0, 0, 9, 1]], ("not-a-lane", ((0, 0), (0, 9)))),
        (CORNER, [[0, 0, 0, 3, 3]], ("too-many-bridges", ((0, 0), (0, 3)))),
        (CORNER, [[0, 0, 2, 0, 2]], ("too-many-bridges", ((2, 0),))),
        (CORNER, [[0, 0, 0, 3, 1]], ("too-few-bridges", ((0, 3),))),
        (PLUS, [[0, 1, 2, 1, 1], [1, 0, 1, 2, 1]], ("crossing", ((1, 0), (1, 2), (0, 1), (2, 1)))),
        (SQUARE, [[0, 0, 0, 2, 1], [2, 0, 2, 2, 1]], ("disconnected", ((2, 0), (2, 2)))),
    ],
)
def test_each_hashi_rule_is_named_with_its_cells(puzzle, bridges, fault):
    assert fault in broken(puzzle, {"bridges": bridges})


def test_crossings_are_found_across_the_words_of_a_wide_row():
    grid = np.zeros((3, 256), int)
    grid[1, [0, 255]] = grid[np.ix_([0, 2], [1, 63, 64, 128, 254])] = 1
    crossed = [vertical[1] for _, vertical in crossings(hg.Puzzle("hashi", grid))]
    assert crossed == [1, 63, 64, 128, 254]


def test_each_sashikazune_rule_is_named_with_its_cells():
    assert broken(strip([0, 0, 0], [0, 0, 0]), {"walls": [[0, 0, 0, 1]]}) == {
        ("dangling-wall", ((0, 0), (0, 1))),
        ("not-an-l", ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2))),
    }
    assert broken(strip([0, 3, 0], [0, 0, 0]), {"walls": TWO_LS_WALLS}) == {
        ("wrong-distance", ((0, 1), (0, 0)))
    }
    crowded = [1, 2, 0], [-1, 0, 0]
    assert broken(strip(*crowded), solution=TWO_LS) == {
        ("too-many-numbers", ((0, 0), (0, 1), (1, 0)))
    }
    assert hg.check(strip(*crowded, max_numbers=3), solution=np.array(TWO_LS)).solved


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ([3, 0, 0], "the 3 at (0, 0) is on its block's bend, where only a 1 can stand"),
        ([0, 3, 0], "the 3 at (0, 1) is 2 cells from its bend at (0, 0), counting both"),
    ],
)
def test_a_wrong_distance_is_put_into_words(top, message):
    (fault,) = hg.check(strip(top, [0, 0, 0]), solution=TWO_LS).faults
    assert fault.message == message


def test_two_separate_ls_are_not_one_block():
    blocks = [[0, 0, 1, 0, 0, 2], [0, 1, 1, 0, 2, 2]]
    assert [rule for rule, _ in broken(strip([0] * 6, [0] * 6), solution=blocks)] == ["not-an-l"]


def test_a_record_is_judged_by_its_position_else_its_solution_else_as_empty():
    grid = [[1, 0, 0], [0, 0, 0]]
    assert not hg.check(strip(*grid, solution=TWO_LS, position={"walls": []})).solved
    assert hg.check(strip(*grid, solution=TWO_LS)).solved
    assert not hg.check(strip(*grid)).solved


@pytest.mark.parametrize(
    "position",
    [{"walls": [[0, 0, 1, 1]]}, {"walls": [[1, 2, 1, 3]]}, {"walls": [[0, 0]]}, {"bridges": []}, 7],
)
def test_what_is_no_position_is_refused(position):
    with pytest.raises(hg.InvalidPuzzleError):
        hg.check(strip([0, 0, 0], [0, 0, 0]), position)


@pytest.mark.parametrize("number", [2**29, 2**31, 2**32 + 1, -(2**63) - 1, 10**30])
def test_a_number_too_large_for_the_engine_does_not_wrap_round(number):
    puzzle = strip([0, 0, 0], [0, 0, 0])
    with pytest.raises(hg.InvalidPuzzleError, match="far too large"):
        hg.check(puzzle, {"walls": [[0, 0, 0, number]]})
    with pytest.raises(hg.InvalidPuzzleError, match="far too large"):
        hg.check(puzzle, solution=[[0, 0, 0], [0, 0, number]])


def test_regions_leave_water_out():
    marks = marks_of_solution(SQUARE, [[0, 0, 2, 0, 1]])
    assert regions(SQUARE, marks) == [0, -1, 1, -1, -1, -1, 0, -1, 2]


@pytest.mark.parametrize("genre", BUILDERS)
def test_near_solutions_are_judged_as_the_oracle_judges_them(genre):
    rng, verdicts = random.Random(1), []
    while len(verdicts) < 1500:
        record = random_record(rng, genre, 2, 7)
        puzzle = puzzle_of(record)
        loose = [[-1 if clue else 0 for clue in row] for row in record["grid"]]
        nearby = puzzle_of(record | {"grid": loose, "max_numbers": 9})
        edges = genre_of(puzzle).edges(puzzle)
        for source in (puzzle, nearby):
            for solution in hg.solutions(source, limit=3):
                marks = marks_of_solution(puzzle, solution)
                if rng.random() < 0.4:
                    marks[slot(puzzle, rng.choice(edges))] = rng.randint(0, 1)
                rewritten = solution_of(puzzle, marks)
                expected = marks_of_solution(puzzle, rewritten) == marks and oracle.is_solution(
                    record, rewritten
                )
                assert check_marks(puzzle, marks).solved == expected, record
                assert hg.check(puzzle, position_of(puzzle, marks)).solved == expected
                assert genre_of(puzzle).checker().is_solution(puzzle, marks) == expected
                verdicts.append(expected)
    assert 200 < sum(verdicts) < 1300
