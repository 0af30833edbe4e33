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
    """A parity problem, which neither clause learning nor counting by a flow finishes.

    Two packed squares of islands hang together only by a 4, which takes two bridges from each.
    The whole sum is even, but each square's is odd. The gap in a square makes a lane that closes
    a loop of odd length, so that half bridges would do.
    """
    side = 12
    square = [[4] * side for _ in range(side)]
    square[0][0] = square[0][-1] = square[-1][0] = square[2][2] = 3
    square[0][1], square[-1][-1] = 0, 5
    upper = [row + [0] * side for row in square]
    upper[-1][side] = 4
    lower = [[0] * side + row[::-1] for row in reversed(square)]
    return {"id": "slow", "genre": "hashi", "grid": [*upper, *lower]}
