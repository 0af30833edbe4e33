"""What the engine has to say about a draft. All of it runs off the window's thread."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from hashigane._core.board import slot
from hashigane._errors import OutOfTimeError
from hashigane._logic import grade_of_proper
from hashigane._puzzle import genre_of
from hashigane._reasons import conflict, undecided
from hashigane._solving import decide, message_within, solution_marks
from hashigane._terms import Verdict

if TYPE_CHECKING:
    from collections.abc import Mapping

    from hashigane._core.budget import Budget
    from hashigane._puzzle import Puzzle
    from hashigane._solving import Result
    from hashigane._terms import Cell, Edge, Grade

# The details come with the verdict if they take no longer than this.
_GLANCE_SECONDS = 0.01


@dataclass(frozen=True)
class Analysis:
    result: Result
    grade: Grade | None = None
    # The walls or bridges that every solution has. Empty unless that is proved.
    forced: Mapping[Edge, int] = field(default_factory=dict)
    undecided: tuple[Edge, ...] = ()
    conflict: tuple[Cell, ...] = ()
    # Asking a result for its message runs the solver, which the window's thread must not do.
    cause: str | None = None
    is_complete: bool = False

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict


def glance(puzzle: Puzzle, budget: Budget) -> Analysis:
    """The verdict, without making it wait for details that are slow."""
    return examine(puzzle, decide(puzzle, budget), budget.share(_GLANCE_SECONDS))


def examine(puzzle: Puzzle, result: Result, budget: Budget) -> Analysis:
    match result.verdict:
        case Verdict.UNIQUE:
            analysis = Analysis(result, forced=_drawn(puzzle, result))
            try:
                return replace(analysis, grade=grade_of_proper(puzzle, budget), is_complete=True)
            except OutOfTimeError:
                return analysis
        case Verdict.MULTIPLE:
            edges, is_complete = undecided(puzzle, budget)
            forced = _drawn(puzzle, result) if is_complete else {}
            for edge in edges:
                forced.pop(edge, None)
            return Analysis(result, forced=forced, undecided=edges, is_complete=is_complete)
        case Verdict.UNSOLVABLE:
            cause = message_within(result, budget)
            cells, is_complete = conflict(puzzle, budget)
            cells = cells or tuple(genre_of(puzzle).repair.misplaced(puzzle))
            return Analysis(result, conflict=cells, cause=cause, is_complete=is_complete)
        case Verdict.TIMEOUT:
            return Analysis(result, is_complete=True)


def _drawn(puzzle: Puzzle, result: Result) -> dict[Edge, int]:
    marks = solution_marks(result)
    assert marks is not None
    counts = ((edge, marks[slot(puzzle, edge)]) for edge in genre_of(puzzle).edges(puzzle))
    return {edge: count for edge, count in counts if count}
