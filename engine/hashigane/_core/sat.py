"""A puzzle as constraints on Boolean variables, for solvers that know nothing of puzzles.

Variables count from 1; -v means "not v".
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations, product
from math import comb
from operator import neg
from typing import Protocol, TypeAlias

from .types import Edge

Clause: TypeAlias = Sequence[int]
# A count as the variables "at least one", "at least two" and so on. Each implies the one before.
Tally: TypeAlias = Sequence[int]

_MOST_CLAUSES_SPELLED_OUT = 60


class Backend(Protocol):
    """What a model is stated to. Each states a constraint in whichever way suits it best."""

    def new_variables(self, count: int) -> int:
        """Returns the first of them."""

    def add_clauses(self, clauses: Iterable[Clause]) -> None: ...

    def add_exactly_one(self, groups: Iterable[Clause]) -> None: ...

    def add_at_most(self, variables: Clause, most: int) -> None: ...

    def add_sum(self, tallies: Sequence[Tally], low: int, high: int) -> None: ...


class Model(Protocol):
    """One puzzle, stated to a back end that had no variables before."""

    def cuts(self, true: set[int]) -> list[Clause]:
        """The clauses that this assignment breaks, of those too many to state beforehand."""

    def solution(self, true: set[int]) -> list[list[int]]: ...

    def something_else(self, true: set[int]) -> Clause:
        """A clause that rules out this solution and no other."""

    def complete(self) -> dict[Edge, Tally]:
        """States what makes cuts needless, and returns the variables of each edge's marks."""


class ClauseBackend:
    """Turns every constraint into clauses."""

    def __init__(self, add: Callable[[Clause], object]) -> None:
        self._add = add
        self.variables = 0

    def new_variables(self, count: int) -> int:
        self.variables += count
        return self.variables - count + 1

    def add_clauses(self, clauses: Iterable[Clause]) -> None:
        add = self._add
        for clause in clauses:
            add(clause)

    def add_exactly_one(self, groups: Iterable[Clause]) -> None:
        add = self._add
        for group in groups:
            add(group)
            for pair in combinations([-variable for variable in group], 2):
                add(pair)

    def add_at_most(self, variables: Clause, most: int) -> None:
        if comb(len(variables), most + 1) <= _MOST_CLAUSES_SPELLED_OUT:
            self.add_clauses(combinations([-variable for variable in variables], most + 1))
            return
        # Sinz's sequential counter: after each variable, a tally of those that are true so far.
        before: Tally = ()
        for variable in variables:
            first = self.new_variables(most)
            after = range(first, first + most)
            self._add((-variable, first))
            self.add_clauses((-old, new) for old, new in zip(before, after, strict=False))
            self.add_clauses(
                (-variable, -old, *after[n + 1 : n + 2]) for n, old in enumerate(before)
            )
            before = after

    def add_sum(self, tallies: Sequence[Tally], low: int, high: int) -> None:
        literals = [literal for tally in tallies for literal in (*tally, *map(neg, tally))]
        most = len(tallies[0]) if tallies else 0
        add, pick = self._add, literals.__getitem__
        for pattern in _sum_patterns(len(tallies), most, low, high):
            add(list(map(pick, pattern)))


@cache
def _sum_patterns(tallies: int, most: int, low: int, high: int) -> list[list[int]]:
    """A bounded sum's shortest clauses, as indexes into each tally's literals and negations.

    For each way to fall just short, some tally is higher; for each way to go just over, some
    tally is lower. Unit propagation on these finds all that the sum implies.
    """
    if low > most * tallies:
        return [[]]
    patterns = []
    for counts in product(range(most + 1), repeat=tallies):
        if sum(counts) == low - 1:
            patterns.append([2 * most * at + n for at, n in enumerate(counts) if n < most])
        elif sum(counts) == high + 1:
            patterns.append([2 * most * at + most + n - 1 for at, n in enumerate(counts) if n])
    return patterns
