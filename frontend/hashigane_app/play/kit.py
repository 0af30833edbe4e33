"""The one seam between the shared game and a genre."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence

    from hashigane import Fault, Puzzle
    from hashigane._terms import Cell, Edge, Rows

    from .attempt import Attempt
    from .gestures import Gestures
    from .layout import Layout
    from .view import Inspection


class Feedback(ABC):
    """What the rules alone say about an attempt's position. It never sees the solution."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self.solved = False
        self.satisfied: set[Cell] = set()
        self.tints: dict[Cell, int] = {}
        self.faults: tuple[Fault, ...] = ()

    @abstractmethod
    def update(self, changed: Iterable[Edge]) -> set[Cell]:
        """Catches up with the position. Returns the cells whose tint or satisfaction may differ."""

    @abstractmethod
    def inspect(self, cell: Cell) -> Inspection:
        """The Rules panel's account of a cell that the cursor can stand on."""


@dataclass(frozen=True)
class Kit:
    """All that the shared game may know about a genre."""

    gestures: Callable[[Attempt, Layout, Callable[[], float]], Gestures]
    feedback: Callable[[Attempt], Feedback]
    # For each edge, those that cannot be drawn together with it.
    crossings: Callable[[Puzzle], Mapping[Edge, Sequence[Edge]]]
    # Whether it has locks, auto-complete and a score.
    scored: bool
    # In cells: the disc around a clue, as it is drawn and hit.
    clue_radius: Callable[[Rows], float]
    # What the player draws.
    mark_noun: str
    # The side of today's puzzle, from Monday to Sunday.
    daily_sides: tuple[int, ...]
