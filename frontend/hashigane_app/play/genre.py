"""The one seam between the shared game and a genre."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence, Set

    from hashigane import Fault, Puzzle
    from hashigane._core import Cell, Edge

    from .gestures import Gestures
    from .judging import Solutions
    from .layout import Layout
    from .position import Position
    from .scoring.rules import ScoringRules
    from .view import Inspection


class Feedback(ABC):
    """What the rules alone say about an attempt's position. It never sees the solution."""

    def __init__(self, position: Position, locked: Set[Cell]) -> None:
        self._position = position
        self._locked = locked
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


class Obstacle(NamedTuple):
    """Why an edge cannot take a value, and the edges that are in the way."""

    text: str
    edges: tuple[Edge, ...]


@dataclass(frozen=True)
class GenrePlay:
    """All that the shared game may know about a genre."""

    gestures: Callable[[Position, Layout, Callable[[], float]], Gestures]
    feedback: Callable[[Position, Set[Cell]], Feedback]
    # For each edge, those that cannot be drawn together with it.
    crossings: Callable[[Puzzle], Mapping[Edge, Sequence[Edge]]]
    obstacle: Callable[[Position, Edge, int], Obstacle | None]
    # None without locks, auto-complete and a score.
    scoring: ScoringRules | None
    # What the player draws.
    mark_noun: str
    # The sides of the daily puzzles of each size, from Monday to Sunday.
    daily_sides: Mapping[str, tuple[int, ...]]
    # Whether a cell's note goes against what all solutions share.
    is_wrong_note: Callable[[Solutions, Cell, int], bool] = lambda *_: False
