"""OR-Tools CP-SAT on one worker, with sums and counts as its own kinds of constraint."""

from collections.abc import Iterable, Mapping, Sequence
from time import perf_counter
from typing import Any

from ortools.sat.python import cp_model

from hashigane._core import Clause, Tally

from . import models

# CP-SAT starts afresh for every solve, and on these models its preparations never pay.
_PARAMETERS = {
    "num_workers": 1,
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "linearization_level": 0,
    "symmetry_level": 0,
    "catch_sigint_signal": False,
}


def answer(record: Mapping[str, Any]) -> dict[str, Any]:
    return models.decide(record, _Backend(perf_counter() + record["timeout"]))


class _Backend:
    """Writes the model's message directly, which is several times as fast as its Python objects."""

    def __init__(self, deadline: float) -> None:
        self._model = cp_model.CpModel()
        self._variables = self._model.proto.variables
        self._constraints = self._model.proto.constraints
        self._deadline = deadline
        self.search_seconds = 0.0

    def new_variables(self, count: int) -> int:
        for _ in range(count):
            self._variables.add().domain.extend((0, 1))
        return len(self._variables) - count + 1

    def add_clauses(self, clauses: Iterable[Clause]) -> None:
        for clause in clauses:
            self._constraints.add().bool_or.literals.extend(_references(clause))

    def add_exactly_one(self, groups: Iterable[Clause]) -> None:
        for group in groups:
            self._constraints.add().exactly_one.literals.extend(_references(group))

    def add_at_most(self, variables: Clause, most: int) -> None:
        self._add_linear(variables, 0, most)

    def add_sum(self, tallies: Sequence[Tally], low: int, high: int) -> None:
        self._add_linear([variable for tally in tallies for variable in tally], low, high)

    def solve(self) -> set[int] | None:
        solver = cp_model.CpSolver()
        for name, value in _PARAMETERS.items():
            setattr(solver.parameters, name, value)
        solver.parameters.max_time_in_seconds = max(0, self._deadline - perf_counter())
        status = solver.solve(self._model)
        self.search_seconds += solver.wall_time
        if status == cp_model.UNKNOWN:
            raise models.OutOfTime
        if status == cp_model.MODEL_INVALID:
            raise ValueError(self._model.validate())
        if status == cp_model.INFEASIBLE:
            return None
        values = solver.response_proto.solution
        return {variable for variable, value in enumerate(values, 1) if value}

    def _add_linear(self, variables: Clause, low: int, high: int) -> None:
        linear = self._constraints.add().linear
        linear.vars.extend(_references(variables))
        linear.coeffs.extend([1] * len(variables))
        linear.domain.extend((low, high))


def _references(literals: Clause) -> list[int]:
    """CP-SAT counts variables from 0, and writes "not v" as -v - 1."""
    return [literal - 1 if literal > 0 else literal for literal in literals]
