"""Each genre has one limit that a puzzle may set, such as the most bridges in a lane."""

from hashigane import Puzzle
from hashigane._core import Rows
from hashigane._genres import GENRES


def limit_of(puzzle: Puzzle) -> int:
    return puzzle.max_numbers or puzzle.max_bridges or 0


def usual_limit(genre: str) -> int:
    return GENRES[genre].default_max_numbers or GENRES[genre].default_max_bridges or 0


def puzzle_under(limit: int, genre: str, grid: Rows) -> Puzzle:
    # A puzzle ignores the limit that its genre lacks.
    return Puzzle(genre, grid, max_numbers=limit, max_bridges=limit)
