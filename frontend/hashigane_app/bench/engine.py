"""Our own engine, as one of the solvers."""

from collections.abc import Mapping
from time import perf_counter
from typing import Any

from hashigane import Puzzle, solve

_FIELDS = ("verdict", "solution", "other", "nodes", "conflicts")


def answer(record: Mapping[str, Any]) -> dict[str, Any]:
    """Its time runs from a parsed puzzle to solutions as Python objects, like the peers' own."""
    limits = {name: record.get(name) for name in ("max_numbers", "max_bridges")}
    puzzle = Puzzle(record["genre"], record["grid"], **limits)
    start = perf_counter()
    result = solve(puzzle, timeout=record["timeout"])
    found = {name: getattr(result, name) for name in _FIELDS}
    return found | {"seconds": perf_counter() - start}
