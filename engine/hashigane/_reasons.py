"""Why a puzzle is not proper: where its solutions differ, or which clues cannot hold together."""

from ._core.board import slot
from ._core.budget import Budget
from ._deciding import decide, varying_slots
from ._puzzle import Puzzle, genre_of
from ._terms import EMPTY, Cell, Edge, Verdict


def undecided(puzzle: Puzzle, budget: Budget) -> tuple[tuple[Edge, ...], bool]:
    """The edges on which solutions differ, and whether there was time to find them all."""
    varying, complete = varying_slots(puzzle, budget)
    edges = genre_of(puzzle).edges(puzzle)
    return tuple(edge for edge in edges if varying[slot(puzzle, edge)]), complete


def conflict(puzzle: Puzzle, budget: Budget) -> tuple[tuple[Cell, ...], bool]:
    """For an unsolvable puzzle, clues that stay unsolvable when all others say the least they can.

    Also whether there was time to prove that none of them can be spared.
    """
    weakest = genre_of(puzzle).weakest_clue
    suspects = [
        (row, column)
        for row, clues in enumerate(puzzle.grid)
        for column, clue in enumerate(clues)
        if clue not in (EMPTY, weakest)
    ]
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


def _with_only(puzzle: Puzzle, kept: list[Cell]) -> Puzzle:
    weakest = genre_of(puzzle).weakest_clue
    grid = [[weakest if clue else EMPTY for clue in clues] for clues in puzzle.grid]
    for row, column in kept:
        grid[row][column] = puzzle.grid[row][column]
    return Puzzle(puzzle.genre, grid, max_numbers=puzzle.max_numbers)
