"""Small puzzle records of each verdict, and one that takes for ever."""

UNIQUE = {"id": "a", "genre": "hashi", "grid": [[3, 0, 0, 2], [0, 0, 0, 0], [1, 0, 0, 0]]}
SOLUTION = [[0, 0, 0, 3, 2], [0, 0, 2, 0, 1]]
MULTIPLE = {"id": "ring", "genre": "hashi", "grid": [[3, 0, 3], [0, 0, 0], [3, 0, 3]]}
UNSOLVABLE = {"id": "odd", "genre": "hashi", "grid": [[2, 0, 2], [0, 0, 0], [2, 0, 1]]}
INVALID = {"id": "nine", "genre": "hashi", "grid": [[9, 0, 1]]}
UNSUPPORTED = {"id": "other", "genre": "sudoku", "grid": [[1]]}


def blank(width, height):
    return {"genre": "sashikazune", "grid": [[0] * width] * height}


def slow():
    """A counting problem that clause learning cannot finish.

    The numbers give just enough bridges to join all islands, but the last island wastes one on a
    double. The sums are met in countless ways, so neither parity nor a flow finds anything wrong.
    """
    side = 22
    grid = [[2] * side for _ in range(side)] + [[0] * side]
    grid[0][0] = grid[0][-1] = grid[-2][0] = grid[-2][-1] = 1
    grid[-2][5], grid[-1][5] = 4, 2
    return {"id": "slow", "genre": "hashi", "grid": grid}
