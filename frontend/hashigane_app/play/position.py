"""What is drawn on a board, and which of it is frozen."""

from collections.abc import Mapping, Sequence

from hashigane import Puzzle
from hashigane._core import Edge, blank_marks, slot

from .events import Values


class Position:
    def __init__(self, puzzle: Puzzle, crossings: Mapping[Edge, Sequence[Edge]]) -> None:
        self.puzzle = puzzle
        # Every edge that holds a mark or a note.
        self.values: dict[Edge, int] = {}
        # The same without the notes, packed for the engine.
        self.marks = blank_marks(puzzle)
        self.frozen: set[Edge] = set()
        self._crossings = crossings
        self._across_frozen: set[Edge] = set()

    def __getitem__(self, edge: Edge) -> int:
        return self.values.get(edge, 0)

    def drawn(self, edge: Edge) -> int:
        """The mark on an edge; a note is none."""
        return max(self[edge], 0)

    def in_the_way(self, edge: Edge) -> tuple[Edge, ...]:
        """The drawn edges that cross this one."""
        return tuple(other for other in self._crossings.get(edge, ()) if self[other] > 0)

    def allowed(self, edge: Edge, value: int) -> int:
        """What an edge holds once the history has given it a value: locks have the last word."""
        if edge in self.frozen:
            return self[edge]
        return 0 if value > 0 and edge in self._across_frozen else value

    def write(self, values: Values) -> dict[Edge, int]:
        """Sets edges as far as the locks allow. Returns those that changed, with what they held."""
        before = {}
        for edge, wanted in values:
            value = self.allowed(edge, wanted)
            if value != self[edge]:
                before[edge] = self[edge]
                self.marks[slot(self.puzzle, edge)] = max(value, 0)
                if value:
                    self.values[edge] = value
                else:
                    del self.values[edge]
        return before

    def freeze(self, values: Values) -> dict[Edge, int]:
        """Sets edges for good, and erases those that cross the drawn ones. Returns as `write`."""
        crossed = [other for edge, n in values if n > 0 for other in self._crossings.get(edge, ())]
        before = self.write((*values, *((edge, 0) for edge in crossed if self[edge] > 0)))
        self.frozen.update(edge for edge, _ in values)
        self._across_frozen.update(crossed)
        return before
