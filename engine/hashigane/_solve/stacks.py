"""Many puzzles or results as one NumPy array."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .._core.board import clue_bytes
from .._errors import InvalidPuzzleError, UsageError
from .._puzzle.puzzle import Puzzle
from .result import Result, puzzle_of, solution_marks

if TYPE_CHECKING:
    from numpy.typing import NDArray


def puzzles_of_stack(grids: Any, genre: str, **limits: int | None) -> list[Puzzle]:
    """From an array of the shape (N, H, W), or any sequence of grids."""
    if getattr(grids, "ndim", 3) != 3:
        raise UsageError(f"expected an array of the shape (N, H, W), not {tuple(grids.shape)}")
    puzzles = []
    for grid in grids:
        if isinstance(grid, Puzzle):  # It says its own genre and limits, as a record would.
            puzzles.append(grid)
            continue
        try:
            # Lists are quicker to read than arrays.
            rows = grid.tolist() if hasattr(grid, "tolist") else grid
            puzzles.append(Puzzle(genre, rows, **limits))  # type: ignore[arg-type]
        except InvalidPuzzleError as error:
            raise InvalidPuzzleError(f"grid {len(puzzles)}: {error}") from None
    return puzzles


def arrays(results: Iterable[Result]) -> dict[str, NDArray[Any]]:
    """Results for puzzles of one size: `grid` (N, H, W), `verdict` (N,), `solution` (N, 2, H, W).

    A solution's two planes hold the marks on the edge that leaves each cell to the right, and on
    the one that leaves it downward: 1 for a wall, or an island's number of bridges. They are all 0
    where there is no solution.

    >>> import hashigane as hg
    >>> found = hg.arrays(hg.solve_many([[[2, 0, 2]], [[1, 0, 2]]], genre="hashi"))
    >>> found["verdict"].tolist(), found["solution"][0].tolist()
    (['unique', 'unsolvable'], [[[2, 0, 0]], [[0, 0, 0]]])
    """
    import numpy as np

    listed = list(results) if isinstance(results, Iterable) else [results]
    if not isinstance(results, Iterable) or not all(isinstance(each, Result) for each in listed):
        raise UsageError("arrays takes a list of results, as solve_many returns")
    puzzles = list(map(puzzle_of, listed))
    sizes = {(puzzle.height, puzzle.width) for puzzle in puzzles} or {(0, 0)}
    if len(sizes) > 1:
        raise UsageError("the puzzles differ in size, so they do not fit one array")
    ((height, width),) = sizes
    blank = bytes(2 * height * width)
    clues = bytearray().join(map(clue_bytes, puzzles))
    marks = bytearray().join(solution_marks(result) or blank for result in listed)
    return {
        "grid": np.frombuffer(clues, np.int32).reshape(len(listed), height, width),
        "verdict": np.array([str(result.verdict) for result in listed], dtype="U10"),
        "solution": np.frombuffer(marks, np.uint8).reshape(len(listed), 2, height, width),
    }
