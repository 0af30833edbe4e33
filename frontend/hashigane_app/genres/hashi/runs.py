"""A drag from an island, which may run on through others."""

from math import ceil, dist

from hashigane._core import Cell, Edge
from hashigane_app.play.intents import Direction
from hashigane_app.play.layout import Point

from .lanes import LaneGraph, far_end, middle

# In cells: how near to an island the pointer must come along a lane, and how far beside it.
_SHORT_OF = 0.45
_BESIDE = 0.7
_SAMPLE_SPACING = 0.2


class Run:
    """Its first lane is chosen by the direction alone. Any other counts once its end is reached."""

    def __init__(self, graph: LaneGraph, island: Cell, start: Point) -> None:
        self._graph = graph
        self._start = self._last = start
        self._islands = [island]
        self._lanes: list[Edge] = []
        self._aimed_at: Edge | None = None

    @property
    def lanes(self) -> list[Edge]:
        return self._lanes or ([self._aimed_at] if self._aimed_at else [])

    def extend(self, point: Point, *, has_strayed: bool) -> None:
        """Goes there in a straight line, so that a fast pointer misses no island on the way."""
        (x, y), self._last = self._last, point
        samples = ceil(dist((x, y), point) / _SAMPLE_SPACING)
        for n in range(1, samples + 1):
            self._visit(x + (point[0] - x) * n / samples, y + (point[1] - y) * n / samples)
        direction = Direction.of(point[0] - self._start[0], point[1] - self._start[1])
        self._aimed_at = self._graph.lanes[self._islands[0]].get(direction) if has_strayed else None

    def _visit(self, x: float, y: float) -> None:
        island = self._islands[-1]
        for direction, lane in self._graph.lanes[island].items():
            other, (down, right) = far_end(lane, island), direction.value
            across, below = x - middle(other)[0], y - middle(other)[1]
            past, beside = across * right + below * down, across * down + below * right
            if abs(past) > _SHORT_OF or abs(beside) > _BESIDE:
                continue
            if self._lanes and lane == self._lanes[-1]:
                del self._islands[-1], self._lanes[-1]
            elif lane not in self._lanes:
                self._islands.append(other)
                self._lanes.append(lane)
            return
