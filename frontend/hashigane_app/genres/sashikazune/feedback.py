"""Valid blocks, and the regions that no further wall can mend."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane._puzzle import check_marks, regions
from hashigane_app.play.genre import Feedback
from hashigane_app.play.grid import ends, neighbours

from .inspector import inspect_region
from .tints import Tints

if TYPE_CHECKING:
    from collections.abc import Iterable, Set

    from hashigane import Fault
    from hashigane._core import Cell, Edge
    from hashigane_app.play.position import Position
    from hashigane_app.play.view import Inspection

_CELLS_OF_TWO_BLOCKS = 6


class SashikazuneFeedback(Feedback):
    def __init__(self, position: Position, locked: Set[Cell]) -> None:
        super().__init__(position, locked)
        self._puzzle = position.puzzle
        self._blocks = Tints()
        self.tints = self._blocks.of_cell
        self._labels: list[int] = []
        # By region: all its faults, its cells if it is no L, and what the inspector said of it.
        self._faults_in: dict[int, list[Fault]] = {}
        self._shapeless: dict[int, tuple[Cell, ...]] = {}
        self._inspections: dict[int, Inspection] = {}

    def update(self, changed: Iterable[Edge]) -> set[Cell]:
        self._check()
        return self._update_blocks({cell for wall in changed for cell in ends(wall)})

    def inspect(self, cell: Cell) -> Inspection:
        region = self._region_of(cell)
        if region not in self._inspections:
            faults = self._faults_in.get(region, [])
            self._inspections[region] = inspect_region(
                self._puzzle, self._cells(cell), faults, is_unfinished=self._is_unfinished(region)
            )
        return self._inspections[region]

    def _check(self) -> None:
        marks = self._position.marks
        check = check_marks(self._puzzle, marks)
        self.solved = check.solved
        self._labels = regions(self._puzzle, marks)
        self._faults_in, self._shapeless, self._inspections = {}, {}, {}
        for fault in check.faults:
            region = self._region_of(fault.cells[0])
            self._faults_in.setdefault(region, []).append(fault)
            if fault.rule == "not-an-l":
                self._shapeless[region] = fault.cells
        self.faults = tuple(
            fault
            for region, faults in self._faults_in.items()
            if not self._is_unfinished(region)
            for fault in faults
            # Its region is no L, which is what the board shows.
            if fault.rule != "dangling-wall"
        )

    def _is_unfinished(self, region: int) -> bool:
        return _may_yet_be_divided(self._shapeless.get(region, ()))

    def _update_blocks(self, touched: set[Cell]) -> set[Cell]:
        valid = {
            self._region_of(cell): cell
            for cell in touched
            if self._region_of(cell) not in self._faults_in
        }
        now = {self._cells(cell) for cell in valid.values()}
        block_at = self._blocks.block_at
        before = {block_at[cell] for cell in touched if cell in block_at}
        differing: set[Cell] = set()
        for block in before - now:
            differing |= self._blocks.remove(block)
            self.satisfied.difference_update(block)
        for block in sorted(now - before):
            differing |= self._blocks.add(block)
            self.satisfied.update(block)
        return differing

    def _cells(self, cell: Cell) -> tuple[Cell, ...]:
        """The region around a cell, in reading order."""
        region = self._region_of(cell)
        if region in self._shapeless:
            return self._shapeless[region]
        found, waiting = {cell}, [cell]
        while waiting:
            for row, column in set(neighbours(waiting.pop())) - found:
                on_board = 0 <= row < self._puzzle.height and 0 <= column < self._puzzle.width
                if on_board and self._region_of((row, column)) == region:
                    found.add((row, column))
                    waiting.append((row, column))
        return tuple(sorted(found))

    def _region_of(self, cell: Cell) -> int:
        return self._labels[cell[0] * self._puzzle.width + cell[1]]


def _may_yet_be_divided(cells: tuple[Cell, ...]) -> bool:
    """Whether a region that is no L has room for two. Such a one is unfinished, not wrong."""
    return len(cells) >= _CELLS_OF_TWO_BLOCKS and all(
        any(cell[axis] != cells[0][axis] for cell in cells) for axis in (0, 1)
    )
