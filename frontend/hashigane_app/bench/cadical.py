"""CaDiCaL, through python-sat, kept alive between solves so that it keeps what it has learnt."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations, product
from math import comb
from operator import neg
from time import monotonic
from typing import Any

from pysat.card import CardEnc, EncType
from pysat.solvers import Cadical195

from hashigane_app.genres.sat import Clause, OutOfTime, Tally

from . import models

_CONFLICTS_BETWEEN_LOOKS_AT_THE_CLOCK = 5000
_MOST_CLAUSES_SPELLED_OUT = 60


def answer(record: Mapping[str, Any]) -> dict[str, Any]:
    with Cadical195() as solver:
        return models.decide(record, _Backend(solver, monotonic() + record["timeout"]))


class _Backend:
    def __init__(self, solver: Cadical195, deadline: float) -> None:
        self._solver = solver
        self._deadline = deadline
        self._variables = 0

    def new_variables(self, count: int) -> int:
        self._variables += count
        return self._variables - count + 1

    def add_clauses(self, clauses: Iterable[Clause]) -> None:
        add = self._solver.add_clause
        for clause in clauses:
            add(clause)

    def add_exactly_one(self, groups: Iterable[Clause]) -> None:
        add = self._solver.add_clause
        for group in groups:
            add(group)
            for pair in combinations([-variable for variable in group], 2):
                add(pair)

    def add_at_most(self, variables: Clause, most: int) -> None:
        if comb(len(variables), most + 1) <= _MOST_CLAUSES_SPELLED_OUT:
            self.add_clauses(combinations([-variable for variable in variables], most + 1))
        else:
            counter = CardEnc.atmost(variables, most, self._variables, encoding=EncType.seqcounter)
            self._variables = max(self._variables, counter.nv)
            self.add_clauses(counter.clauses)

    def add_sum(self, tallies: Sequence[Tally], low: int, high: int) -> None:
        literals = [literal for tally in tallies for literal in (*tally, *map(neg, tally))]
        most = len(tallies[0]) if tallies else 0
        add, pick = self._solver.add_clause, literals.__getitem__
        for pattern in _sum_patterns(len(tallies), most, low, high):
            add(list(map(pick, pattern)))

    def solve(self) -> set[int] | None:
        while monotonic() < self._deadline:
            self._solver.conf_budget(_CONFLICTS_BETWEEN_LOOKS_AT_THE_CLOCK)
            solved = self._solver.solve_limited()
            if solved is not None:
                return {v for v in self._solver.get_model() if v > 0} if solved else None
        raise OutOfTime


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
