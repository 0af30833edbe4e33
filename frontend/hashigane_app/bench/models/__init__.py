"""Each genre as constraints on Boolean variables, for solvers that know nothing of puzzles.

The models share no code with the engine, and work from a record's plain lists.
"""

from collections.abc import Callable, Mapping
from typing import Any

from .hashi import HashiModel
from .sashikazune import SashikazuneModel
from .terms import Backend, Model, OutOfTime

_MODELS: dict[str, Callable[[Mapping[str, Any], Backend], Model]] = {
    "hashi": HashiModel,
    "sashikazune": SashikazuneModel,
}


def decide(record: Mapping[str, Any], backend: Backend) -> dict[str, Any]:
    """Looks for two solutions, and answers as an outside solver does."""
    model = _MODELS[record["genre"]](record, backend)
    found: list[list[list[int]]] = []
    try:
        while len(found) < 2 and (true := backend.solve()) is not None:
            if cuts := model.cuts(true):
                backend.add_clauses(cuts)
            else:
                found.append(model.solution(true))
                backend.add_clauses([model.something_else(true)])
    except OutOfTime:
        return {"verdict": "timeout"}
    verdict = ("unsolvable", "unique", "multiple")[len(found)]
    return {"verdict": verdict, **dict(zip(("solution", "other"), found, strict=False))}
