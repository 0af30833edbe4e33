"""Checking a whole position, as the game does after every move."""

import timeit

import pytest

from bench.boards import BUILDERS, build
from hashigane import check, solve
from hashigane._puzzle.checking import check_marks
from hashigane._puzzle.marks import position_of
from hashigane._solve.solving import solution_marks

pytestmark = pytest.mark.parametrize("genre", BUILDERS)


def position(genre, share):
    """A 25×25 board, with this share of its solution drawn from the top."""
    puzzle = build(genre, "proper", 25)
    marks = solution_marks(solve(puzzle))
    return puzzle, marks[: int(len(marks) * share)].ljust(len(marks), b"\0")


def microseconds(work):
    return min(timeit.repeat(work, number=100, repeat=30)) * 1e4


@pytest.mark.parametrize(("stage", "share"), [("finished", 1), ("half-drawn", 0.5)])
def test_packed_marks(benchmark, figure, genre, stage, share):
    puzzle, marks = position(genre, share)
    benchmark.group = "check 25×25, packed"
    assert benchmark(check_marks, puzzle, marks).solved == (share == 1)
    took = microseconds(lambda: check_marks(puzzle, marks))
    figure(f"{genre}: check a {stage} 25×25", took, "µs", at_most=20)


def test_a_position_in_lists(benchmark, figure, genre):
    puzzle, marks = position(genre, 1)
    drawn = position_of(puzzle, marks)
    benchmark.group = "check 25×25, through the library"
    assert benchmark(check, puzzle, drawn).solved
    took = microseconds(lambda: check(puzzle, drawn))
    figure(f"{genre}: check a finished 25×25, given as lists", took, "µs", at_most=20)
