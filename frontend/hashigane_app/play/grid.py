"""Cells and the edges between them."""

from hashigane._core import Cell, Edge


def edge_between(one: Cell, other: Cell) -> Edge:
    return (*one, *other) if one < other else (*other, *one)


def ends(edge: Edge) -> tuple[Cell, Cell]:
    return edge[:2], edge[2:]


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The four cells around one, whether or not they are on the board."""
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def straight_run(start: Cell, end: Cell) -> list[Cell]:
    """The cells from one to another in its row or column, both included."""
    rows, columns = end[0] - start[0], end[1] - start[1]
    steps = max(abs(rows), abs(columns), 1)
    run = range(abs(rows) + abs(columns) + 1)
    return [(start[0] + rows // steps * n, start[1] + columns // steps * n) for n in run]
