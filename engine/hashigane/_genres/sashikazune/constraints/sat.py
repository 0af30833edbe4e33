"""Sashikazune: each cell is a bend, or points along its arm toward one.

Cells are numbered in reading order, and a cell's five variables follow one another.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from ...._core.sat import Backend, Clause, Tally
from ...._core.types import Edge

_UNKNOWN = -1
_ROLES = 5
_LEFT, _RIGHT, _UP, _DOWN, _BEND = range(1, _ROLES + 1)


class _Frame(NamedTuple):
    """All that depends on a board's size alone."""

    rays: list[dict[int, range]]  # the cells beyond each cell, in each direction
    roles: list[Clause]
    clauses: list[Clause]


@lru_cache(maxsize=16)
def _frame(width: int, height: int) -> _Frame:
    frame = _Frame([], [], [])
    for cell in range(width * height):
        row_start = cell - cell % width
        rays = {
            _LEFT: range(cell - 1, row_start - 1, -1),
            _RIGHT: range(cell + 1, row_start + width),
            _UP: range(cell - width, -1, -width),
            _DOWN: range(cell + width, width * height, width),
        }
        base = cell * _ROLES
        frame.rays.append(rays)
        frame.roles.append(tuple(range(base + 1, base + _ROLES + 1)))
        for way, ray in rays.items():
            onward = [ahead * _ROLES + role for ahead in ray[:1] for role in (way, _BEND)]
            frame.clauses.append((-(base + way), *onward))
        for sides in (((_LEFT, _RIGHT), (_RIGHT, _LEFT)), ((_UP, _DOWN), (_DOWN, _UP))):
            arms = [near * _ROLES + back for side, back in sides for near in rays[side][:1]]
            frame.clauses.append((-(base + _BEND), *arms))
            if len(arms) == 2:  # Two cells that point at this one can only make it a T.
                frame.clauses.append((-arms[0], -arms[1]))
    return frame


class SashikazuneModel:
    def __init__(self, record: Mapping[str, Any], backend: Backend) -> None:
        grid = record["grid"]
        self._width = len(grid[0])
        self._frame = _frame(self._width, len(grid))
        self._backend = backend
        self._variables = len(self._frame.rays) * _ROLES
        # For each cell, the variables that each say "one more number has its bend here".
        self._claims: defaultdict[int, list[int]] = defaultdict(list)
        backend.new_variables(self._variables)
        for cell, clue in enumerate(clue for row in grid for clue in row):
            if clue:
                clauses = self._any_number(cell) if clue == _UNKNOWN else self._number(cell, clue)
                backend.add_clauses(clauses)
        backend.add_exactly_one(self._frame.roles)
        backend.add_clauses(self._frame.clauses)
        limit = record.get("max_numbers") or 2
        for claims in self._claims.values():
            if len(claims) > limit:
                backend.add_at_most(claims, limit)

    def cuts(self, true: set[int]) -> list[Clause]:
        return []

    def solution(self, true: set[int]) -> list[list[int]]:
        bend_of = list(range(len(self._frame.rays)))
        for cell, rays in enumerate(self._frame.rays):
            if cell * _ROLES + _BEND in true:
                for side, back in ((_LEFT, _RIGHT), (_RIGHT, _LEFT), (_UP, _DOWN), (_DOWN, _UP)):
                    for member in rays[side]:
                        if member * _ROLES + back not in true:
                            break
                        bend_of[member] = cell
        numbers = {bend: number for number, bend in enumerate(dict.fromkeys(bend_of))}
        blocks = [numbers[bend] for bend in bend_of]
        return [blocks[start : start + self._width] for start in range(0, len(blocks), self._width)]

    def something_else(self, true: set[int]) -> Clause:
        return [-variable for variable in true if variable <= self._variables]

    def complete(self) -> dict[Edge, Tally]:
        """Two neighbours have a wall between them unless one points at the other."""
        walls: dict[Edge, Tally] = {}
        for cell, rays in enumerate(self._frame.rays):
            for way, back in (_RIGHT, _LEFT), (_DOWN, _UP):
                for near in rays[way][:1]:
                    wall = self._backend.new_variables(1)
                    there, here = cell * _ROLES + way, near * _ROLES + back
                    self._backend.add_clauses(
                        [(wall, there, here), (-wall, -there), (-wall, -here)]
                    )
                    walls[*divmod(cell, self._width), *divmod(near, self._width)] = [wall]
        return walls

    def _number(self, cell: int, distance: int) -> list[Clause]:
        base = cell * _ROLES
        if distance == 1:
            self._claims[cell].append(base + _BEND)
            return [(base + _BEND,)]
        clauses: list[Clause] = [(-(base + _BEND),)]
        for way, ray in self._frame.rays[cell].items():
            if len(ray) < distance - 1:
                clauses.append((-(base + way),))
                continue
            *arm, bend = ray[: distance - 1]
            clauses += [(-(base + way), member * _ROLES + way) for member in arm]
            clauses.append((-(base + way), bend * _ROLES + _BEND))
            self._claims[bend].append(base + way)
        return clauses

    def _any_number(self, cell: int) -> list[Clause]:
        """A ? only counts toward a limit, so its claim is passed along the arm to the bend."""
        self._claims[cell].append(cell * _ROLES + _BEND)
        clauses: list[Clause] = []
        for way, ray in self._frame.rays[cell].items():
            arriving = cell * _ROLES + way
            for ahead in ray:
                self._claims[ahead].append(claim := self._backend.new_variables(2))
                clauses.append((-arriving, -(ahead * _ROLES + _BEND), claim))
                clauses.append((-arriving, -(ahead * _ROLES + way), claim + 1))
                arriving = claim + 1
        return clauses
