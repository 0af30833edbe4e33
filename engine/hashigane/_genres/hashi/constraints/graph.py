"""The islands, lanes and crossings of a grid, each known by its index."""

from collections.abc import Sequence
from typing import NamedTuple

UNKNOWN = -1


class IslandGraph(NamedTuple):
    islands: list[tuple[int, int]]
    clues: list[int]
    lanes: list[tuple[int, int]]
    crossings: list[tuple[int, int]]


def island_graph(grid: Sequence[Sequence[int]]) -> IslandGraph:
    islands, clues, lanes, crossings = found = IslandGraph([], [], [], [])
    # In each column, the lowest island so far, and the level lanes that have passed under it.
    above: dict[int, int] = {}
    passing: list[list[int]] = [[] for _ in grid[0]]
    for row, numbers in enumerate(grid):
        previous = None
        for column in [column for column, clue in enumerate(numbers) if clue]:
            island = len(islands)
            islands.append((row, column))
            clues.append(numbers[column])
            if previous is not None:
                for passed in passing[previous + 1 : column]:
                    passed.append(len(lanes))
                lanes.append((island - 1, island))
            if column in above:
                crossings += [(len(lanes), level) for level in passing[column]]
                lanes.append((above[column], island))
            above[column], passing[column], previous = island, [], column
    return found
