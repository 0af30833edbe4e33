"""What the engine has to say about a draft. All of it runs off the window's thread."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from hashigane import Verdict
from hashigane._core import slot
from hashigane._puzzle import genre_of
from hashigane._solve import decide, diagnose, places_in, solution_marks

if TYPE_CHECKING:
    from collections.abc import Mapping

    from hashigane import Grade, Puzzle, Result
    from hashigane._core import Budget, Cell, Edge
    from hashigane._solve import Fix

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
    rating: int | None = None
    fixes: tuple[Fix, ...] = ()

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict


def glance(puzzle: Puzzle, budget: Budget) -> Analysis:
    """The verdict, without making it wait for details that are slow."""
    return examine(puzzle, decide(puzzle, budget), budget.share(_GLANCE_SECONDS))


def examine(puzzle: Puzzle, result: Result, budget: Budget) -> Analysis:
    found, verdict = diagnose(puzzle, result, budget, fixes=True), result.verdict
    is_complete = found.rating is not None or bool(found.complete) or verdict is Verdict.TIMEOUT
    if verdict is Verdict.UNSOLVABLE:
        named = tuple(places_in(found.message or ""))
        cells = found.conflict or named or tuple(genre_of(puzzle).repair.misplaced(puzzle))
        return Analysis(
            result,
            conflict=cells,
            cause=found.message,
            is_complete=is_complete,
            fixes=found.fixes or (),
        )
    forced = _drawn(puzzle, result) if verdict is Verdict.UNIQUE or found.complete else {}
    for edge in found.undecided or ():
        forced.pop(edge, None)
    edges = found.undecided or ()
    return Analysis(
        result, found.grade, forced, edges, is_complete=is_complete, rating=found.rating
    )


def _drawn(puzzle: Puzzle, result: Result) -> dict[Edge, int]:
    marks = solution_marks(result)
    assert marks is not None
    counts = ((edge, marks[slot(puzzle, edge)]) for edge in genre_of(puzzle).edges(puzzle))
    return {edge: count for edge, count in counts if count}
