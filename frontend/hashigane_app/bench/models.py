"""Deciding a puzzle with a solver of Boolean constraints."""

from collections.abc import Mapping
from typing import Any, Protocol

from hashigane._core import Backend
from hashigane._genres import GENRES

# Loaded here, so that no puzzle's time includes an import.
CONSTRAINTS = {name: genre.constraints for name, genre in GENRES.items()}


class OutOfTime(Exception):  # noqa: N818
    """The solver's time ran out before it had an answer."""


class SolvingBackend(Backend, Protocol):
    # The time spent inside the solver's own search so far.
    search_seconds: float

    def solve(self) -> set[int] | None:
        """The variables that are true in some solution, or None if there is none."""


def decide(record: Mapping[str, Any], backend: SolvingBackend) -> dict[str, Any]:
    """Looks for two solutions, and answers as an outside solver does."""
    model = CONSTRAINTS[record["genre"]].sat_model(record, backend)
    found: list[list[list[int]]] = []
    try:
        while len(found) < 2 and (true := backend.solve()) is not None:
            if cuts := model.cuts(true):
                backend.add_clauses(cuts)
            else:
                found.append(model.solution(true))
                backend.add_clauses([model.something_else(true)])
    except OutOfTime:
        return timed_out(backend.search_seconds)
    return answer_of(found, backend.search_seconds)


def timed_out(search_seconds: float) -> dict[str, Any]:
    return {"verdict": "timeout", "search_seconds": search_seconds}


def answer_of(found: list[list[list[int]]], search_seconds: float) -> dict[str, Any]:
    verdict = ("unsolvable", "unique", "multiple")[len(found)]
    solutions = dict(zip(("solution", "other"), found, strict=False))
    return {"verdict": verdict, **solutions, "search_seconds": search_seconds}
