"""Finds the moves of a deduction, and leaves out those that nothing rests on."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING, TypeAlias

from .._deduction.stepper import Stepper
from .._deduction.steps import LONG_WHAT_IF, WHAT_IF, Finding
from .._puzzle.puzzle import genre_of

if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterator

    from .._core.budget import Budget
    from .._core.types import Marks
    from .._puzzle.puzzle import Puzzle

Move: TypeAlias = tuple[int, ...]
# Each move with the checkpoint from just before it.
Played: TypeAlias = list[tuple[int, Move]]

# Leaving moves out takes quadratic time, so a long solve is told in stretches of so many.
_STRETCH = 600


class MoveFinder:
    """One solve, from a position. It never sees the solution.

    The moves that it returns have not been played: whoever tells them plays each in its turn.
    """

    def __init__(self, puzzle: Puzzle, marks: Marks, budget: Budget) -> None:
        techniques = genre_of(puzzle).techniques
        self._deducer = techniques.deducer()
        self._deducer.begin(puzzle, budget, marks)
        self._stepper = Stepper(self._deducer)
        self._phrasing = techniques.phrasing(puzzle, self._deducer)
        self._reasons = techniques.reasons(puzzle, self._deducer)

    def is_finished(self) -> bool:
        return self._stepper.is_finished()

    def _all_moves(self) -> Iterator[Move]:
        """As far as deduction leads: the moves that draw something, and those that they rest on."""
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
            yield from self._needed(played, self._knows_as_much(), drawing)

    def _next_moves(self) -> list[Move]:
        """The first move that draws something or breaks a rule, after those that it rests on."""
        played: Played = []
        while move := self._stepper.next_move():
            checkpoint = self._stepper.checkpoint()
            self._play(move, played)
            if self._is_news(checkpoint):
                return self._needed(played, self._is_news)
        return []

    def _moves_to_trouble(self, most_rounds: int | None = None) -> list[Move]:
        """Those that break a rule in the fewest rounds. None, if that takes too many."""
        played: Played = []
        for _ in count() if most_rounds is None else range(most_rounds):
            for move in self._stepper.next_round():
                self._play(move, played)
                if self._deducer.broken:
                    return self._needed(played, lambda _: self._deducer.broken)
        return []

    def _finding(self, move: Move) -> Finding:
        rule, site = move
        return Finding(rule, site, *self._stepper.preview(rule, site))

    def _kind_of_what_if(self, rounds: int) -> str:
        return WHAT_IF if rounds <= self._deducer.short_rounds else LONG_WHAT_IF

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

        The moves at the checkpoints in `kept` stay in any case.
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
