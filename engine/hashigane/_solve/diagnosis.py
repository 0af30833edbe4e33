"""What lies behind a verdict: the grade, where solutions differ, or which clues conflict."""

from typing import NamedTuple

from .._core.board import slot
from .._core.budget import Budget
from .._core.types import EMPTY, Cell, Edge, Grade, Verdict
from .._deduction.steps import places_in
from .._errors import OutOfTimeError
from .._puzzle.puzzle import Puzzle, genre_of, with_grid
from .._search.support import Support
from .conflicts import conflict
from .driver import decide
from .fixes import Fix, Fixes, fixes_of_unsolvable
from .rating import rating_of_proper
from .result import Result, message_within

# The rest of the time goes to the conflict, which without any would be every clue.
_FIXES_SHARE = 0.9


class Diagnosis(NamedTuple):
    """A field is None where it was not asked for, or does not go with the verdict."""

    message: str | None
    grade: Grade | None = None
    undecided: tuple[Edge, ...] | None = None
    conflict: tuple[Cell, ...] | None = None
    # Whether there was time to finish `undecided`, or `conflict` and `fixes`.
    complete: bool | None = None
    rating: int | None = None
    fixes: tuple[Fix, ...] | None = None
    all_fixes_found: bool | None = None


def diagnose(
    puzzle: Puzzle,
    result: Result,
    budget: Budget,
    *,
    grade: bool = True,
    reasons: bool = True,
    fixes: bool = False,
) -> Diagnosis:
    """A proper puzzle's grade and rating, or why it is not proper, as far as time allows."""
    message = message_within(result, budget)
    match result.verdict:
        case Verdict.UNIQUE if grade:
            level = None
            try:
                level = grade_of_proper(puzzle, budget)
                return Diagnosis(message, level, rating=rating_of_proper(puzzle, budget))
            except OutOfTimeError:
                missing = "rating" if level else "grade"
                return Diagnosis(f"time ran out before the {missing} was found", level)
        case Verdict.MULTIPLE if reasons:
            edges, complete = undecided(puzzle, budget)
            return Diagnosis(message, undecided=edges, complete=complete)
        case Verdict.UNSOLVABLE if reasons:
            return _why_unsolvable(puzzle, message, budget, fixes)
    return Diagnosis(
        message, complete=False if reasons and result.verdict is Verdict.TIMEOUT else None
    )


def _why_unsolvable(puzzle: Puzzle, message: str | None, budget: Budget, fixes: bool) -> Diagnosis:
    """The fixes come first, so that a slow conflict never starves them."""
    mending = Fixes((), True, frozenset())
    if fixes:
        mending = fixes_of_unsolvable(puzzle, budget.share(_FIXES_SHARE * budget.seconds_left()))
    cells, complete = conflict(puzzle, budget, places_in(message or ""), mending.to_blame)
    message = _about(cells, message, puzzle, budget)
    found = Diagnosis(message, conflict=cells, complete=complete and mending.complete)
    return found._replace(fixes=mending.found, all_fixes_found=mending.complete) if fixes else found


def grade_of_proper(puzzle: Puzzle, budget: Budget) -> Grade:
    """The grade of a puzzle that is known to be unique. Raises OutOfTimeError."""
    return genre_of(puzzle).techniques.deducer().grade(puzzle, budget)


def undecided(puzzle: Puzzle, budget: Budget) -> tuple[tuple[Edge, ...], bool]:
    """The edges on which solutions differ, and whether there was time to find them all."""
    support = Support(genre_of(puzzle).solver(), puzzle, enough=2)
    support.advance(budget)
    edges, seen = genre_of(puzzle).edges(puzzle), support.seen
    varying = tuple(edge for edge in edges if seen[slot(puzzle, edge)].bit_count() > 1)
    return varying, support.finished


def _about(
    cells: tuple[Cell, ...], message: str | None, puzzle: Puzzle, budget: Budget
) -> str | None:
    """Words and picture must blame the same cells, so a message about others gives way."""
    if not cells or {*places_in(message or "")} <= {*cells}:
        return message
    message = message_within(decide(_with_only(puzzle, list(cells)), budget), budget)
    return message if {*places_in(message or "")} <= {*cells} else None


def _with_only(puzzle: Puzzle, kept: list[Cell]) -> Puzzle:
    weakest = genre_of(puzzle).weakest_clue
    grid = [[weakest if clue else EMPTY for clue in clues] for clues in puzzle.grid]
    for row, column in kept:
        grid[row][column] = puzzle.grid[row][column]
    return with_grid(puzzle, grid)
