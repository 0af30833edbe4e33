"""The boards on which solvers are compared."""

from collections import Counter
from random import Random

from hashigane import Puzzle

from ..parts import GenreBench, HardFamily


def _lattice_numbers(side: int, random: Random) -> Counter[tuple[int, int]]:
    """Islands on every other row and column, joined by a random tree of single bridges."""
    islands = [(row, column) for row in range(0, side, 2) for column in range(0, side, 2)]
    lanes = [
        ((r, c), far) for r, c in islands for far in ((r, c + 2), (r + 2, c)) if max(far) < side
    ]
    groups, numbers = {island: {island} for island in islands}, Counter[tuple[int, int]]()
    for first, second in random.sample(lanes, len(lanes)):
        if groups[first] is not groups[second]:
            groups[first].update(groups[second])
            groups.update(dict.fromkeys(groups[second], groups[first]))
            numbers.update((first, second))
    return numbers


def _puzzle(side: int, numbers: Counter[tuple[int, int]]) -> Puzzle:
    return Puzzle(
        "hashi", [[numbers[row, column] for column in range(side)] for row in range(side)]
    )


def _lattice(side: int, random: Random) -> Puzzle:
    """Solvable. Its sums are easy to meet, but hardly in one network."""
    return _puzzle(side, _lattice_numbers(side, random))


def _lopsided(side: int, random: Random) -> Puzzle:
    """Unsolvable, like a chessboard that lacks two white corners.

    Every lane joins a white island to a black one, and two white ones have a number too high.
    """
    numbers = _lattice_numbers(side, random)
    white = [
        (r, c)
        for r, c in sorted(numbers)
        if (r + c) % 4 == 0 and 0 < min(r, c) <= max(r, c) < side - 1
    ]
    numbers.update(random.sample(white, 2))
    return _puzzle(side, numbers)


BENCH = GenreBench(
    sets={10: 100, 25: 50, 40: 30},
    hard={
        "lattice": HardFamily(_lattice, (15, 23, 31, 39, 47)),
        "lopsided": HardFamily(_lopsided, (13, 19, 25, 31, 37)),
    },
)
