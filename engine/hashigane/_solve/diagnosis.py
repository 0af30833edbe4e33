"""What lies behind a verdict: the grade, where solutions differ, or which clues conflict."""

from collections.abc import Sequence
from typing import NamedTuple

from .._core.board import slot
from .._core.budget import Budget
from .._core.types import EMPTY, Cell, Edge, Grade, Verdict
from .._deduction.steps import places_in
from .._errors import OutOfTimeError
from .._puzzle.puzzle import Puzzle, genre_of, with_grid
from .._search.support import Support
from .driver import decide
from .rating import rating_of_proper
from .result import Result, message_within


class Diagnosis(NamedTuple):
    """A field is None where it was not asked for, or does not go with the verdict."""

    message: str | None
    grade: Grade | None = None
    undecided: tuple[Edge, ...] | None = None
    conflict: tuple[Cell, ...] | None = None
    # Whether there was time to finish `undecided` or `conflict`.
    complete: bool | None = None
    rating: int | None = None


def diagnose(
    puzzle: Puzzle, result: Result, budget: Budget, *, grade: bool = True, reasons: bool = True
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
            cells, complete = conflict(puzzle, budget, places_in(message or ""))
            message = _about(cells, message, puzzle, budget)
            return Diagnosis(message, conflict=cells, complete=complete)
    return Diagnosis(
        message, complete=False if reasons and result.verdict is Verdict.TIMEOUT else None
    )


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


def conflict(
    puzzle: Puzzle, budget: Budget, near: Sequence[Cell] = ()
) -> tuple[tuple[Cell, ...], bool]:
    """For an unsolvable puzzle, clues that stay unsolvable when all others say the least they can.

    Also whether there was time to prove that none of them can be spared. Of several such
    sets, it prefers one among the cells `near` and the clues that they see.
    """
    weakest = genre_of(puzzle).weakest_clue
    suspects = [
        (row, column)
        for row, clues in enumerate(puzzle.grid)
        for column, clue in enumerate(clues)
        if clue not in (EMPTY, weakest)
    ]
    if around := [cell for cell in suspects if any(_sees(puzzle, each, cell) for each in near)]:
        trial_budget = budget.share(budget.timeout / 20)
        if decide(_with_only(puzzle, around), trial_budget).verdict is Verdict.UNSOLVABLE:
            suspects = around
    # Drop ever smaller runs of clues. A trial that takes long is given up, so that one hard
    # remainder cannot use all the time; the last round comes back to those.
    needed: set[Cell] = set()
    run = len(suspects)
    patient = False
    while len(needed) < len(suspects) and not budget.is_spent():
        untried = [cell for cell in suspects if cell not in needed]
        for start in range(0, len(untried), run):
            dropped = set(untried[start : start + run])
            rest = [cell for cell in suspects if cell not in dropped]
            trial_budget = budget if patient else budget.share(budget.timeout / 20)
            verdict = decide(_with_only(puzzle, rest), trial_budget).verdict
            if verdict is Verdict.UNSOLVABLE:
                suspects = rest
            elif verdict is not Verdict.TIMEOUT and run == 1:
                needed |= dropped
            if budget.is_spent():
                break
        patient, run = run == 1, (min(run, len(suspects)) + 1) // 2
    return tuple(suspects), len(needed) == len(suspects)


def _sees(puzzle: Puzzle, one: Cell, other: Cell) -> bool:
    """Whether two cells are the same, or share a row or a column with no clue between them."""
    (top, left), (bottom, right) = sorted((one, other))
    if top == bottom:
        return not any(puzzle.grid[top][left + 1 : right])
    return left == right and not any(row[left] for row in puzzle.grid[top + 1 : bottom])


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
