"""A puzzle's answer as the boundaries between its cells, which is how it is drawn and saved."""

from ..._core.types import Edge, Rows
from ..._errors import InvalidPuzzleError
from ..._genre import Segments
from ..._puzzle.marks import marks_of_solution, position_of
from ..._puzzle.puzzle import Puzzle, genre_of


def boundaries(puzzle: Puzzle) -> list[list[Edge]]:
    """Those between neighbouring cells, in the lines of an answer."""
    return [
        [(row, column, row + down, column + right) for column in range(puzzle.width - right)]
        for down, right in ((0, 1), (1, 0))
        for row in range(puzzle.height - down)
    ]


def answer_segments(puzzle: Puzzle, most: int) -> Segments | None:
    """The position, else the solution; None where there is neither, or segments cannot draw it."""
    genre = genre_of(puzzle)
    position = _position(puzzle)
    if position is None:
        return None
    height, width = puzzle.height, puzzle.width
    if not all(0 <= r1 <= r2 < height and 0 <= c1 <= c2 < width for r1, c1, r2, c2, *_ in position):
        return None
    segments = genre.codecs.segments_of_position(position)
    drawable = {edge for row in boundaries(puzzle) for edge in row}
    if segments.keys() <= drawable and all(0 < value <= most for value in segments.values()):
        read_back = genre.codecs.position_of_segments(puzzle, segments)
        return segments if read_back == tuple(sorted(position)) else None
    return None


def _position(puzzle: Puzzle) -> Rows | None:
    key = genre_of(puzzle).position_key
    if puzzle.position is not None:
        return puzzle.position[key]
    if puzzle.solution is None:
        return None
    try:
        return position_of(puzzle, marks_of_solution(puzzle, puzzle.solution))[key]
    except InvalidPuzzleError:
        return None
