"""The rows that each command gives for a puzzle.

Each imports what it alone needs, so that no command's start waits for another's modules.
"""

from __future__ import annotations

from time import monotonic
from typing import TYPE_CHECKING

from .._core.types import Verdict
from .._errors import InvalidPuzzleError, OutOfTimeError, UnsupportedError
from .._solve.solving import decide, message_within, solutions_within
from .request import INVALID, SOLVED, UNSUPPORTED

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .._core.budget import Budget
    from .._deduction.steps import Step
    from .._formats.entries import Entry
    from .._puzzle.puzzle import Puzzle
    from .request import Request, Row


def rows_of(entry: Entry, request: Request, budget: Budget) -> Iterator[Row]:
    """One row, or from `solve` one for each solution. They lack what depends on earlier puzzles.

    Beside its fields, a row has its "puzzle" and what else a style may need to show it.
    """
    start: Row = {"source": entry.source, "line": entry.line, "id": entry.id, "genre": entry.genre}
    start |= {"warning": entry.warning, "extra": entry.extra or {}, "findings": []}
    error = entry.error or (entry.answer_error if request.command in ("check", "explain") else None)
    if entry.puzzle is not None and not error:
        try:
            for row in _COMMANDS[request.command](entry.puzzle, request, budget):
                if request.audit:
                    from .audit import audit_alone

                    row |= audit_alone(entry.puzzle, row.get("grade"), is_drawn=entry.is_drawn)
                yield start | {"puzzle": entry.puzzle} | row
            return
        except InvalidPuzzleError as raised:  # its position cannot be drawn on its board
            error = raised
    verdict = UNSUPPORTED if isinstance(error, UnsupportedError) else INVALID
    yield start | {"verdict": verdict, "message": str(error)}


def _validate(puzzle: Puzzle, request: Request, budget: Budget) -> Iterator[Row]:
    result = decide(puzzle, budget)
    explain = request.explain or request.report
    grade = request.grade or (request.audit and puzzle.grade is not None)
    row: Row = {"verdict": result.verdict}
    if grade or explain:
        from .._solve.diagnosis import diagnose

        found = diagnose(puzzle, result, budget, grade=grade, reasons=explain, fixes=explain)
        row |= found._asdict()
    else:
        row["message"] = message_within(result, budget)
    if request.solutions or explain:
        row |= {"solution": result.solution, "other": result.other}
    yield row


def _solve(puzzle: Puzzle, request: Request, budget: Budget) -> Iterator[Row]:
    found = 0
    try:
        for found, solution in enumerate(solutions_within(puzzle, request.limit, budget), 1):
            yield {"verdict": SOLVED, "solution": solution, "number": request.limit != 1 and found}
    except OutOfTimeError as error:
        yield {"verdict": Verdict.TIMEOUT, "message": str(error)}
    else:
        if not found:
            result = decide(puzzle, budget)
            cause = message_within(result, budget) if result.verdict is Verdict.UNSOLVABLE else None
            yield {"verdict": Verdict.UNSOLVABLE, "message": cause}


def _count(puzzle: Puzzle, request: Request, budget: Budget) -> Iterator[Row]:
    from .._solve.counting import count_within

    result = count_within(puzzle, request.limit, budget)
    row: Row = {"count": result.count, "exact": result.exact}
    if not result.exact and result.count != request.limit:
        message = f"time ran out after {request.timeout:g} s, so the count is a lower bound"
        row |= {"verdict": Verdict.TIMEOUT, "message": message}
    yield row


def _check(puzzle: Puzzle, _request: Request, _budget: Budget) -> Iterator[Row]:
    from .._puzzle.checking import check

    result = check(puzzle)
    faults = [
        {"rule": fault.rule, "cells": fault.cells, "message": fault.message}
        for fault in result.faults
    ]
    is_blank = puzzle.position is None and puzzle.solution is None
    message = "no position or solution is given, so the empty board was judged"
    yield {"solved": result.solved, "faults": faults, "message": message if is_blank else None}


def _explain(puzzle: Puzzle, request: Request, budget: Budget) -> Iterator[Row]:
    from .._solve.hints import explain_within

    started = monotonic()
    found = explain_within(puzzle, budget)
    yield {
        "verdict": found.verdict,
        "message": found.message,
        "finished": found.finished,
        "grade": found.grade,
        "steps": [_step_fields(step) for step in found.steps],
        # Of the puzzle's own time: the budget may be that of a short turn.
        "seconds_left": request.timeout - (monotonic() - started),
    }


def _step_fields(step: Step) -> Row:
    return {
        "technique": step.technique,
        "text": step.text,
        "cells": step.cells,
        "sets": step.sets,
        "chain": [_step_fields(link) for link in step.chain],
    }


_COMMANDS = {
    "validate": _validate,
    "solve": _solve,
    "count": _count,
    "check": _check,
    "explain": _explain,
}
