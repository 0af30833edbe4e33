"""Proposals for an author's draft, by repair and by the generator's search."""

from __future__ import annotations

from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from .._core.types import UNKNOWN, Cell, Verdict
from .._errors import OutOfTimeError
from .._genres import genre_named
from .._puzzle.puzzle import Puzzle
from .._solve.conflicts import clues_of
from .._solve.solving import decide
from .generate import EFFORT, search
from .repair import cells_by_suspicion, changed, make_unique
from .request import Aims, PuzzleRequest, missing_images

if TYPE_CHECKING:
    from collections.abc import Collection, Iterator

    from .._core.budget import Budget

# So many numbers are set free first, and then ever more.
_FIRST_FREED = 6
_GLANCE_SECONDS = 0.2


def rework(
    draft: Puzzle, aims: Aims, budget: Budget, seen: Collection[Puzzle] = ()
) -> Puzzle | None:
    """A proper puzzle near the draft that meets the aims, and is neither it nor one already seen.

    None if none is found in time.
    """
    with suppress(OutOfTimeError):
        for puzzle in _proposals(draft, aims, budget, seen):
            if puzzle and puzzle != draft and puzzle not in seen:
                return puzzle
    return None


def afresh(request: PuzzleRequest, aims: Aims, budget: Budget) -> Puzzle | None:
    """A whole new puzzle, another each time, if the generator takes the size."""
    generation, sides = genre_named(request.genre).generation, (request.width, request.height)
    if min(sides) < generation.min_side or max(sides) > generation.max_side:
        return None
    with suppress(OutOfTimeError):
        request = request._replace(symmetry=aims.symmetry, grade=aims.grade, seed=None)
        return search(request, 0, EFFORT, budget)
    return None


def _proposals(
    draft: Puzzle, aims: Aims, budget: Budget, seen: Collection[Puzzle]
) -> Iterator[Puzzle | None]:
    """From the least change to the most."""
    request = PuzzleRequest(
        draft.genre,
        draft.width,
        draft.height,
        aims.grade,
        seed="draft",
        max_bridges=draft.max_bridges,
        max_numbers=draft.max_numbers,
    )
    turn = len(seen)

    def fill(layout: Puzzle, effort: int) -> Puzzle | None:
        if decide(layout, budget.share(_GLANCE_SECONDS)).verdict is Verdict.UNSOLVABLE:
            return None
        return search(request._replace(layout=layout), turn, effort, budget)

    layout = draft if aims.keeps_places else _with_images(draft, aims)
    clues = clues_of(layout)
    numbered = {cell for cell, clue in clues.items() if clue != UNKNOWN}
    if len(numbered) < len(clues):
        yield fill(layout, EFFORT // (1 if aims.keeps_places and not numbered else 6))
    if aims == Aims():
        yield make_unique(draft, budget, seen)
    if numbered:
        order = [cell for cell in _by_trouble(layout, turn, budget) if cell in numbered]
        count = _FIRST_FREED
        while count < len(order):
            yield fill(_freed(layout, order[:count]), EFFORT // 60)
            count *= 2
        yield fill(_freed(layout, order), EFFORT // (1 if aims.keeps_places else 6))
    if aims.keeps_places and clues:
        return
    if clues and (repaired := make_unique(draft, budget.share(2), seen)):
        places = _with_images(repaired, aims)
        yield fill(_freed(places, clues_of(places)), EFFORT // 6)
    yield afresh(request, aims, budget)


def _with_images(puzzle: Puzzle, aims: Aims) -> Puzzle:
    return changed(puzzle, dict.fromkeys(missing_images(puzzle, aims.symmetry), UNKNOWN))


def _freed(puzzle: Puzzle, cells: Collection[Cell]) -> Puzzle:
    return changed(puzzle, dict.fromkeys(cells, UNKNOWN))


def _by_trouble(puzzle: Puzzle, turn: int, budget: Budget) -> list[Cell]:
    """Outward from where the puzzle is not proper, or else from a random clue."""
    if decide(puzzle, budget.share(_GLANCE_SECONDS)).verdict is not Verdict.UNIQUE:
        return cells_by_suspicion(puzzle, budget)
    row, column = Random(turn).choice(list(clues_of(puzzle)))
    return sorted(clues_of(puzzle), key=lambda at: abs(at[0] - row) + abs(at[1] - column))
