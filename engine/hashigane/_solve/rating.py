"""The work of a whole solve, as one number."""

from .._core.budget import Budget
from .._core.types import DEFAULT_TIMEOUT
from .._deduction.rater import Rater
from .._puzzle.puzzle import Puzzle, genre_of, require_puzzle
from .solving import is_proper


def rating(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT) -> int | None:
    """The work of the whole solve, larger for harder; None unless there is exactly one solution.

    Turning or mirroring a puzzle does not change it. Raises OutOfTimeError.

    >>> import hashigane as hg
    >>> first, last = hg.read("hashi-001"), hg.read("hashi-120")
    >>> hg.rating(next(first)) < 20 < 500 < hg.rating(next(last))
    True
    """
    require_puzzle(puzzle)
    budget = Budget(timeout)
    return rating_of_proper(puzzle, budget) if is_proper(puzzle, budget) else None


def rating_of_proper(puzzle: Puzzle, budget: Budget) -> int:
    """The rating of a puzzle that is known to be unique. Raises OutOfTimeError."""
    return Rater(genre_of(puzzle).techniques.deducer()).rating(puzzle, budget)
