"""Shares pages out among boards, in their order: as many to a page as their sizes allow.

Boards stand on shelves. A shelf is one row of a regular grid, such as three by four, so boards of
one size make regular pages and mixed sizes still share a page.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from hashigane_app.draw.paper.canvas import MM, Box

_ROUNDING = 1e-6
# Of a board with its number and grade.
_SMALLEST_SLOT = 20 * MM


class Grid(NamedTuple):
    columns: int
    rows: int


class Need(NamedTuple):
    """What a board asks of its place."""

    columns: int
    rows: int
    smallest_cell: float
    label_width: float


class Shelf(NamedTuple):
    grid: Grid
    needs: list[Need]


class Place(NamedTuple):
    """Where a board goes. Its labels may use the whole width of `slot`."""

    slot: Box
    left: float
    top: float
    cell: float

    def moved(self, across: float) -> "Place":
        slot = self.slot._replace(left=self.slot.left + across)
        return self._replace(slot=slot, left=self.left + across)


@dataclass(frozen=True)
class Plan:
    grids: tuple[Grid, ...]  # densest first; the last takes whatever fits no other
    gutter: float
    above: float  # the room for the labels over and under a board
    below: float
    largest_cell: float

    def pages(self, needs: Sequence[Need], area: Box) -> list[list[Place]]:
        pages: list[list[Shelf]] = []
        for shelf in self._shelves(needs, area):
            if pages and self._has_room([*pages[-1], shelf], area):
                pages[-1].append(shelf)
            else:
                pages.append([shelf])
        return [list(self._arrange(shelves, area)) for shelves in pages]

    def even_pages(self, needs: Sequence[Need], area: Box, count: int) -> list[list[Place]]:
        """So many boards to each page, in the grid that gives its most cramped board most room."""
        grids, pages = self.grids_for(count, area), []
        for start in range(0, len(needs), count):
            run = needs[start : start + count]

            def room(grid: Grid, run: Sequence[Need] = run) -> float:
                return min(self.place(need, self._slot(area, grid)).cell for need in run)

            grid = max(grids, key=room)
            rows = range(0, len(run), grid.columns)
            shelves = [Shelf(grid, list(run[first : first + grid.columns])) for first in rows]
            pages.append(list(self._arrange(shelves, area)))
        return pages

    def grids_for(self, count: int, area: Box) -> list[Grid]:
        """Those that hold so many boards, the ones with the fewest empty places first."""
        most = min(count, int(area.width // _SMALLEST_SLOT))
        grids = [Grid(columns, -(-count // columns)) for columns in range(1, most + 1)]
        fitting = [grid for grid in grids if min(self._slot(area, grid)[2:]) >= _SMALLEST_SLOT]
        return sorted(fitting, key=lambda grid: grid.columns * grid.rows)

    def place(self, need: Need, slot: Box, lean: float = 0.5) -> Place:
        """`lean` runs from 0 at the slot's left to 1 at its right."""
        height = slot.height - self.above - self.below
        cell = min(slot.width / need.columns, height / need.rows, self.largest_cell)
        left = slot.left + (slot.width - cell * need.columns) * lean
        return Place(slot, left, slot.top + self.above, cell)

    def fits(self, need: Need, slot: Box) -> bool:
        return self.place(need, slot).cell >= need.smallest_cell and need.label_width <= slot.width

    def _shelves(self, needs: Sequence[Need], area: Box) -> Iterator[Shelf]:
        start = 0
        while start < len(needs):
            options = [Shelf(grid, self._fitting(needs, start, grid, area)) for grid in self.grids]
            options.append(Shelf(self.grids[-1], [needs[start]]))
            shelf = max(options, key=lambda option: len(option.needs))
            yield shelf
            start += len(shelf.needs)

    def _fitting(self, needs: Sequence[Need], start: int, grid: Grid, area: Box) -> list[Need]:
        slot = self._slot(area, grid)
        coming = needs[start : start + grid.columns]
        return list(takewhile(lambda need: self.fits(need, slot), coming))

    def _has_room(self, shelves: list[Shelf], area: Box) -> bool:
        most = max(2, *(shelf.grid.rows for shelf in shelves))
        least = sum(self._least_height(shelf, area) for shelf in shelves)
        return len(shelves) <= most and least <= self._depth(shelves, area) + _ROUNDING

    def _least_height(self, shelf: Shelf, area: Box) -> float:
        slot = self._slot(area, shelf.grid)
        cells = (min(need.smallest_cell, self.place(need, slot).cell) for need in shelf.needs)
        tallest = max(need.rows * cell for need, cell in zip(shelf.needs, cells, strict=True))
        return self.above + tallest + self.below

    def _arrange(self, shelves: list[Shelf], area: Box) -> Iterator[Place]:
        """Where the shelves are too tall together, each gives up a share of what it can spare."""
        slots = [self._slot(area, shelf.grid) for shelf in shelves]
        spare = [
            slot.height - self._least_height(shelf, area)
            for shelf, slot in zip(shelves, slots, strict=True)
        ]
        excess = sum(slot.height for slot in slots) - self._depth(shelves, area)
        squeeze = excess / sum(spare) if excess > _ROUNDING else 0
        top = area.top
        for (grid, needs), slot, slack in zip(shelves, slots, spare, strict=True):
            height = slot.height - squeeze * slack
            pitch = slot.width + self.gutter
            # Half of a pair would look lost at the side of the page.
            is_centred = len(needs) < grid.columns == 2
            left = area.left + pitch / 2 * is_centred
            for column, need in enumerate(needs):
                # Outer boards stand flush with the margins, but a pair would drift too far apart.
                lean = column / (grid.columns - 1) if grid.columns > 2 else 0.5
                yield self.place(need, Box(left + column * pitch, top, slot.width, height), lean)
            top += height + self._gap

    def _slot(self, area: Box, grid: Grid) -> Box:
        """The first place of a regular page."""
        width = (area.width + self.gutter) / grid.columns - self.gutter
        return area._replace(width=width, height=(area.height + self._gap) / grid.rows - self._gap)

    def _depth(self, shelves: list[Shelf], area: Box) -> float:
        return area.height - (len(shelves) - 1) * self._gap

    @property
    def _gap(self) -> float:
        return self.gutter / 2  # Labels already keep the rows apart.


_WIDE_GRIDS = (Grid(3, 4), Grid(2, 3), Grid(2, 2), Grid(1, 2), Grid(1, 1))
PUZZLES = Plan(_WIDE_GRIDS, gutter=9 * MM, above=5.5 * MM, below=4.5 * MM, largest_cell=14 * MM)
SOLUTIONS = Plan(
    (Grid(4, 6), *_WIDE_GRIDS), gutter=7 * MM, above=4.5 * MM, below=0, largest_cell=9 * MM
)
