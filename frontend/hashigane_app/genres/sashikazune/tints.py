"""Tints for the valid blocks: neighbours differ, and a block keeps its tint while it can."""

from typing import TypeAlias

from hashigane._core import Cell
from hashigane_app.play.grid import neighbours
from hashigane_app.play.view import TINT_COUNT

# Its cells in reading order.
Block: TypeAlias = tuple["Cell", ...]


class Tints:
    """Each change returns the cells whose tint it may have altered."""

    def __init__(self) -> None:
        self.of_cell: dict[Cell, int] = {}
        self.block_at: dict[Cell, Block] = {}

    def add(self, block: Block) -> set[Cell]:
        self.block_at.update(dict.fromkeys(block, block))
        if self._paint(block):
            return set(block)
        self._repaint_all()
        return set(self.of_cell)

    def remove(self, block: Block) -> set[Cell]:
        for cell in block:
            del self.of_cell[cell], self.block_at[cell]
        return set(block)

    def _paint(self, block: Block) -> bool:
        """Gives a block a tint that none of its neighbours has, if one is left."""
        taken = {self.of_cell.get(other[0]) for other in self._around(block)}
        row, column = block[0]
        # Where the search starts varies, so that all the tints come into use.
        tints = ((2 * row + column + n) % TINT_COUNT for n in range(TINT_COUNT))
        tint = next((tint for tint in tints if tint not in taken), None)
        if tint is not None:
            self.of_cell.update(dict.fromkeys(block, tint))
        return tint is not None

    def _repaint_all(self) -> None:
        """Every map has a block with five neighbours or fewer: painted last, it finds a tint."""
        around = {block: self._around(block) for block in set(self.block_at.values())}
        order = [block for block, others in around.items() if len(others) < TINT_COUNT]
        for block in order:
            for other in around[block]:
                around[other].remove(block)
                if len(around[other]) == TINT_COUNT - 1:
                    order.append(other)
        self.of_cell.clear()
        for block in reversed(order):
            self._paint(block)

    def _around(self, block: Block) -> set[Block]:
        beside = (other for cell in block for other in neighbours(cell))
        return {self.block_at[cell] for cell in beside if cell in self.block_at} - {block}
