"""clingo, on the program that `convert --to asp` writes."""

from collections.abc import Mapping, Sequence
from time import perf_counter
from typing import Any

from clingo import Control, Symbol

from . import models

_LONGEST_WAIT = 1e6


def answer(record: Mapping[str, Any]) -> dict[str, Any]:
    deadline, constraints = perf_counter() + record["timeout"], models.CONSTRAINTS[record["genre"]]
    control = Control(["--models=2"])
    control.add("base", [], constraints.asp_program(record))
    control.ground([("base", [])])
    if (left := deadline - perf_counter()) <= 0:
        return models.timed_out(0.0)
    shown: list[Sequence[Symbol]] = []
    with control.solve(on_model=lambda m: shown.append(m.symbols(shown=True)), async_=True) as run:
        if not (is_finished := run.wait(min(left, _LONGEST_WAIT))):
            run.cancel()
    search_seconds = control.statistics["summary"]["times"]["solve"]
    if not is_finished:
        return models.timed_out(search_seconds)
    found = []
    for symbols in shown:
        marks = {}
        for symbol in symbols:
            r1, c1, r2, c2, *count = (argument.number for argument in symbol.arguments)
            marks[r1, c1, r2, c2] = count[0] if count else 1
        found.append(constraints.solution_of(record["grid"], marks))
    return models.answer_of(found, search_seconds)
