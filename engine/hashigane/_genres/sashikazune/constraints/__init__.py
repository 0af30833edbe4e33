"""Sashikazune for general solvers. It shares no code with the engine's own."""

from collections.abc import Mapping, Sequence

from ...._core.types import Edge
from ...._genre import Constraints
from .asp import program
from .sat import SashikazuneModel


def _blocks(grid: Sequence[Sequence[int]], walls: Mapping[Edge, int]) -> list[list[int]]:
    """The regions between the walls, numbered in reading order."""
    blocks, count = [[-1] * len(row) for row in grid], 0
    for start in ((row, column) for row in range(len(grid)) for column in range(len(grid[0]))):
        if blocks[start[0]][start[1]] >= 0:
            continue
        blocks[start[0]][start[1]], members = count, [start]
        for r, c in members:
            for near in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                row, column = near
                is_new = (
                    0 <= row < len(grid) and 0 <= column < len(grid[0]) and blocks[row][column] < 0
                )
                if is_new and (*min(near, (r, c)), *max(near, (r, c))) not in walls:
                    blocks[row][column] = count
                    members.append(near)
        count += 1
    return blocks


CONSTRAINTS = Constraints(sat_model=SashikazuneModel, asp_program=program, solution_of=_blocks)
