"""The islands and lanes of a puzzle, and which of them lie at a point."""

from functools import lru_cache
from math import dist, floor

from hashigane import Puzzle
from hashigane._core import Cell, Edge, Rows, clues_touch
from hashigane._genres.hashi import crossings
from hashigane._puzzle import genre_of
from hashigane_app.play.grid import ends
from hashigane_app.play.intents import Direction
from hashigane_app.play.layout import Point

_RADIUS = 0.43
_RADIUS_WHERE_ISLANDS_TOUCH = 0.33


class LaneGraph:
    def __init__(self, puzzle: Puzzle) -> None:
        # Every island in reading order, with its number.
        self.numbers: dict[Cell, int] = {
            (row, column): clue
            for row, clues in enumerate(puzzle.grid)
            for column, clue in enumerate(clues)
            if clue
        }
        self.lanes: dict[Cell, dict[Direction, Edge]] = {island: {} for island in self.numbers}
        self.radius = island_radius(puzzle.grid)
        for lane in genre_of(puzzle).edges(puzzle):
            first, second = ends(lane)
            across = first[0] == second[0]
            self.lanes[first][Direction.RIGHT if across else Direction.DOWN] = lane
            self.lanes[second][Direction.LEFT if across else Direction.UP] = lane
        self.crossings: dict[Edge, list[Edge]] = {}
        for one, other in crossings(puzzle):
            self.crossings.setdefault(one, []).append(other)
            self.crossings.setdefault(other, []).append(one)

    def island_at(self, point: Point) -> Cell | None:
        cell = floor(point[1]), floor(point[0])
        return cell if cell in self.numbers and dist(point, middle(cell)) <= self.radius else None

    def lanes_at(self, point: Point) -> list[Edge]:
        """The lanes at a point off the islands: two where they cross. A lane is one cell wide."""
        row, column = cell = floor(point[1]), floor(point[0])
        if cell in self.numbers:
            found = [self.lanes[cell].get(Direction.of(point[0] % 1 - 0.5, point[1] % 1 - 0.5))]
        else:
            to_the_left = ((row, other) for other in range(column - 1, -1, -1))
            above = ((other, column) for other in range(row - 1, -1, -1))
            found = [
                next((self.lanes[c].get(way) for c in cells if c in self.numbers), None)
                for cells, way in ((to_the_left, Direction.RIGHT), (above, Direction.DOWN))
            ]
        return [lane for lane in found if lane]


@lru_cache(maxsize=4)
def lane_graph(puzzle: Puzzle) -> LaneGraph:
    return LaneGraph(puzzle)


def island_radius(grid: Rows) -> float:
    """In cells. Where islands touch, all are smaller, to leave a gap that can be clicked."""
    return _RADIUS_WHERE_ISLANDS_TOUCH if clues_touch(grid) else _RADIUS


def middle(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def far_end(lane: Edge, island: Cell) -> Cell:
    first, second = ends(lane)
    return second if island == first else first


def off_centre(lane: Edge, point: Point) -> float:
    """How far a point is from a lane's centre line."""
    x, y = middle(lane[:2])
    return abs(point[1] - y) if lane[0] == lane[2] else abs(point[0] - x)
