"""Exact counts of solutions."""

from dataclasses import dataclass

from .._core.budget import Budget
from .._core.types import DEFAULT_TIMEOUT
from .._puzzle.puzzle import Puzzle, genre_of, require_puzzle
from .driver import Enumeration
from .solving import positive

# Most puzzles have few solutions, and listing those is far quicker than a genre's counter.
_FEW = 2000
_QUICK_LIMIT = 100_000  # so is listing up to a limit this low
_LISTING_SHARE = 0.2
_UNLIMITED = 2**63 - 1


@dataclass(frozen=True, slots=True)
class Count:
    """A number of solutions: a lower bound unless `exact`."""

    count: int
    exact: bool


def count(
    puzzle: Puzzle, *, limit: int | None = None, timeout: float | None = DEFAULT_TIMEOUT
) -> Count:
    """Counts solutions until the limit is reached or time runs out.

    >>> import hashigane as hg
    >>> blank = hg.Puzzle("sashikazune", [[0] * 4] * 4)
    >>> hg.count(blank)
    Count(count=110, exact=True)
    >>> hg.count(blank, limit=10)
    Count(count=10, exact=False)
    """
    return count_within(require_puzzle(puzzle), positive(limit, "limit"), Budget(timeout))


def count_within(puzzle: Puzzle, limit: int | None, budget: Budget) -> Count:
    enumeration = Enumeration(puzzle)
    listing_limit = min(limit or _UNLIMITED, _UNLIMITED)
    counter = genre_of(puzzle).counter
    if counter is not None:
        first_goal = listing_limit if listing_limit <= _QUICK_LIMIT else _FEW
        enumeration.count_to(first_goal, budget.share(budget.timeout * _LISTING_SHARE))
        if not enumeration.finished and enumeration.found != limit:
            # With a limit, listing may still get there where the counter is out of its depth.
            total = counter(puzzle, budget.share(budget.seconds_left() / 2) if limit else budget)
            if total is not None:
                return Count(limit, False) if limit and total >= limit else Count(total, True)
    enumeration.count_to(listing_limit, budget)
    return Count(enumeration.found, enumeration.finished)
