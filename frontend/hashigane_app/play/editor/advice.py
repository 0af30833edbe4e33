"""Keeps the engine at work on the latest grid, and on no other."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from hashigane._core import DEFAULT_TIMEOUT
from hashigane._make import make_unique, trim
from hashigane._solve import decide

from .analysis import Analysis, examine, glance
from .draft import ClueGrid

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane import Puzzle
    from hashigane._core import Budget

    from ..ports import Cancellable, JobRunner

# A proposal comes with its solution and its grade, if they take no longer than this.
_PREVIEW_SECONDS = 1.0


class Proposal(NamedTuple):
    title: str
    clue_grid: ClueGrid
    analysis: Analysis


class Advice:
    def __init__(self, runner: JobRunner, on_notice: Callable[[str], object]) -> None:
        self.analysis: Analysis | None = None
        self.proposal: Proposal | None = None
        self._runner = runner
        self._on_notice = on_notice
        self._analysing: Cancellable | None = None
        self._searching: Cancellable | None = None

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

    def make_unique(self, puzzle: Puzzle) -> None:
        self._search(partial(_propose_unique, puzzle))

    def trim(self, puzzle: Puzzle) -> None:
        self._search(partial(_propose_trimmed, puzzle))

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

    def _search(self, work: Callable[[Budget], Proposal | str]) -> None:
        self.dismiss()
        self._searching = self._runner.start(work, self._found, self._fail, DEFAULT_TIMEOUT)

    def _found(self, outcome: Proposal | str) -> None:
        if isinstance(outcome, str):
            self._fail(outcome)
        else:
            self._searching, self.proposal = None, outcome

    def _fail(self, message: str) -> None:
        self.dismiss()
        self._on_notice(message)


def _propose_unique(puzzle: Puzzle, budget: Budget) -> Proposal | str:
    """A proposal, or why there is none."""
    repaired = make_unique(puzzle, budget)
    if repaired is None:
        return "No change of clues was found that leaves one solution."
    if repaired == puzzle:
        return "It has one solution as it is."
    return _proposal("Make unique", repaired, budget)


def _propose_trimmed(puzzle: Puzzle, budget: Budget) -> Proposal | str:
    trimmed, tried_all = trim(puzzle, budget)
    if trimmed == puzzle:
        return "Every clue is needed." if tried_all else "Time ran out with no clue to spare."
    return _proposal("Trim" if tried_all else "Trim, as far as time allowed", trimmed, budget)


def _proposal(title: str, puzzle: Puzzle, budget: Budget) -> Proposal:
    budget = budget.share(_PREVIEW_SECONDS)
    return Proposal(title, ClueGrid.of(puzzle), examine(puzzle, decide(puzzle, budget), budget))
