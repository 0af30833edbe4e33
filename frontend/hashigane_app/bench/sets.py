"""The sets of puzzles that anyone can make again from a seed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random
from typing import NamedTuple

from hashigane import Puzzle, generate
from hashigane._puzzle import genre_of, replace
from hashigane_app.genres import GENRE_PARTS

HARD_PUZZLES = 10


class PuzzleSet(NamedTuple):
    name: str
    puzzles: list[Puzzle]
    # What its sets of other sizes share, where that is more than the genre.
    family: str = ""

    def name_of(self, index: int) -> str:
        return self.puzzles[index].id or f"puzzle {index + 1}"


def generated_sets(
    seed: int, genres: Iterable[str], sizes: Mapping[int, int] | None = None
) -> Iterator[PuzzleSet]:
    """Proper puzzles of each genre, in its own sizes or these, then all with a slip in each."""
    for genre in genres:
        proper: list[Puzzle] = []
        for side, count in (sizes or GENRE_PARTS[genre].bench.sets).items():
            made = _named(
                f"{genre}-{side}x{side}", generate(genre, (side, side), count=count, seed=seed)
            )
            yield made
            proper += made.puzzles
        random = Random(seed)
        yield PuzzleSet(f"{genre}-mistyped", [mistype(puzzle, random) for puzzle in proper])


def hard_sets(seed: int, genres: Iterable[str]) -> Iterator[PuzzleSet]:
    for genre in genres:
        for kind, (make, sides) in GENRE_PARTS[genre].bench.hard.items():
            for side in sides:
                random, family = Random(f"{seed} {kind} {side}"), f"{genre}-{kind}"
                puzzles = [make(side, random) for _ in range(HARD_PUZZLES)]
                yield _named(f"{family}-{side}x{side}", puzzles)._replace(family=family)


SUITES: dict[str, Callable[[int, Iterable[str]], Iterator[PuzzleSet]]] = {
    "default": generated_sets,
    "hard": hard_sets,
}


def _named(name: str, puzzles: list[Puzzle]) -> PuzzleSet:
    return PuzzleSet(name, [replace(each, id=f"{name}-{n}") for n, each in enumerate(puzzles, 1)])


def mistype(puzzle: Puzzle, random: Random) -> Puzzle:
    """The puzzle with one clue too high by one and another too low, so that the sum is no hint."""
    grid = [list(row) for row in puzzle.grid]
    highest = genre_of(puzzle).max_clue(puzzle.max_bridges) or max(puzzle.width, puzzle.height)
    cells = [(r, c) for r, row in enumerate(grid) for c, clue in enumerate(row) if clue > 0]
    for change in (1, -1):
        if able := [(r, c) for r, c in cells if 1 <= grid[r][c] + change <= highest]:
            row, column = random.choice(able)
            grid[row][column] += change
            cells.remove((row, column))
    name = puzzle.id and f"{puzzle.id}-mistyped"
    return replace(puzzle, grid=grid, id=name, grade=None, rating=None, solution=None)
