"""Judges answers by the rules alone. No solver's word counts for anything, ours included.

A solution can be checked, but a claim that there is no other cannot. So every solution that
passes is kept as evidence, and such a claim falls as soon as the evidence contradicts it.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from hashigane import HashiganeError, Puzzle, Verdict, check
from hashigane._puzzle import marks_of_solution

from .outcomes import NotDecidedError, Outcome
from .program import excerpt

_SOLUTIONS_DUE = {
    Verdict.UNSOLVABLE: (),
    Verdict.UNIQUE: ("solution",),
    Verdict.MULTIPLE: ("solution", "other"),
}
_NO_DECISION = {
    "timeout": (Outcome.TIMED_OUT, ""),
    "unsupported": (Outcome.UNSUPPORTED, ""),
    "invalid": (Outcome.WRONG, "invalid, but the puzzle is well formed"),
}


def read_answer(line: bytes) -> dict[str, Any]:
    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        raise NotDecidedError(Outcome.GARBAGE, f"not JSON: {excerpt(line)}") from None
    if not isinstance(answer, dict) or answer.get("verdict") not in (*Verdict, *_NO_DECISION):
        raise NotDecidedError(Outcome.GARBAGE, f"no known verdict: {excerpt(line)}")
    return answer


class Judge:
    """The judge of one puzzle."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._shown_by: dict[bytes, str] = {}
        if puzzle.solution is not None:
            with suppress(NotDecidedError):
                self._admit(puzzle.solution, "solution", "the puzzle's record")

    def examine(self, answer: Mapping[str, Any], solver: str) -> None:
        """Raises unless the answer decides the puzzle and shows all the solutions that it must."""
        verdict = answer["verdict"]
        if verdict in _NO_DECISION:
            raise NotDecidedError(*_NO_DECISION[verdict])
        due = _SOLUTIONS_DUE[verdict]
        shown = {self._admit(answer.get(name), name, solver) for name in due}
        if len(shown) < len(due):
            raise NotDecidedError(Outcome.WRONG, "multiple, but its two solutions are the same")

    def objection(self, verdict: str) -> str | None:
        """Why a verdict that passed `examine` is false, by all the solutions seen so far."""
        if verdict == Verdict.MULTIPLE or len(self._shown_by) <= (verdict == Verdict.UNIQUE):
            return None
        witnesses = " and ".join(dict.fromkeys(self._shown_by.values()))
        evidence = "a valid solution" if len(self._shown_by) == 1 else "different valid solutions"
        return f"{verdict}, but {witnesses} showed {evidence}"

    def _admit(self, solution: Any, name: str, witness: str) -> bytes:
        if solution is None:
            raise NotDecidedError(Outcome.WRONG, f'"{name}" is missing')
        try:
            checked = check(self._puzzle, solution=solution)
        except HashiganeError as error:
            raise NotDecidedError(Outcome.WRONG, f'"{name}" is malformed: {error}') from None
        if not checked.solved:
            raise NotDecidedError(Outcome.WRONG, f'"{name}" is false: {checked.faults[0].message}')
        marks = bytes(marks_of_solution(self._puzzle, solution))
        self._shown_by.setdefault(marks, witness)
        return marks
