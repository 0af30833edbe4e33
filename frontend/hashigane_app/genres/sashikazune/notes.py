"""A cell's note: whether it is a bend, and which ways its bend cannot lie."""

from collections.abc import Iterator

from hashigane._core import Cell, Edge
from hashigane_app.play.grid import edge_between
from hashigane_app.play.intents import Direction
from hashigane_app.play.judging import Solutions

# In the order of a note's bits, which the engine shares and the store keeps.
WAYS = (Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN)
NO_BEND = 1 << len(WAYS)
BEND = NO_BEND - 1


def next_note(note: int) -> int:
    """A bend, no bend, nothing."""
    return NO_BEND if note == BEND else 0 if note & NO_BEND else BEND


def only_way(note: int) -> Direction | None:
    """Where the bend of a cell on an arm lies, if that is known."""
    return next((way for bit, way in enumerate(WAYS) if note == (BEND | NO_BEND) ^ 1 << bit), None)


def barred_ways(note: int) -> Iterator[Direction]:
    if note != BEND and not only_way(note):
        yield from (way for bit, way in enumerate(WAYS) if note >> bit & 1)


def is_wrong_note(solutions: Solutions, cell: Cell, note: int) -> bool:
    """Only hints rule out a way, so only the bend can be wrong."""
    puzzle = solutions.puzzle

    def wall(way: Direction) -> set[int]:
        row, column = other = way.step(cell)
        if not (0 <= row < puzzle.height and 0 <= column < puzzle.width):
            return {1}
        edge: Edge = edge_between(cell, other)
        return {solutions.least(edge), solutions.most(edge)}

    # A bend has a wall on just one side in its row, and on just one in its column.
    across, down = (
        {a + b for a in wall(one) for b in wall(two)} for one, two in (WAYS[:2], WAYS[2:])
    )
    if note == BEND:
        return 1 not in across or 1 not in down
    return bool(note & NO_BEND) and across == down == {1}
