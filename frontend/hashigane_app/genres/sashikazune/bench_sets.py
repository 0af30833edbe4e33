"""The boards on which solvers are compared."""

from random import Random

from hashigane import Puzzle, generate, solve
from hashigane._core import UNKNOWN

from ..parts import GenreBench, HardFamily


def _unknowns(side: int, random: Random) -> Puzzle:
    """Solvable: three cells in each block of a generated puzzle's solution have a ?."""
    (proper,) = generate("sashikazune", (side, side), grade="easy", seed=random.getrandbits(32))
    blocks: dict[int, list[tuple[int, int]]] = {}
    for row, numbers in enumerate(solve(proper, timeout=None).solution or ()):
        for column, block in enumerate(numbers):
            blocks.setdefault(block, []).append((row, column))
    grid = [[0] * side for _ in range(side)]
    for cells in blocks.values():
        for row, column in random.sample(cells, 3):
            grid[row][column] = UNKNOWN
    return Puzzle("sashikazune", grid, max_numbers=3)


def _trominoes(side: int, random: Random) -> Puzzle:
    """Unsolvable: a clue in each cell leaves blocks of three, and 3 does not divide the area.

    One cell has a 1 or a 2, which only makes the boards differ.
    """
    grid = [[UNKNOWN] * side for _ in range(side)]
    grid[random.randrange(1, side - 1)][random.randrange(1, side - 1)] = random.choice((1, 2))
    return Puzzle("sashikazune", grid, max_numbers=3)


BENCH = GenreBench(
    sets={6: 100, 10: 50, 17: 30},
    hard={
        "unknowns": HardFamily(_unknowns, (10, 15, 20, 25)),
        "trominoes": HardFamily(_trominoes, (5, 7, 8, 10)),
    },
)
