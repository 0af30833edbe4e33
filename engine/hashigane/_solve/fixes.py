"""What the author of an unsolvable puzzle may have meant: one clue changed, or removed."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from .._core.budget import Budget
from .._core.types import DEFAULT_TIMEOUT, EMPTY, Cell, Verdict
from .._errors import OutOfTimeError
from .._puzzle.puzzle import Puzzle, genre_of, require_puzzle
from .conflicts import clues_of
from .driver import decide
from .variants import Variants

# A clue's row and column, and what it becomes.
Fix: TypeAlias = tuple[int, int, int]

_FIRST_WORK = 8
_MOST_WORK = 1 << 60
# So few clues are quicker to try number by number than to rule out together.
_FEW_CLUES = 6


class Fixes(NamedTuple):
    found: tuple[Fix, ...]
    # Whether there was time to try every change.
    complete: bool
    # The clues for which another number gives any solution at all. They are in every conflict.
    to_blame: frozenset[Cell]


def fixes(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT) -> tuple[Fix, ...] | None:
    """Every `(row, column, number)` such that changing that one clue leaves exactly one solution.

    The number 0 removes the clue. None unless the puzzle is unsolvable. Raises OutOfTimeError.

    >>> import hashigane as hg
    >>> hg.fixes(hg.Puzzle("hashi", [[1, 0, 2]]))
    ((0, 0, 2), (0, 2, 1))
    """
    require_puzzle(puzzle)
    budget = Budget(timeout)
    verdict = decide(puzzle, budget).verdict
    if verdict in (Verdict.UNIQUE, Verdict.MULTIPLE):
        return None
    found = fixes_of_unsolvable(puzzle, budget) if verdict is Verdict.UNSOLVABLE else None
    if found is None or not found.complete:
        raise OutOfTimeError("time ran out before every change of a clue was tried")
    return found.found


def fixes_of_unsolvable(puzzle: Puzzle, budget: Budget) -> Fixes:
    """A change that is hard to decide is put off, so that it cannot hide the easy ones."""
    genre, clues, variants = genre_of(puzzle), clues_of(puzzle), Variants(puzzle, budget)
    numbered = [cell for cell, clue in clues.items() if clue != genre.weakest_clue]
    suspects = list(_suspects(variants, numbered, genre.weakest_clue, budget))
    untried = [
        (cell, number)
        for cell in suspects
        for number in genre.repair.alternatives(puzzle, cell)
        if number != clues[cell]
    ]
    if genre.weakest_clue == EMPTY:
        untried += [(cell, EMPTY) for cell in suspects]
    elif len(clues) > genre.needs_a_clue:
        # Removing such a clue makes another board, so any may be the one too many.
        untried += [(cell, EMPTY) for cell in clues]
    found, to_blame, work = [], set(), _FIRST_WORK
    while untried and not budget.is_spent():
        put_off = []
        for cell, number in untried:
            is_late = budget.is_spent()
            verdict = Verdict.TIMEOUT if is_late else variants.verdict({cell: number}, work)
            if verdict is Verdict.TIMEOUT:
                put_off.append((cell, number))
            elif verdict is Verdict.UNIQUE:
                found.append((*cell, number))
            is_solvable = verdict in (Verdict.UNIQUE, Verdict.MULTIPLE)
            if is_solvable and (number != EMPTY or genre.weakest_clue == EMPTY):
                to_blame.add(cell)
        untried, work = put_off, min(8 * work, _MOST_WORK)
    return Fixes(tuple(sorted(found)), not untried, frozenset(to_blame))


def _suspects(
    variants: Variants, cells: list[Cell], weakest: int, budget: Budget
) -> Iterator[Cell]:
    """If the puzzle stays unsolvable with some clues weakened, no number helps in any of them."""
    if len(cells) <= _FEW_CLUES or budget.is_spent():
        yield from cells
        return
    for half in (cells[: len(cells) // 2], cells[len(cells) // 2 :]):
        if variants.is_solvable(dict.fromkeys(half, weakest), _FIRST_WORK) is not False:
            yield from _suspects(variants, half, weakest, budget)
