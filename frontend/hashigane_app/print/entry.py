"""A puzzle, with what a booklet says about it."""

from contextlib import suppress
from dataclasses import dataclass

from hashigane import Grade, OutOfTimeError, Puzzle, Verdict
from hashigane._core import DEFAULT_TIMEOUT, Budget, Rows
from hashigane._solve import decide, grade_of_proper, rating_of_proper


@dataclass(frozen=True, eq=False)
class Entry:
    puzzle: Puzzle
    verdict: Verdict
    solution: Rows | None
    grade: Grade | None
    rating: int | None


def examine(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT, *, rate: bool = False) -> Entry:
    """Solves a puzzle, and grades it if it is proper. A stated grade is never taken on trust."""
    budget = Budget(timeout)
    result = decide(puzzle, budget)
    grade = rating = None
    if result.verdict is Verdict.UNIQUE:
        with suppress(OutOfTimeError):
            grade = grade_of_proper(puzzle, budget)
            rating = rating_of_proper(puzzle, budget) if rate else None
    return Entry(puzzle, result.verdict, result.solution, grade, rating)
