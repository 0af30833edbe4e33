"""Converts between marks, which the engine works on, and positions and solutions as written."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from .._core.arrays import integer_rows, packed_rows
from .._core.board import slot
from .._errors import InvalidPuzzleError
from .._genres import GENRES
from .puzzle import Puzzle, genre_of, read_position

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .._core.checker import Checker, RawFault
    from .._core.types import Edge, Marks, Rows


def marks_of(puzzle: Puzzle, position: object) -> bytearray:
    """Raises InvalidPuzzleError for a position that could not be drawn on the board."""
    return _drawable(*pack_position(puzzle, position))


def marks_of_solution(puzzle: Puzzle, solution: object) -> bytearray:
    return _drawable(*checker_of(puzzle).pack_solution(puzzle, integer_rows(solution, "solution")))


def position_of(puzzle: Puzzle, marks: Marks) -> dict[str, Rows]:
    genre = genre_of(puzzle)
    marked = ((edge, marks[slot(puzzle, edge)]) for edge in genre.edges(puzzle))
    rows = ((*edge, mark) if genre.marks_are_counts else edge for edge, mark in marked if mark)
    return {genre.position_key: tuple(rows)}


def position_of_planes(puzzle: Puzzle, planes: Any) -> dict[str, Rows]:
    """From marks as an array of the shape (2, H, W). They may be in places that have no edge."""
    genre, shape = genre_of(puzzle), (2, puzzle.height, puzzle.width)
    if tuple(planes.shape) != shape:
        raise InvalidPuzzleError(f"the solution has the shape {tuple(planes.shape)}, not {shape}")
    edges = {slot(puzzle, edge): edge for edge in genre.edges(puzzle)}
    rows = []
    for place, mark in enumerate(planes.reshape(-1).tolist()):
        down, cell = divmod(place, puzzle.height * puzzle.width)
        row, column = divmod(cell, puzzle.width)
        if mark not in range(256 if genre.marks_are_counts else 2):
            raise InvalidPuzzleError(
                f"the solution holds {mark!r} at {down, row, column}, "
                f"which is no number of {genre.position_key}"
            )
        if mark:
            edge = edges.get(place, (row, column, row + down, column + 1 - down))
            rows.append((*edge, int(mark)) if genre.marks_are_counts else edge)
    return {genre.position_key: tuple(rows)}


def solution_of(puzzle: Puzzle, marks: Marks) -> Rows:
    return checker_of(puzzle).solution(puzzle, marks)


def mistakes(puzzle: Puzzle, marks: Marks, solution: Marks, edges: Iterable[Edge]) -> list[Edge]:
    """Those of the edges that hold more than they do in the solution, in the order given."""
    return [edge for edge in edges if marks[slot(puzzle, edge)] > solution[slot(puzzle, edge)]]


def pack_position(puzzle: Puzzle, position: object) -> tuple[bytearray, list[RawFault]]:
    rows = read_position(genre_of(puzzle), position, packed_rows)
    return checker_of(puzzle).pack_position(puzzle, rows)


def _drawable(marks: bytearray, misplaced: Sequence[RawFault]) -> bytearray:
    if misplaced:
        _rule, _cells, message = misplaced[0]
        raise InvalidPuzzleError(message)
    return marks


def checker_of(puzzle: Puzzle) -> Checker:
    return _shared_checker(puzzle.genre)


@cache
def _shared_checker(genre: str) -> Checker:
    # Threads can share it: a checker's Python methods hold the GIL for as long as they use it.
    return GENRES[genre].checker()
