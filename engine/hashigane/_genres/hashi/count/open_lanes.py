"""The lanes on which solutions may differ, and what binds them."""

from typing import NamedTuple

from ...._core.board import Board, slot
from ...._core.types import UNKNOWN, Cell, Edge
from ...._search.support import Support
from ..check import crossings
from ..check import lanes as lanes_of


class Island(NamedTuple):
    # Beyond its certain bridges. A ? needs one or none, and takes any number more.
    need: int
    takes_more: bool
    lanes: list[int]


class Lane(NamedTuple):
    ends: tuple[Cell, Cell]
    # It may carry from none to so many bridges beyond its certain ones.
    span: int
    # The rest are empty where it has a certain bridge.
    crossing: list[int]
    # The two groups that a bridge on it would join; none within a group.
    groups: tuple[Cell, ...]


class OpenLanes(NamedTuple):
    lanes: list[Lane]
    islands: dict[Cell, Island]
    # For each group of islands that certain bridges join, the lanes that leave it.
    exits: dict[Cell, list[int]]


def open_lanes(board: Board, support: Support) -> OpenLanes | None:
    """None if the board is seen to have no solution. The support need not be finished."""
    if support.finished and not support.solvable:
        return None
    low: dict[Edge, int] = {}
    high: dict[Edge, int] = {}
    for edge in lanes_of(board):
        at = slot(board, edge)
        counts = support.seen[at] if at < support.settled else (2 << (board.max_bridges or 0)) - 1
        low[edge], high[edge] = (counts & -counts).bit_length() - 1, counts.bit_length() - 1
    crossed = crossings(board)
    for one, other in crossed:
        high[one] *= not low[other]
        high[other] *= not low[one]
    return _gather(board, low, high, crossed)


def _gather(
    board: Board, low: dict[Edge, int], high: dict[Edge, int], crossed: list[tuple[Edge, Edge]]
) -> OpenLanes | None:
    clues = {(r, c): n for r, row in enumerate(board.grid) for c, n in enumerate(row) if n}
    certain: dict[Cell, list[Cell]] = {cell: [] for cell in clues}
    for edge, bridges in low.items():
        certain[edge[:2]] += [edge[2:]] * bridges
        certain[edge[2:]] += [edge[:2]] * bridges
    islands = {
        cell: Island(int(not certain[cell]), True, [])
        if clue == UNKNOWN
        else Island(clue - len(certain[cell]), False, [])
        for cell, clue in clues.items()
    }
    group_of = _groups(certain)
    exits: dict[Cell, list[int]] = {group: [] for group in group_of.values()}
    numbers = {edge: number for number, edge in enumerate(e for e in low if low[e] < high[e])}
    lanes = []
    for edge, number in numbers.items():
        ends = edge[:2], edge[2:]
        groups = (group_of[ends[0]], group_of[ends[1]])
        lanes.append(Lane(ends, high[edge] - low[edge], [], groups * (groups[0] != groups[1])))
        for end in ends:
            islands[end].lanes.append(number)
        for group in lanes[-1].groups:
            exits[group].append(number)
    for one, other in crossed:
        if one in numbers and other in numbers:
            lanes[numbers[one]].crossing.append(numbers[other])
            lanes[numbers[other]].crossing.append(numbers[one])
    if len(exits) > 1 and not all(exits.values()):
        return None
    for island in islands.values():
        if not 0 <= island.need <= sum(lanes[lane].span for lane in island.lanes):
            return None
    return OpenLanes(lanes, islands, exits)


def _groups(neighbours: dict[Cell, list[Cell]]) -> dict[Cell, Cell]:
    """For each island, the first of its group."""
    group_of: dict[Cell, Cell] = {}
    for first in neighbours:
        reached = [first]
        while reached:
            island = reached.pop()
            if island not in group_of:
                group_of[island] = first
                reached += neighbours[island]
    return group_of
