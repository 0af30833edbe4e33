"""Hashi: a tally of bridges for each lane, with connectivity added as it is found wanting."""

from collections.abc import Mapping
from itertools import count
from typing import Any, NamedTuple

from ...._core.sat import Backend, Clause, Tally
from ...._core.types import Edge
from .connectivity import add_connected
from .graph import UNKNOWN, island_graph


class _Lane(NamedTuple):
    first: int  # islands, by their index
    second: int
    one: int  # the variable "at least one bridge"
    tally: Tally


class HashiModel:
    def __init__(self, record: Mapping[str, Any], backend: Backend) -> None:
        self._backend = backend
        self._limit = limit = record.get("max_bridges") or 2
        self._islands, self._clues, lanes, crossings = island_graph(record["grid"])
        self._lanes = [
            _Lane(first, second, one, tuple(range(one, one + limit)))
            for one, (first, second) in zip(count(1, limit), lanes)
        ]
        backend.new_variables(limit * len(lanes))
        self._all_known = UNKNOWN not in self._clues
        if self._all_known and sum(self._clues) % 2:
            backend.add_clauses([()])  # Clause learning would need ages to see this.
            return
        backend.add_clauses([(-1 - limit * a, -1 - limit * b) for a, b in crossings])
        backend.add_clauses([(more - 1, -more) for lane in self._lanes for more in lane.tally[1:]])
        backend.add_clauses(self._no_lone_pairs())
        tallies: list[list[Tally]] = [[] for _ in self._islands]
        for first, second, _, tally in self._lanes:
            tallies[first].append(tally)
            tallies[second].append(tally)
        for clue, mine in zip(self._clues, tallies, strict=True):
            backend.add_sum(mine, *((1, 4 * limit) if clue == UNKNOWN else (clue, clue)))

    def cuts(self, true: set[int]) -> list[Clause]:
        """Each group that is cut off needs a bridge on one of the lanes that leave it."""
        group_of = self._groups(true)
        exits: dict[int, list[int]] = {group: [] for group in group_of}
        if len(exits) == 1:
            return []
        for first, second, one, _ in self._lanes:
            if group_of[first] != group_of[second]:
                exits[group_of[first]].append(one)
                exits[group_of[second]].append(one)
        return [*exits.values()]

    def solution(self, true: set[int]) -> list[list[int]]:
        return sorted(
            [*self._islands[first], *self._islands[second], len(true.intersection(tally))]
            for first, second, one, tally in self._lanes
            if one in true
        )

    def something_else(self, true: set[int]) -> Clause:
        variables = range(1, self._limit * len(self._lanes) + 1)
        if self._all_known:  # The total is fixed, so any other solution lacks one of these bridges.
            return [-variable for variable in variables if variable in true]
        return [-variable if variable in true else variable for variable in variables]

    def complete(self) -> dict[Edge, Tally]:
        islands = self._islands
        add_connected(self._backend, len(islands), (lane[:3] for lane in self._lanes))
        return {
            (*islands[first], *islands[second]): tally for first, second, _, tally in self._lanes
        }

    def _no_lone_pairs(self) -> list[Clause]:
        clues = self._clues
        return [
            (-tally[clues[first] - 1],)
            for first, second, _, tally in self._lanes
            if clues[first] == clues[second] and 0 < clues[first] <= self._limit and len(clues) > 2
        ]

    def _groups(self, true: set[int]) -> list[int]:
        neighbours: list[list[int]] = [[] for _ in self._islands]
        for first, second, one, _ in self._lanes:
            if one in true:
                neighbours[first].append(second)
                neighbours[second].append(first)
        group_of = [-1] * len(neighbours)
        for start in range(len(neighbours)):
            if group_of[start] < 0:
                group_of[start], members = start, [start]
                for member in members:
                    for neighbour in neighbours[member]:
                        if group_of[neighbour] < 0:
                            group_of[neighbour] = start
                            members.append(neighbour)
        return group_of
