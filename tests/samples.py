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
    """A parity problem that shows only after a decision, and that clause learning cannot finish.

    Two packed squares of islands share a corner, a 2, which has to give one bridge to each. But
    the rest of each square has an even sum. The gap in a square makes a lane that closes a loop of
    odd length, so that half bridges would do, and a flow finds nothing wrong.
    """
    side = 12
    square = [[4] * side for _ in range(side)]
    square[0][0] = square[0][-1] = square[-1][0] = 3
    square[0][1], square[2][2], square[-1][-1] = 0, 5, 2
    upper = [row + [0] * (side - 1) for row in square]
    lower = [row[::-1] for row in reversed(upper)]
    upper[-1][side:] = lower.pop(0)[side:]
    return {"id": "slow", "genre": "hashi", "grid": [*upper, *lower]}
