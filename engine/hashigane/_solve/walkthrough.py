"""Tells a deduction for a beginner: every reason spelled out, from the notes on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from .._core.board import slot
from .._deduction.steps import ASSUMPTION, CONTRADICTION, Supposition, places_in
from .moves import Move, MoveFinder

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from .._core.budget import Budget
    from .._core.types import Cell, Edge, Marks
    from .._puzzle.puzzle import Puzzle

# On a cell or an edge, a bit for each of its values that is ruled out.
Notes: TypeAlias = "Mapping[Cell | Edge, int]"

# Beyond these, a chain from a mistake teaches nothing.
_MOST_ROUNDS = 8
_LONGEST_CHAIN = 12


class Passage(NamedTuple):
    """One step of a walkthrough."""

    technique: str
    # Each stands alone as a sentence. The argument comes first, and the marks' reasons last.
    clauses: tuple[str, ...]
    cells: tuple[Cell, ...]
    # The least that each edge which it settles holds.
    marks: Mapping[Edge, int]
    notes: Notes
    # What is supposed and what would follow, as far as the contradiction. The clauses conclude it.
    chain: tuple[Passage, ...] = ()
    bystanders: tuple[Cell, ...] = ()


class Walkthrough(MoveFinder):
    """It serves for one call."""

    def __init__(
        self, puzzle: Puzzle, marks: Marks, notes: Notes, budget: Budget, *, spelled_out: int = 0
    ) -> None:
        """What anyone sees on the board gets no step, but for the last `spelled_out` such rules."""
        super().__init__(puzzle, marks, budget)
        self._puzzle, self._marks = puzzle, marks
        for place, note in notes.items():
            variable, values = self._reasons.restriction(place, note)
            # A note that the marks have overruled is left out.
            if self._deducer.values(variable) & values:
                self._stepper.assume({variable: values})
        evident = self._reasons.evident_rules
        for rule in evident[: max(len(evident) - spelled_out, 0)]:
            self._stepper.apply_everywhere(rule)

    def hint(self) -> tuple[Passage, ...]:
        """The passages up to the first that draws something or breaks a rule."""
        return self._undrawn() or tuple(map(self._tell, self._next_moves()))

    def trouble(self) -> tuple[Passage, ...]:
        """A short way from the position to a broken rule, if there is one."""
        implied = self._undrawn(everywhere=True)
        moves = self._moves_to_trouble(_MOST_ROUNDS)
        if not 0 < len(moves) <= _LONGEST_CHAIN:
            return ()
        chain = tuple(map(self._tell, moves))
        near = {cell for passage in chain for cell in passage.cells}
        return (*(each for each in implied if near.intersection(each.cells)), *chain)

    def _undrawn(self, *, everywhere: bool = False) -> tuple[Passage, ...]:
        """Marks that follow from the notes without any step: those at one cell, or all."""
        missing = {
            edge: low
            for edge, low, _ in sorted(self._stepper.settled_since(0))
            if low > self._marks[slot(self._puzzle, edge)]
        }
        passages: list[Passage] = []
        while missing and (everywhere or not passages):
            first = next(iter(missing))
            cell = self._reasons.side_effects([first])[0].cells[0]
            marks = {edge: missing.pop(edge) for edge in [*missing] if cell in (edge[:2], edge[2:])}
            remarks = self._reasons.side_effects([*marks])
            cells = dict.fromkeys(cell for remark in remarks for cell in remark.cells)
            clauses = tuple(remark.clause for remark in remarks)
            passages.append(Passage(remarks[0].technique, clauses, tuple(cells), marks, {}))
        return tuple(passages)

    def _tell(self, move: Move) -> Passage:
        """Plays a move."""
        checkpoint = self._stepper.checkpoint()
        told = self._apply(move) if len(move) == 2 else self._what_if(*move)
        self._stepper.play((move,))
        if self._deducer.broken:
            return told._replace(technique=CONTRADICTION, notes={})
        return self._with_marks(told, checkpoint)

    def _apply(self, move: Move) -> Passage:
        finding = self._finding(move)
        remark = self._phrasing.remark(finding)
        notes = {} if finding.broken else self._reasons.notes(finding.narrowed)
        if supposition := self._reasons.supposition(finding):
            chain = self._try_out(supposition)
            cells = self._phrasing.cells(finding.site)
            clauses: Sequence[str] = _conclusion(supposition.claim, supposition.denial)
            return _passage(remark.technique, clauses, cells, notes, chain)
        clauses = self._reasons.argument(finding, remark)
        # The picture leaves out the cells that only the short sentence speaks of.
        unsaid = {*places_in(remark.clause)} - {*places_in(" ".join(clauses))}
        cells = [cell for cell in remark.cells if cell not in unsaid]
        told = _passage(remark.technique, clauses, cells or remark.cells, notes)
        return told._replace(bystanders=tuple(remark.bystanders))

    def _try_out(self, supposition: Supposition) -> tuple[Passage, ...]:
        checkpoint = self._stepper.checkpoint()
        assumed = self._supposing(supposition.narrowed, supposition.claim)
        self._stepper.assume(supposition.narrowed)
        chain = (
            self._with_marks(assumed, checkpoint),
            _passage(CONTRADICTION, *supposition.trouble(), {}),
        )
        self._stepper.undo(checkpoint)
        return chain

    def _what_if(self, variable: int, values: int, rounds: int) -> Passage:
        checkpoint, old = self._stepper.checkpoint(), self._deducer.values(variable)
        claim = self._phrasing.claim(variable, values)
        denial = self._phrasing.denial(variable, values)
        notes = self._reasons.notes({variable: old & ~values})
        assumed = self._supposing({variable: old & values}, claim)
        self._stepper.suppose(variable, values)
        chain = (self._with_marks(assumed, checkpoint), *map(self._tell, self._moves_to_trouble()))
        self._stepper.undo(checkpoint)
        technique = self._kind_of_what_if(rounds)
        return _passage(technique, _conclusion(claim, denial), assumed.cells, notes, chain)

    def _supposing(self, narrowed: Mapping[int, int], claim: str) -> Passage:
        cells = [cell for variable in narrowed for cell in self._phrasing.cells(variable)]
        return _passage(ASSUMPTION, [f"suppose that {claim}"], cells, self._reasons.notes(narrowed))

    def _with_marks(self, told: Passage, checkpoint: int) -> Passage:
        marks = {e: low for e, low, _ in sorted(self._stepper.settled_since(checkpoint)) if low}
        effects = (remark.clause for remark in self._reasons.side_effects([*marks]))
        return told._replace(clauses=(*told.clauses, *effects), marks=marks)


def _conclusion(claim: str, denial: str) -> list[str]:
    return [f"supposing that {claim} led to a contradiction", f"so {denial}"]


def _passage(
    technique: str,
    clauses: Sequence[str],
    cells: Sequence[Cell],
    notes: Notes,
    chain: tuple[Passage, ...] = (),
) -> Passage:
    return Passage(technique, tuple(clauses), tuple(dict.fromkeys(cells)), {}, notes, chain)
