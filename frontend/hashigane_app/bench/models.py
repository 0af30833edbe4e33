"""Each genre as constraints on Boolean variables, for solvers that know nothing of puzzles.

The models share no code with the engine, and work from a record's plain lists.
"""

from collections.abc import Mapping
from typing import Any

from hashigane_app.genres import GENRE_PARTS
from hashigane_app.genres.sat import Backend, OutOfTime

# Loaded here, so that no puzzle's time includes an import.
_MODELS = {name: parts.bench.model for name, parts in GENRE_PARTS.items()}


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
