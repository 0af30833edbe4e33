"""Finds what a record claims wrongly, and the puzzles that only disguise an earlier one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._errors import InvalidPuzzleError
from .._puzzle.checking import check
from .._puzzle.likeness import near_fingerprint
from .._puzzle.marks import checker_of, pack_position
from .._puzzle.puzzle import genre_of, require_readable

if TYPE_CHECKING:
    from .._core.types import Grade
    from .._puzzle.puzzle import Puzzle
    from .request import Row

WRONG_SOLUTION, WRONG_GRADE, NEAR_DUPLICATE = "wrong-solution", "wrong-grade", "near-duplicate"


def audit_alone(puzzle: Puzzle, grade: Grade | None, *, is_drawn: bool) -> Row:
    """What can be found without the other puzzles. A drawn answer counts as a stated solution."""
    row: Row = {"findings": [], "near_fingerprint": near_fingerprint(puzzle)}
    try:
        require_readable(puzzle, "solution")
        row |= _judge_answer(puzzle, is_drawn)
    except InvalidPuzzleError as error:
        row["findings"] = [_finding(WRONG_SOLUTION, f"the stated solution is unreadable: {error}")]
    if grade and puzzle.grade and grade != puzzle.grade:
        message = f"the stated grade is {puzzle.grade}, but the puzzle is {grade}"
        row["findings"].append(_finding(WRONG_GRADE, message))
    return row


def _judge_answer(puzzle: Puzzle, is_drawn: bool) -> Row:
    if puzzle.solution is not None:
        faults = check(puzzle, solution=puzzle.solution).faults
        marks, _ = checker_of(puzzle).pack_solution(puzzle, puzzle.solution)
    elif is_drawn and puzzle.position is not None:
        faults = check(puzzle).faults
        marks, _ = pack_position(puzzle, puzzle.position)
    else:
        return {}
    if not faults:
        return {}
    others = len(faults) - 1
    more = f", and {others:,} more fault{'s' * (others > 1)}" if others else ""
    message = f"the stated solution is wrong: {faults[0].message}{more}"
    return {
        "findings": [_finding(WRONG_SOLUTION, message)],
        "wrong_marks": bytes(marks),
        "wrong_cells": [cell for fault in faults for cell in fault.cells],
    }


class Auditor:
    """Sees the rows in order, and adds the finding that depends on those before."""

    def __init__(self) -> None:
        self.finding_count = 0
        self._firsts: dict[bytes, str] = {}

    def __call__(self, row: Row) -> None:
        fingerprint = row.get("near_fingerprint")
        if fingerprint in self._firsts:
            is_spaced = genre_of(row["puzzle"]).edges_at_a_clue is not None
            ways = "turning, mirroring and spacing" if is_spaced else "turning and mirroring"
            message = f"apart from {ways}, it is the same as {self._firsts[fingerprint]}"
            row["findings"].append(_finding(NEAR_DUPLICATE, message))
        elif fingerprint:
            where = f"{row['source']}:{row['line']}" if row["source"] else f"index {row['index']}"
            self._firsts[fingerprint] = f"{row['id'] or 'the puzzle'} at {where}"
        self.finding_count += len(row["findings"])


def _finding(kind: str, message: str) -> Row:
    return {"kind": kind, "message": message}
