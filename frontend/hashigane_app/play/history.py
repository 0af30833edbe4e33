"""Undo, Redo and the trial's mark."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from hashigane._core import Edge

from .events import Values
from .position import Position

# Edges, each with what it held before and after.
_Step: TypeAlias = tuple[tuple["Edge", int, int], ...]


class History:
    """The steps that led to a position. One that locks have robbed of all effect is passed over.

    The methods that change the position return the edges that changed, with what they held.
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        # How many steps were done when the trial began.
        self._mark: int | None = None
        # The edges that differ from the trial's mark, with what they held there.
        self.at_mark: dict[Edge, int] = {}

    @property
    def in_trial(self) -> bool:
        return self._mark is not None

    @property
    def can_undo(self) -> bool:
        since_mark = islice(reversed(self._done), len(self._done) - (self._mark or 0))
        return any(map(self._has_effect, since_mark))

    @property
    def can_redo(self) -> bool:
        return any(map(self._has_effect, reversed(self._undone)))

    @property
    def depth(self) -> int:
        """How many steps there are to undo."""
        return sum(map(self._has_effect, self._done))

    def move(self, values: Values) -> dict[Edge, int]:
        before = self._write(values)
        self._done.append(tuple((edge, old, self._position[edge]) for edge, old in before.items()))
        self._undone.clear()
        return before

    def undo(self) -> dict[Edge, int]:
        step = self._shift(self._done, self._undone)
        return self._write(tuple((edge, old) for edge, old, _ in step))

    def redo(self) -> dict[Edge, int]:
        step = self._shift(self._undone, self._done)
        return self._write(tuple((edge, new) for edge, _, new in step))

    def start_trial(self) -> None:
        self._mark = len(self._done)

    def end_trial(self) -> None:
        self._mark = None
        self.at_mark.clear()

    def backwards(self) -> Iterator[Values]:
        """What undoing each step in turn would set, from the latest. Nothing is changed."""
        for step in reversed(self._done):
            yield tuple((edge, self._position.allowed(edge, old)) for edge, old, _ in step)

    def _shift(self, source: list[_Step], target: list[_Step]) -> _Step:
        """Moves steps from one pile to the other, up to the first that has an effect."""
        while True:
            target.append(source.pop())
            if self._has_effect(target[-1]):
                return target[-1]

    def _has_effect(self, step: _Step) -> bool:
        allowed = self._position.allowed
        return any(allowed(edge, old) != allowed(edge, new) for edge, old, new in step)

    def _write(self, values: Values) -> dict[Edge, int]:
        before = self._position.write(values)
        if self.in_trial:
            for edge, old in before.items():
                if self.at_mark.setdefault(edge, old) == self._position[edge]:
                    del self.at_mark[edge]
        return before
