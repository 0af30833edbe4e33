"""What models and solvers expect of each other. Variables count from 1; -v means "not v"."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeAlias

Clause: TypeAlias = Sequence[int]
# A count as the variables "at least one", "at least two" and so on. Each implies the one before.
Tally: TypeAlias = Sequence[int]


class OutOfTime(Exception):  # noqa: N818
    """The solver's time ran out before it had an answer."""


class Backend(Protocol):
    """A general solver. Each states a constraint in whichever way suits it best."""

    def new_variables(self, count: int) -> int:
        """Returns the first of them."""

    def add_clauses(self, clauses: Iterable[Clause]) -> None: ...

    def add_exactly_one(self, groups: Iterable[Clause]) -> None: ...

    def add_at_most(self, variables: Clause, most: int) -> None: ...

    def add_sum(self, tallies: Sequence[Tally], low: int, high: int) -> None: ...

    def solve(self) -> set[int] | None:
        """The variables that are true in some solution, or None if there is none."""


class Model(Protocol):
    """One puzzle, stated to a back end that had no variables before."""

    def cuts(self, true: set[int]) -> list[Clause]:
        """The clauses that this assignment breaks, of those too many to state beforehand."""

    def solution(self, true: set[int]) -> list[list[int]]: ...

    def something_else(self, true: set[int]) -> Clause:
        """A clause that rules out this solution and no other."""
