"""Our own engine, as one of the solvers."""

from collections.abc import Mapping
from time import perf_counter
from typing import Any

from hashigane import Puzzle, solve

_FIELDS = ("verdict", "solution", "other", "nodes", "conflicts")


def answer(record: Mapping[str, Any]) -> dict[str, Any]:
    """Its time runs from a parsed puzzle to solutions as Python objects, like the peers' own."""
    puzzle = Puzzle(record["genre"], record["grid"], max_numbers=record.get("max_numbers"))
    start = perf_counter()
    result = solve(puzzle, timeout=record["timeout"])
    found = {name: getattr(result, name) for name in _FIELDS}
    return found | {"seconds": perf_counter() - start}
