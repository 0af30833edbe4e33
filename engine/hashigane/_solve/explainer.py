"""Turns the moves of a deduction into steps, and leaves out those that nothing rests on."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from .._deduction.stepper import Stepper
from .._deduction.steps import (
    ASSUMPTION,
    CONTRADICTION,
    LONG_WHAT_IF,
    WHAT_IF,
    Finding,
    Remark,
    Step,
    counted,
    sentence,
)
from .._puzzle.puzzle import genre_of

if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterator

    from .._core.budget import Budget
    from .._core.types import Marks, Rows
    from .._puzzle.puzzle import Puzzle

Move: TypeAlias = tuple[int, ...]
# Each move with the checkpoint from just before it.
Played: TypeAlias = list[tuple[int, Move]]

# Leaving moves out takes quadratic time, so a long solve is told in stretches of so many.
_STRETCH = 600


class Explainer:
    """One solve, from a position. It never sees the solution."""

    def __init__(self, puzzle: Puzzle, marks: Marks, budget: Budget) -> None:
        genre = genre_of(puzzle)
        self._sets_are_bounds = genre.marks_are_counts
        self._deducer = genre.techniques.deducer()
        self._deducer.begin(puzzle, budget, marks)
        self._stepper = Stepper(self._deducer)
        self._phrasing = genre.techniques.phrasing(puzzle, self._deducer)

    def is_finished(self) -> bool:
        return self._stepper.is_finished()

    def steps(self) -> Iterator[Step]:
        """As far as deduction leads: the steps that draw something, and those that they rest on."""
        move = self._stepper.next_move()
        while move:
            played: Played = []
            drawing = set()
            while move and len(played) < _STRETCH:
                checkpoint = self._stepper.checkpoint()
                self._play(move, played)
                if self._is_news(checkpoint):
                    drawing.add(checkpoint)
                move = None if self._deducer.broken else self._stepper.next_move()
            yield from map(self._tell, self._needed(played, self._knows_as_much(), drawing))

    def hint(self) -> tuple[Step, ...]:
        """The first step that draws something or breaks a rule, after those that it rests on."""
        played: Played = []
        while move := self._stepper.next_move():
            checkpoint = self._stepper.checkpoint()
            self._play(move, played)
            if self._is_news(checkpoint):
                return tuple(map(self._tell, self._needed(played, self._is_news)))
        return ()

    def _is_news(self, checkpoint: int) -> bool:
        return self._deducer.broken or self._stepper.drew_since(checkpoint)

    def _knows_as_much(self) -> Callable[[int], bool]:
        known = self._stepper.knowledge()
        return lambda _: self._stepper.knowledge() == known

    def _play(self, move: Move, played: Played) -> None:
        played.append((self._stepper.checkpoint(), move))
        self._stepper.play((move,))

    def _needed(
        self, played: Played, reached: Callable[[int], bool], kept: Container[int] = ()
    ) -> list[Move]:
        """Takes the moves back, last first, and keeps each one that the goal is lost without.

        The moves at the marks in `kept` stay in any case.
        """
        needed: list[Move] = []
        for checkpoint, move in reversed(played):
            if checkpoint not in kept:
                self._stepper.undo(checkpoint)
                self._stepper.play(needed)
                if reached(checkpoint):
                    continue
            needed.insert(0, move)
        start = played[0][0]
        self._stepper.undo(start)
        # With fewer moves before it, one that was kept may have nothing left to do.
        needed = [move for move in needed if self._has_effect(move)]
        self._stepper.undo(start)
        return needed

    def _has_effect(self, move: Move) -> bool:
        before = self._stepper.checkpoint(), self._deducer.broken
        self._stepper.play((move,))
        return before != (self._stepper.checkpoint(), self._deducer.broken)

    def _tell(self, move: Move) -> Step:
        """Plays a move."""
        checkpoint = self._stepper.checkpoint()
        remark, chain = (self._remark(move), ()) if len(move) == 2 else self._what_if(*move)
        self._stepper.play((move,))
        if self._deducer.broken and not chain:
            remark = remark._replace(technique=CONTRADICTION)
        return self._step(remark, checkpoint, chain)

    def _remark(self, move: Move) -> Remark:
        rule, site = move
        return self._phrasing.remark(Finding(rule, site, *self._stepper.preview(rule, site)))

    def _step(self, remark: Remark, checkpoint: int, chain: tuple[Step, ...] = ()) -> Step:
        cells = tuple(dict.fromkeys(remark.cells))
        return Step(remark.technique, sentence(remark.clause), cells, self._sets(checkpoint), chain)

    def _sets(self, checkpoint: int) -> Rows:
        return tuple(
            (*edge, low, high) if self._sets_are_bounds else (*edge, low)
            for edge, low, high in sorted(self._stepper.settled_since(checkpoint))
        )

    def _what_if(self, variable: int, values: int, rounds: int) -> tuple[Remark, tuple[Step, ...]]:
        checkpoint = self._stepper.checkpoint()
        claim, denial = (
            self._phrasing.claim(variable, values),
            self._phrasing.denial(variable, values),
        )
        self._stepper.suppose(variable, values)
        assumed = Remark(ASSUMPTION, f"suppose that {claim}", self._phrasing.cells(variable))
        chain = [self._step(assumed, checkpoint)]

        played: Played = []
        while not self._deducer.broken:
            for move in self._stepper.next_round():
                if not self._deducer.broken:
                    self._play(move, played)
        *consequences, last = self._needed(played, lambda _: self._deducer.broken)
        chain += map(self._tell, consequences)
        trouble = self._remark(last).clause
        chain.append(self._tell(last))
        self._stepper.undo(checkpoint)

        later = f"{counted(len(consequences), 'step')} later " if consequences else ""
        technique = WHAT_IF if rounds <= self._deducer.short_rounds else LONG_WHAT_IF
        clause = f"if {claim}, then {later}{trouble}; so {denial}"
        cells = [cell for step in chain for cell in step.cells]
        return Remark(technique, clause, cells), tuple(chain)
