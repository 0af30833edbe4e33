"""Keeps the engine at work on the latest grid, and on no other."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from hashigane import Verdict
from hashigane._core import DEFAULT_TIMEOUT
from hashigane._make import PuzzleRequest, afresh, rework, trim
from hashigane._solve import decide, fixes_of_unsolvable

from .analysis import Analysis, examine, glance
from .draft import ClueGrid

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane import Puzzle
    from hashigane._core import Budget
    from hashigane._make import Aims

    from ..ports import Cancellable, JobRunner

# A proposal comes with its solution and its grade, if they take no longer than this.
_PREVIEW_SECONDS = 1.0
_FIX_SECONDS = 3.0
# For another trim, the clues are tried in so many orders.
_TRIMS_TRIED = 8


class Proposal(NamedTuple):
    title: str
    clue_grid: ClueGrid
    analysis: Analysis


# Given the puzzles already proposed: another proposal, or why there is none.
_Search: TypeAlias = "Callable[[tuple[Puzzle, ...], Budget], Proposal | str]"


class Advice:
    def __init__(self, runner: JobRunner, on_notice: Callable[[str], object]) -> None:
        self.analysis: Analysis | None = None
        self.proposal: Proposal | None = None
        self._runner = runner
        self._on_notice = on_notice
        self._analysing: Cancellable | None = None
        self._searching: Cancellable | None = None
        self._last_search: _Search | None = None
        self._seen: tuple[Puzzle, ...] = ()

    @property
    def is_searching(self) -> bool:
        return self._searching is not None

    def analyse(self, puzzle: Puzzle | None) -> None:
        """Forgets all about the grid before. None only stops the work."""
        self.dismiss()
        self.analysis = None
        if self._analysing:
            self._analysing.cancel()
        if puzzle:
            self._analysing = self._runner.start(
                partial(glance, puzzle), partial(self._glanced, puzzle), self._fail, DEFAULT_TIMEOUT
            )

    def rework(self, title: str, clue_grid: ClueGrid, aims: Aims) -> None:
        search: _Search = partial(_propose_reworked, title, clue_grid, aims)
        is_unsolvable = self.analysis is not None and self.analysis.verdict is Verdict.UNSOLVABLE
        if is_unsolvable and clue_grid.puzzle and not (aims.symmetry or aims.grade):
            search = partial(_propose_fix, clue_grid, aims.keeps_places, search)
        self._search(search)

    def trim(self, puzzle: Puzzle, aims: Aims) -> None:
        self._search(partial(_propose_trimmed, puzzle, aims))

    def another(self) -> None:
        """If none is found, the proposal on show comes back."""
        if self._last_search and self.proposal and (puzzle := self.proposal.clue_grid.puzzle):
            self._search(self._last_search, (*self._seen, puzzle), self.proposal)

    def dismiss(self) -> None:
        """Drops the proposal, or the search for one."""
        if self._searching:
            self._searching.cancel()
        self._searching = self.proposal = None

    def _glanced(self, puzzle: Puzzle, analysis: Analysis) -> None:
        if not analysis.is_complete:
            work = partial(examine, puzzle, analysis.result)
            self._analysing = self._runner.start(work, self._show, self._fail, DEFAULT_TIMEOUT)
        self._show(analysis)

    def _show(self, analysis: Analysis) -> None:
        self.analysis = analysis

    def _search(
        self, search: _Search, seen: tuple[Puzzle, ...] = (), last: Proposal | None = None
    ) -> None:
        self.dismiss()
        self._last_search, self._seen = search, seen
        work, done = partial(search, seen), partial(self._found, last)
        self._searching = self._runner.start(work, done, self._fail, DEFAULT_TIMEOUT)

    def _found(self, last: Proposal | None, outcome: Proposal | str) -> None:
        if isinstance(outcome, str):
            self._fail("No other proposal was found." if last else outcome)
            self.proposal = last
        else:
            self._searching, self.proposal = None, outcome

    def _fail(self, message: str) -> None:
        self.dismiss()
        self._on_notice(message)


def _propose_fix(
    clue_grid: ClueGrid, keeps_places: bool, then: _Search, seen: tuple[Puzzle, ...], budget: Budget
) -> Proposal | str:
    """Each change of one clue in turn, the likeliest slip first, before any larger repair."""
    assert clue_grid.puzzle
    found = fixes_of_unsolvable(clue_grid.puzzle, budget.share(_FIX_SECONDS)).found
    changes = [((r, c), number) for r, c, number in found if number or not keeps_places]
    changes.sort(key=lambda it: (not it[1], abs(it[1] - clue_grid.clues[it[0]])))
    for place, change in enumerate(changes, 1):
        puzzle = clue_grid.with_clues(dict([change])).puzzle
        if puzzle and puzzle not in seen:
            return _proposal(f"Fix {place} of {len(changes)}", puzzle, budget)
    return then(seen, budget)


def _propose_reworked(
    title: str, clue_grid: ClueGrid, aims: Aims, seen: tuple[Puzzle, ...], budget: Budget
) -> Proposal | str:
    if clue_grid.puzzle:
        found = rework(clue_grid.puzzle, aims, budget, seen)
    else:
        genre, width, height = clue_grid.genre, clue_grid.width, clue_grid.height
        # A puzzle ignores the limit that its genre lacks.
        limit = clue_grid.limit
        request = PuzzleRequest(genre, width, height, max_bridges=limit, max_numbers=limit)
        found = afresh(request, aims, budget)
    if found:
        return _proposal(title, found, budget)
    wanted = f"one solution, graded {aims.grade}" if aims.grade else "one solution"
    if aims.keeps_places and clue_grid.clues:
        return f"No numbers were found for these places that leave {wanted}."
    return f"No change of clues was found that leaves {wanted}."


def _propose_trimmed(
    puzzle: Puzzle, aims: Aims, seen: tuple[Puzzle, ...], budget: Budget
) -> Proposal | str:
    for seed in range(len(seen) * _TRIMS_TRIED, (len(seen) + 1) * _TRIMS_TRIED):
        trimmed, tried_all = trim(puzzle, budget, aims.symmetry, aims.grade, seed)
        if trimmed == puzzle:
            break
        if trimmed not in seen:
            title = "Trim" if tried_all else "Trim, as far as time allowed"
            return _proposal(title, trimmed, budget)
    return "Every clue is needed." if tried_all else "Time ran out with no clue to spare."


def _proposal(title: str, puzzle: Puzzle, budget: Budget) -> Proposal:
    budget = budget.share(_PREVIEW_SECONDS)
    return Proposal(title, ClueGrid.of(puzzle), examine(puzzle, decide(puzzle, budget), budget))
