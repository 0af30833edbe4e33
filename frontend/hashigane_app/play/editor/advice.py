"""Keeps the engine at work on the latest sheet, and on no other."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from hashigane._repair import make_unique, trim
from hashigane._terms import DEFAULT_TIMEOUT

from .analysis import Analysis, examine, glance
from .draft import Sheet

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane._puzzle import Puzzle

    from ..ports import Adviser, Cancellable


class Proposal(NamedTuple):
    title: str
    sheet: Sheet


class Advice:
    def __init__(self, adviser: Adviser, on_notice: Callable[[str], object]) -> None:
        self.analysis: Analysis | None = None
        self.proposal: Proposal | None = None
        self._adviser = adviser
        self._on_notice = on_notice
        self._analysing: Cancellable | None = None
        self._searching: Cancellable | None = None

    @property
    def is_searching(self) -> bool:
        return self._searching is not None

    def analyse(self, puzzle: Puzzle | None) -> None:
        """Forgets all about the sheet before. None only stops the work."""
        self.dismiss()
        self.analysis = None
        if self._analysing:
            self._analysing.cancel()
        if puzzle:
            self._analysing = self._adviser.start(
                partial(glance, puzzle), partial(self._glanced, puzzle), self._fail, DEFAULT_TIMEOUT
            )

    def make_unique(self, puzzle: Puzzle) -> None:
        def done(repaired: Puzzle | None) -> None:
            found_none = "No change of clues was found that leaves one solution."
            self._propose("Make unique", repaired, found_none)

        self.dismiss()
        work = partial(make_unique, puzzle)
        self._searching = self._adviser.start(work, done, self._fail, DEFAULT_TIMEOUT)

    def trim(self, puzzle: Puzzle) -> None:
        def done(outcome: tuple[Puzzle, bool]) -> None:
            trimmed, tried_all = outcome
            why = "Every clue is needed." if tried_all else "Time ran out with no clue to spare."
            title = "Trim" if tried_all else "Trim, as far as time allowed"
            self._propose(title, None if trimmed == puzzle else trimmed, why)

        self.dismiss()
        work = partial(trim, puzzle)
        self._searching = self._adviser.start(work, done, self._fail, DEFAULT_TIMEOUT)

    def dismiss(self) -> None:
        """Drops the proposal, or the search for one."""
        if self._searching:
            self._searching.cancel()
        self._searching = self.proposal = None

    def _glanced(self, puzzle: Puzzle, analysis: Analysis) -> None:
        if not analysis.is_complete:
            work = partial(examine, puzzle, analysis.result)
            self._analysing = self._adviser.start(work, self._show, self._fail, DEFAULT_TIMEOUT)
        self._show(analysis)

    def _show(self, analysis: Analysis) -> None:
        self.analysis = analysis

    def _propose(self, title: str, puzzle: Puzzle | None, otherwise: str) -> None:
        self._searching = None
        if puzzle:
            self.proposal = Proposal(title, Sheet.of(puzzle))
        else:
            self._on_notice(otherwise)

    def _fail(self, message: str) -> None:
        self.dismiss()
        self._on_notice(message)
