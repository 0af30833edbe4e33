"""Undo, Redo and the trial's mark."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from hashigane._core import Edge

from .events import Values
from .notes import Place
from .position import Position


class _Step(NamedTuple):
    """Edges and noted places, each with what it held before and after."""

    edges: tuple[tuple[Edge, int, int], ...]
    notes: tuple[tuple[Place, int, int], ...]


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
        self.notes_at_mark: dict[Place, int] = {}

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

    def move(self, values: Values, notes: Iterable[tuple[Place, int]] = ()) -> dict[Edge, int]:
        position, before, noted = self._position, self._write(values), self._write_notes(notes)
        self._done.append(
            _Step(
                tuple((edge, old, position[edge]) for edge, old in before.items()),
                tuple((place, old, position.notes.get(place, 0)) for place, old in noted.items()),
            )
        )
        self._undone.clear()
        return before

    def undo(self) -> dict[Edge, int]:
        step = self._shift(self._done, self._undone)
        self._write_notes((place, old) for place, old, _ in step.notes)
        return self._write(tuple((edge, old) for edge, old, _ in step.edges))

    def redo(self) -> dict[Edge, int]:
        step = self._shift(self._undone, self._done)
        self._write_notes((place, new) for place, _, new in step.notes)
        return self._write(tuple((edge, new) for edge, _, new in step.edges))

    def start_trial(self) -> None:
        self._mark = len(self._done)

    def end_trial(self) -> None:
        self._mark = None
        self.at_mark.clear()
        self.notes_at_mark.clear()

    def backwards(self) -> Iterator[Values]:
        """What undoing each step in turn would set, from the latest. Nothing is changed."""
        for step in reversed(self._done):
            yield tuple((edge, self._position.allowed(edge, old)) for edge, old, _ in step.edges)

    def _shift(self, source: list[_Step], target: list[_Step]) -> _Step:
        """Moves steps from one pile to the other, up to the first that has an effect."""
        while True:
            target.append(source.pop())
            if self._has_effect(target[-1]):
                return target[-1]

    def _has_effect(self, step: _Step) -> bool:
        allowed = self._position.allowed
        changes = (allowed(edge, old) != allowed(edge, new) for edge, old, new in step.edges)
        return bool(step.notes) or any(changes)

    def _write(self, values: Values) -> dict[Edge, int]:
        before = self._position.write(values)
        if self.in_trial:
            for edge, old in before.items():
                if self.at_mark.setdefault(edge, old) == self._position[edge]:
                    del self.at_mark[edge]
        return before

    def _write_notes(self, notes: Iterable[tuple[Place, int]]) -> dict[Place, int]:
        before = self._position.write_notes(notes)
        if self.in_trial:
            self.notes_at_mark = before | self.notes_at_mark
        return before
