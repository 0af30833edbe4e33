"""A puzzle, with what a booklet says about it."""

from dataclasses import dataclass

from hashigane import Grade, Puzzle, Verdict, grade, solve
from hashigane._terms import DEFAULT_TIMEOUT, Rows


@dataclass(frozen=True)
class Entry:
    puzzle: Puzzle
    verdict: Verdict
    solution: Rows | None
    grade: Grade | None


def examine(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Entry:
    """Solves a puzzle, and grades it if it is proper and its record states no grade."""
    result = solve(puzzle, timeout=timeout)
    proper = result.verdict is Verdict.UNIQUE
    rating = (puzzle.grade or grade(puzzle)) if proper else None
    return Entry(puzzle, result.verdict, result.solution, rating)
