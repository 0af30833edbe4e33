"""Shares pages out among boards, in their order: as many to a page as their sizes allow.

Boards stand on shelves. A shelf is one row of a regular grid, such as three by four, so boards of
one size make regular pages and mixed sizes still share a page.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from .canvas import MM, Box


class Grid(NamedTuple):
    columns: int
    rows: int


class Need(NamedTuple):
    """What a board asks of its place."""

    columns: int
    rows: int
    smallest_cell: float
    label_width: float


class Place(NamedTuple):
    """Where a board goes. Its labels may use the whole width of `slot`."""

    slot: Box
    left: float
    top: float
    cell: float


@dataclass(frozen=True)
class Plan:
    grids: tuple[Grid, ...]  # densest first; the last takes whatever fits no other
    gutter: float
    above: float  # the room for the labels over and under a board
    below: float
    largest_cell: float

    def pages(self, needs: Sequence[Need], area: Box) -> list[list[Place]]:
        pages: list[list[Place]] = []
        used = Fraction(1)
        for grid, shelf in self._shelves(needs, area):
            if used + Fraction(1, grid.rows) > 1:
                pages.append([])
                used = Fraction(0)
            for column, need in enumerate(shelf):
                # Outer boards stand flush with the margins, but a pair would drift too far apart.
                lean = column / (grid.columns - 1) if grid.columns > 2 else 0.5
                pages[-1].append(self.place(need, self._slot(area, grid, column, used), lean))
            used += Fraction(1, grid.rows)
        return pages

    def place(self, need: Need, slot: Box, lean: float = 0.5) -> Place:
        """`lean` runs from 0 at the slot's left to 1 at its right."""
        height = slot.height - self.above - self.below
        cell = min(slot.width / need.columns, height / need.rows, self.largest_cell)
        left = slot.left + (slot.width - cell * need.columns) * lean
        return Place(slot, left, slot.top + self.above, cell)

    def fits(self, need: Need, slot: Box) -> bool:
        return self.place(need, slot).cell >= need.smallest_cell and need.label_width <= slot.width

    def _shelves(self, needs: Sequence[Need], area: Box) -> Iterator[tuple[Grid, list[Need]]]:
        start = 0
        while start < len(needs):
            options = [(grid, self._fitting(needs, start, grid, area)) for grid in self.grids]
            options.append((self.grids[-1], [needs[start]]))
            grid, shelf = max(options, key=lambda option: len(option[1]))
            yield grid, shelf
            start += len(shelf)

    def _fitting(self, needs: Sequence[Need], start: int, grid: Grid, area: Box) -> list[Need]:
        slot = self._slot(area, grid, 0, Fraction(0))
        coming = needs[start : start + grid.columns]
        return list(takewhile(lambda need: self.fits(need, slot), coming))

    def _slot(self, area: Box, grid: Grid, column: int, down: Fraction) -> Box:
        gap = self.gutter / 2  # Labels already keep the rows apart.
        across, height = (area.width + self.gutter) / grid.columns, area.height + gap
        left, top = area.left + column * across, area.top + down * height
        return Box(left, top, across - self.gutter, height / grid.rows - gap)


_WIDE_GRIDS = (Grid(3, 4), Grid(2, 3), Grid(2, 2), Grid(1, 2), Grid(1, 1))
PUZZLES = Plan(_WIDE_GRIDS, gutter=9 * MM, above=5.5 * MM, below=4.5 * MM, largest_cell=14 * MM)
SOLUTIONS = Plan(
    (Grid(4, 6), *_WIDE_GRIDS), gutter=7 * MM, above=4.5 * MM, below=0, largest_cell=9 * MM
)
