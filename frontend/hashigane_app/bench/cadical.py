"""CaDiCaL, through python-sat, kept alive between solves so that it keeps what it has learnt."""

from collections.abc import Mapping
from time import perf_counter
from typing import Any

from pysat.solvers import Cadical195

from hashigane._core import ClauseBackend

from . import models

_CONFLICTS_BETWEEN_LOOKS_AT_THE_CLOCK = 5000


def answer(record: Mapping[str, Any]) -> dict[str, Any]:
    with Cadical195() as solver:
        return models.decide(record, _Backend(solver, perf_counter() + record["timeout"]))


class _Backend(ClauseBackend):
    def __init__(self, solver: Cadical195, deadline: float) -> None:
        super().__init__(solver.add_clause)
        self._solver = solver
        self._deadline = deadline
        self.search_seconds = 0.0

    def solve(self) -> set[int] | None:
        while perf_counter() < self._deadline:
            self._solver.conf_budget(_CONFLICTS_BETWEEN_LOOKS_AT_THE_CLOCK)
            start = perf_counter()
            solved = self._solver.solve_limited()
            self.search_seconds += perf_counter() - start
            if solved is not None:
                return {v for v in self._solver.get_model() if v > 0} if solved else None
        raise models.OutOfTime
