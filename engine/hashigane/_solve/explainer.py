"""Tells a deduction as the library's steps, of one sentence each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._deduction.steps import (
    ASSUMPTION,
    CONTRADICTION,
    Remark,
    Step,
    counted,
    places_in,
    sentence,
)
from .._puzzle.puzzle import genre_of
from .moves import Move, MoveFinder

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .._core.budget import Budget
    from .._core.types import Marks
    from .._puzzle.puzzle import Puzzle


class Explainer(MoveFinder):
    def __init__(self, puzzle: Puzzle, marks: Marks, budget: Budget) -> None:
        super().__init__(puzzle, marks, budget)
        self._sets_are_bounds = genre_of(puzzle).marks_are_counts

    def steps(self) -> Iterator[Step]:
        return map(self._tell, self._all_moves())

    def hint(self) -> tuple[Step, ...]:
        return tuple(map(self._tell, self._next_moves()))

    def _tell(self, move: Move) -> Step:
        """Plays a move."""
        checkpoint = self._stepper.checkpoint()
        remark, chain = (self._remark(move), ()) if len(move) == 2 else self._what_if(*move)
        self._stepper.play((move,))
        if self._deducer.broken and not chain:
            remark = remark._replace(technique=CONTRADICTION)
        return self._step(remark, checkpoint, chain)

    def _remark(self, move: Move) -> Remark:
        return self._phrasing.remark(self._finding(move))

    def _step(self, remark: Remark, checkpoint: int, chain: tuple[Step, ...] = ()) -> Step:
        settled = sorted(self._stepper.settled_since(checkpoint))
        marked = [] if self._deducer.broken else [edge for edge, low, _ in settled if low]
        clause, cells = remark.clause, [*remark.cells]
        for effect in self._reasons.side_effects(marked):
            clause += f"; {effect.clause}"
            cells += places_in(effect.clause)
        sets = tuple(
            (*edge, low, high) if self._sets_are_bounds else (*edge, low)
            for edge, low, high in settled
        )
        return Step(remark.technique, sentence(clause), tuple(dict.fromkeys(cells)), sets, chain)

    def _what_if(self, variable: int, values: int, rounds: int) -> tuple[Remark, tuple[Step, ...]]:
        checkpoint = self._stepper.checkpoint()
        claim = self._phrasing.claim(variable, values)
        denial = self._phrasing.denial(variable, values)
        self._stepper.suppose(variable, values)
        assumed = Remark(ASSUMPTION, f"suppose that {claim}", self._phrasing.cells(variable))
        chain = [self._step(assumed, checkpoint)]

        *consequences, last = self._moves_to_trouble()
        chain += map(self._tell, consequences)
        trouble = self._remark(last).clause
        chain.append(self._tell(last))
        self._stepper.undo(checkpoint)

        later = f"{counted(len(consequences), 'step')} later " if consequences else ""
        clause = f"if {claim}, then {later}{trouble}; so {denial}"
        cells = [cell for step in chain for cell in step.cells]
        return Remark(self._kind_of_what_if(rounds), clause, cells), tuple(chain)
