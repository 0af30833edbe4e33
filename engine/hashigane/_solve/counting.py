"""Exact counts of solutions."""

from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter

from .._core.budget import Budget
from .._core.types import DEFAULT_TIMEOUT
from .._puzzle.puzzle import Puzzle, genre_of, require_puzzle
from .driver import Enumeration
from .solving import positive

# Most puzzles have few solutions, and listing those is quicker than setting up a genre's counter.
_FEW = 2000
_QUICK_LIMIT = 100_000  # so is listing up to a limit this low
_HEAD_START_SECONDS = 0.01
_SHORTEST_TURN_SECONDS = 0.001
# Listing cannot hope to get this far. It still gets a little time, so that the lower bound of a
# count that times out grows with the time given.
_OUT_OF_REACH = 10**9
_LEAST_SHARE = 0.1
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
    listing = Enumeration(puzzle)
    goal = min(limit or _UNLIMITED, _UNLIMITED)
    few = goal if goal <= _QUICK_LIMIT else _FEW
    listing.count_to(few, budget.share(_HEAD_START_SECONDS))
    if not (listing.finished or listing.found == goal):
        with suppress(MemoryError):
            if (total := _race(puzzle, listing, few, goal, budget)) is not None:
                return Count(limit, False) if limit and total >= limit else Count(total, True)
        listing.count_to(goal, budget)
    return Count(listing.found, listing.finished)


def _race(puzzle: Puzzle, listing: Enumeration, few: int, goal: int, budget: Budget) -> int | None:
    """Lets the genre's counter and the listing take turns.

    If the counter wins: the count, or a lower bound that reaches the goal.
    """
    since, owed, at_least = perf_counter(), 0.0, 0
    counting = genre_of(puzzle).counting
    for progress in counting.turns(puzzle, budget):
        at_least, is_exact = progress or (at_least, False)
        if is_exact or (at_least >= goal and goal < _UNLIMITED):
            return at_least
        share = 1 if listing.found < few else counting.listing_share
        now = perf_counter()
        owed += (now - since) * (share if at_least < _OUT_OF_REACH else _LEAST_SHARE)
        if owed > _SHORTEST_TURN_SECONDS:
            listing.count_to(goal, budget.share(owed))
        if listing.finished or listing.found == goal or budget.is_spent():
            break
        since = perf_counter()
        owed -= since - now
    return None
