"""Changes to a puzzle's clues that leave it with one solution, or with no clue to spare."""

from __future__ import annotations

from contextlib import suppress
from itertools import islice, permutations
from random import Random
from typing import TYPE_CHECKING

from .._core.types import EMPTY, UNKNOWN, Cell, Grade, Rows, Verdict
from .._errors import OutOfTimeError
from .._puzzle.puzzle import Puzzle, genre_of, with_grid
from .._solve.conflicts import clues_of, conflict
from .._solve.diagnosis import grade_of_proper, undecided
from .._solve.solving import decide, each_solution
from .request import images_of

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable, Iterator

    from .._core.budget import Budget
    from .._genre import Change

_ATTEMPTS = 6
# Once an answer is in hand, the search for a smaller one may take this long.
_POLISH_SECONDS = 1.0
# Solutions are counted this far, to tell which change helps most.
_FEW = 10
_CHANGES_WEIGHED = 48


def make_unique(puzzle: Puzzle, budget: Budget, seen: Collection[Puzzle] = ()) -> Puzzle | None:
    """A puzzle close to this one that is proved to have one solution, or None if none is found.

    It is none of those already seen.
    """

    def size(repaired: Puzzle) -> int:
        return len(changes_between(puzzle, repaired))

    if decide(puzzle, budget.share(_POLISH_SECONDS)).verdict is Verdict.UNIQUE:
        return puzzle
    found: list[Puzzle] = []
    with suppress(OutOfTimeError):
        # A slip of one clue is the usual fault, and a search by steps often overshoots it.
        if repaired := _change_one_clue(puzzle, budget.share(_POLISH_SECONDS), seen):
            return repaired
        for seed in range(len(seen) * _ATTEMPTS, (len(seen) + 1) * _ATTEMPTS):
            if (repaired := _attempt(puzzle, Random(seed), budget)) and repaired not in seen:
                found.append(repaired)
                if size(repaired) <= 2:
                    break
                if len(found) == 1:
                    budget = budget.share(_POLISH_SECONDS)
    return min(found, key=size, default=None)


def can_trim(puzzle: Puzzle) -> bool:
    """Whether a clue can go without changing the board itself, as an island cannot."""
    return genre_of(puzzle).weakest_clue == EMPTY


def trim(
    puzzle: Puzzle,
    budget: Budget,
    symmetry: str | None = None,
    hardest: Grade | None = None,
    seed: int = 0,
) -> tuple[Puzzle, bool]:
    """A proper puzzle without the clues that it does not need, and whether all were tried.

    A clue goes together with its images, and stays if the grade would pass `hardest` without it.
    """
    cells = list(clues_of(puzzle))
    # Going in reading order would strip the top of the board and leave the bottom full.
    Random(seed).shuffle(cells)
    orbits = (frozenset(images_of(cell, puzzle.width, puzzle.height, symmetry)) for cell in cells)
    erasures = (dict.fromkeys(orbit, EMPTY) for orbit in dict.fromkeys(orbits))
    return _apply_harmless(puzzle, erasures, budget, hardest), not budget.is_spent()


def number_unknowns(puzzle: Puzzle, solution: Rows) -> Puzzle:
    """With the number that this solution gives each `?`."""
    numbers = genre_of(puzzle).repair.clues_in(puzzle, solution)
    unknown = (cell for cell, clue in clues_of(puzzle).items() if clue == UNKNOWN)
    return changed(puzzle, {cell: numbers[cell] for cell in unknown})


def changes_between(before: Puzzle, after: Puzzle) -> Change:
    old, new = clues_of(before), clues_of(after)
    return {cell: new.get(cell, EMPTY) for cell in old | new if old.get(cell) != new.get(cell)}


def _change_one_clue(puzzle: Puzzle, budget: Budget, seen: Collection[Puzzle]) -> Puzzle | None:
    """Tries every number in every cell, or none, beginning where the trouble is."""
    alternatives = genre_of(puzzle).repair.alternatives
    clues = clues_of(puzzle)
    for cell in cells_by_suspicion(puzzle, budget):
        numbers = alternatives(puzzle, cell)
        if numbers and not _is_solvable(changed(puzzle, {cell: UNKNOWN}), budget):
            numbers = ()
        for clue in (*numbers, *[EMPTY] * (cell in clues and len(clues) > 1)):
            option = changed(puzzle, {cell: clue})
            if option not in seen and decide(option, budget).verdict is Verdict.UNIQUE:
                return option
        if budget.is_spent():
            break
    return None


def cells_by_suspicion(puzzle: Puzzle, budget: Budget) -> list[Cell]:
    """Every cell, outward from where the solutions differ or the clues conflict."""
    glance = budget.share(_POLISH_SECONDS / 5)
    if _is_solvable(puzzle, budget):
        cells = [end for edge in undecided(puzzle, glance)[0] for end in (edge[:2], edge[2:])]
    else:
        cells = list(conflict(puzzle, glance)[0])
    cells = list(dict.fromkeys(cells)) or [(0, 0)]
    reached = set(cells)
    for r, c in cells:
        for row, column in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            is_inside = 0 <= row < puzzle.height and 0 <= column < puzzle.width
            if is_inside and (row, column) not in reached:
                reached.add((row, column))
                cells.append((row, column))
    return cells


def _attempt(original: Puzzle, random: Random, budget: Budget) -> Puzzle | None:
    puzzle = _make_solvable(original, random, budget)
    if puzzle is None:
        return None
    repair = genre_of(puzzle).repair
    solutions = _some_solutions(puzzle, budget)
    seen = {puzzle}
    undoings: list[Change] = []
    while len(solutions) > 1:
        # With a great many solutions left, counting cannot tell changes apart.
        breadth = _CHANGES_WEIGHED if len(solutions) < _FEW or not undoings else 1
        options = (
            option
            for way in (repair.sharpen, repair.shake)
            for option in _options(way, puzzle, solutions, random)
            if option not in seen and _is_solvable(option, budget)
        )
        weighed = list(islice(options, breadth))
        if not weighed or len(undoings) > 2 * puzzle.width * puzzle.height:
            return None
        best, solutions = _least_ambiguous(weighed, budget)
        undoings.append(changes_between(best, puzzle))
        puzzle = best
        seen.add(puzzle)
    puzzle = _apply_harmless(puzzle, undoings, budget)
    restorings = ({cell: clue} for cell, clue in changes_between(puzzle, original).items())
    return _apply_harmless(puzzle, restorings, budget)


def _options(
    way: Callable[[Puzzle, Rows, Rows], Iterable[Change]],
    puzzle: Puzzle,
    solutions: list[Rows],
    random: Random,
) -> Iterator[Puzzle]:
    """Puzzles that are one step further on, those that change the fewest clues first."""
    pairs = permutations(solutions if len(solutions) < _FEW else random.sample(solutions, 2), 2)
    changes = sorted({tuple(change.items()) for pair in pairs for change in way(puzzle, *pair)})
    random.shuffle(changes)
    return (changed(puzzle, dict(change)) for change in sorted(changes, key=len))


def _least_ambiguous(options: list[Puzzle], budget: Budget) -> tuple[Puzzle, list[Rows]]:
    best, fewest = options[0], _some_solutions(options[0], budget)
    for option in options[1:]:
        if len(fewest) == 1:
            break
        solutions = _some_solutions(option, budget, len(fewest))
        if len(solutions) < len(fewest):
            best, fewest = option, solutions
    return best, fewest


def _make_solvable(original: Puzzle, random: Random, budget: Budget) -> Puzzle | None:
    """Weakens clues until a solution appears, then gives them the numbers that it needs."""
    genre = genre_of(original)
    puzzle = original
    while not (solutions := _some_solutions(puzzle, budget, 1)):
        suspects = list(conflict(puzzle, budget)[0])
        random.shuffle(suspects)
        options = [changed(puzzle, {cell: genre.weakest_clue}) for cell in suspects]
        options = [option for option in options if option != puzzle]
        if options:
            tried = options[:_CHANGES_WEIGHED]
            puzzle = next((p for p in tried if _some_solutions(p, budget, 1)), options[0])
        elif change := genre.repair.reshape(puzzle):
            puzzle = changed(puzzle, change)
        else:
            return None
    needed = genre.repair.clues_in(puzzle, solutions[0])
    weakened = changes_between(original, puzzle).items()
    return changed(puzzle, {cell: needed[cell] for cell, clue in weakened if clue == UNKNOWN})


def _apply_harmless(
    puzzle: Puzzle, changes: Iterable[Change], budget: Budget, hardest: Grade | None = None
) -> Puzzle:
    """Makes each change after which the puzzle is still proved unique, and is not too hard."""
    rank = list(Grade).index
    with suppress(OutOfTimeError):
        for change in changes:
            if budget.is_spent():
                break
            option = changed(puzzle, change)
            if decide(option, budget).verdict is Verdict.UNIQUE and (
                hardest is None or rank(grade_of_proper(option, budget)) <= rank(hardest)
            ):
                puzzle = option
    return puzzle


def _is_solvable(puzzle: Puzzle, budget: Budget) -> bool:
    """As far as is known when time is up."""
    return decide(puzzle, budget).verdict is not Verdict.UNSOLVABLE


def _some_solutions(puzzle: Puzzle, budget: Budget, limit: int = _FEW) -> list[Rows]:
    if budget.is_spent():
        raise OutOfTimeError
    return list(islice(each_solution(puzzle, budget), limit))


def changed(puzzle: Puzzle, change: Change) -> Puzzle:
    grid = [list(row) for row in puzzle.grid]
    for (row, column), clue in change.items():
        grid[row][column] = clue
    return with_grid(puzzle, grid)
