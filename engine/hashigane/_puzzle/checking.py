"""Judges positions by the rules alone."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from .._core.arrays import integer_rows
from .._core.board import blank_marks
from .._errors import UsageError
from .marks import checker_of, pack_position, position_of_planes
from .puzzle import Puzzle, require_puzzle, require_readable

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from numpy.typing import ArrayLike

    from .._core.checker import RawFault
    from .._core.types import Cell, Marks


@dataclass(frozen=True, slots=True)
class Fault:
    """A broken rule."""

    rule: str
    cells: tuple[Cell, ...]
    message: str


class Check:
    """Whether a position is a solution. The faults are put into words when first read."""

    __slots__ = ("_faults", "_found", "_misplaced", "_puzzle")

    def __init__(self, puzzle: Puzzle, found: bytes, misplaced: Sequence[RawFault] = ()) -> None:
        self._puzzle, self._found, self._misplaced = puzzle, found, misplaced
        self._faults: tuple[Fault, ...] | None = None

    @property
    def solved(self) -> bool:
        return not self._found and not self._misplaced

    @property
    def faults(self) -> tuple[Fault, ...]:
        if self._faults is None:
            found = checker_of(self._puzzle).read_faults(self._puzzle, self._found)
            self._faults = tuple(Fault(*fault) for fault in (*self._misplaced, *found))
        return self._faults

    def __bool__(self) -> bool:
        return self.solved

    def __eq__(self, other: object) -> bool:
        return self.faults == other.faults if isinstance(other, Check) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.faults)

    def __reduce__(self) -> tuple[Any, ...]:
        return Check, (self._puzzle, self._found, self._misplaced)

    def __repr__(self) -> str:
        return f"Check(solved={self.solved}, faults={self.faults})"


def check(
    puzzle: Puzzle,
    position: Mapping[str, ArrayLike] | ArrayLike | None = None,
    *,
    solution: ArrayLike | None = None,
) -> Check:
    """Judges a position or a solution: by default the puzzle's own, else its empty board.

    A solution may also stand in the place of the position, and may be the two planes that `arrays`
    gives. Raises InvalidPuzzleError if the one to be judged is malformed, also where it came with
    the puzzle's record.

    >>> import hashigane as hg
    >>> puzzle = hg.Puzzle("hashi", [[2, 0, 2]])
    >>> hg.check(puzzle, {"bridges": [[0, 0, 0, 2, 2]]}).solved
    True
    >>> hg.check(puzzle, {"bridges": [[0, 0, 0, 2, 1]]}).faults[0].message
    'the island at (0, 0) has 1 bridge but needs 2'
    """
    checker = checker_of(require_puzzle(puzzle))
    if position is not None and solution is not None:
        raise UsageError("give a position or a solution, not both")
    if isinstance(position, (list, tuple)) or hasattr(position, "ndim"):
        position, solution = None, cast("ArrayLike", position)
    if position is None and solution is None:
        require_readable(puzzle, "position", "solution")
    drawn = puzzle.position if position is None and solution is None else position
    stated = puzzle.solution if solution is None else solution
    if getattr(stated, "ndim", None) == 3 and drawn is None:
        drawn = position_of_planes(puzzle, stated)
    if drawn is not None:
        marks, misplaced = pack_position(puzzle, drawn)
    elif stated is not None:
        marks, misplaced = checker.pack_solution(puzzle, integer_rows(stated, "solution"))
    else:
        marks, misplaced = blank_marks(puzzle), []
    return Check(puzzle, checker.find_faults(puzzle, marks), misplaced)


def check_marks(puzzle: Puzzle, marks: Marks) -> Check:
    return Check(puzzle, checker_of(puzzle).find_faults(puzzle, marks))


def faults_of_rule(checked: Check, rule: str) -> list[Fault]:
    """Of a check of marks. It spares the words for the others, of which there may be hundreds."""
    found = checker_of(checked._puzzle).read_faults(checked._puzzle, checked._found, rule)
    return [Fault(*fault) for fault in found]


def regions(puzzle: Puzzle, marks: Marks) -> list[int]:
    """For each cell, the number of the region or group that it is in; -1 if it is in none."""
    return checker_of(puzzle).regions(puzzle, marks)
