"""Small puzzle records of each verdict, and one that takes for ever."""

UNIQUE = {"id": "a", "genre": "hashi", "grid": [[3, 0, 0, 2], [0, 0, 0, 0], [1, 0, 0, 0]]}
SOLUTION = [[0, 0, 0, 3, 2], [0, 0, 2, 0, 1]]
MULTIPLE = {"id": "ring", "genre": "hashi", "grid": [[3, 0, 3], [0, 0, 0], [3, 0, 3]]}
UNSOLVABLE = {"id": "odd", "genre": "hashi", "grid": [[2, 0, 2], [0, 0, 0], [2, 0, 1]]}
INVALID = {"id": "nine", "genre": "hashi", "grid": [[9, 0, 1]]}
UNSUPPORTED = {"id": "other", "genre": "sudoku", "grid": [[1]]}


def blank(width, height):
    return {"genre": "sashikazune", "grid": [[0] * width] * height}


def slow(side=24):
    """A pigeonhole problem, which no clause-learning search finishes.

    The islands are coloured like a chessboard. Every bridge joins the two colours, yet one colour
    wants more bridges than the other. The gap makes one lane within a colour, too little to help.
    """
    grid = [[4] * side for _ in range(side)]
    grid[0][1] = 0
    for at in range(2, 8):
        grid[at][at] = 5
    for row, column in ((0, 0), (0, side - 1), (side - 1, 0), (side - 1, side - 1)):
        grid[row][column] = 3
    return {"id": "slow", "genre": "hashi", "grid": grid}
