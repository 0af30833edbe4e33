"""A puzzle, with what a booklet says about it."""

from contextlib import suppress
from dataclasses import dataclass

from hashigane import Grade, OutOfTimeError, Puzzle, Verdict
from hashigane._core import DEFAULT_TIMEOUT, Budget, Rows
from hashigane._solve import decide, grade_of_proper


@dataclass(frozen=True)
class Entry:
    puzzle: Puzzle
    verdict: Verdict
    solution: Rows | None
    grade: Grade | None


def examine(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Entry:
    """Solves a puzzle, and grades it if it is proper. A stated grade is never taken on trust."""
    budget = Budget(timeout)
    result = decide(puzzle, budget)
    grade = None
    if result.verdict is Verdict.UNIQUE:
        with suppress(OutOfTimeError):
            grade = grade_of_proper(puzzle, budget)
    return Entry(puzzle, result.verdict, result.solution, grade)
