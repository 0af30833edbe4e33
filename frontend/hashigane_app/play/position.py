"""What is drawn on a board, and which of it is frozen."""

from collections.abc import Iterable, Mapping, Sequence

from hashigane import Puzzle
from hashigane._core import Edge, blank_marks, slot

from .events import Values
from .notes import Place, most_in


class Position:
    def __init__(self, puzzle: Puzzle, crossings: Mapping[Edge, Sequence[Edge]]) -> None:
        self.puzzle = puzzle
        # Every edge that holds a mark or a note.
        self.values: dict[Edge, int] = {}
        # The same without the notes, packed for the engine.
        self.marks = blank_marks(puzzle)
        self.notes: dict[Place, int] = {}
        # Where those have changed since the game last looked.
        self.renoted: set[Place] = set()
        self.frozen: set[Edge] = set()
        self._crossings = crossings
        self._across_frozen: set[Edge] = set()

    def __getitem__(self, edge: Edge) -> int:
        return self.values.get(edge, 0)

    def drawn(self, edge: Edge) -> int:
        """The mark on an edge; a note is none."""
        return max(self.values.get(edge, 0), 0)

    def in_the_way(self, edge: Edge) -> tuple[Edge, ...]:
        """The drawn edges that cross this one."""
        if not (crossings := self._crossings.get(edge)):
            return ()
        return tuple([other for other in crossings if self.values.get(other, 0) > 0])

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

    def write_notes(self, notes: Iterable[tuple[Place, int]]) -> dict[Place, int]:
        """Returns the places that changed, with what they held."""
        before = {}
        for place, note in notes:
            if note != self.notes.get(place, 0):
                before[place] = self.notes.pop(place, 0)
                if note:
                    self.notes[place] = note
        self.renoted.update(before)
        return before

    def live_notes(self) -> dict[Place, int]:
        """Without those that a lock has settled or overruled."""
        return {
            place: note
            for place, note in self.notes.items()
            if len(place) == 2 or (place not in self.frozen and self[place] <= most_in(note))
        }

    def freeze(self, values: Values) -> dict[Edge, int]:
        """Sets edges for good, and erases those that cross the drawn ones. Returns as `write`."""
        crossed = [other for edge, n in values if n > 0 for other in self._crossings.get(edge, ())]
        before = self.write((*values, *((edge, 0) for edge in crossed if self[edge] > 0)))
        self.frozen.update(edge for edge, _ in values)
        self._across_frozen.update(crossed)
        return before
