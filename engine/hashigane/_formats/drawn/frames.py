"""Answers that are drawn between the cells: numbers in a frame, and walls."""

import re
from math import gcd

from ..._core.types import MAX_SIDE, clue_text
from ..._errors import InvalidPuzzleError, UnsupportedError
from ..._genre import Segments
from ..._puzzle.puzzle import Puzzle
from ..builder import PuzzleBuilder
from ..limits import TOO_TALL, TOO_WIDE
from ..naming import owner_of
from ..pieces import Piece
from ..sources.encoding import plain
from ..text.cells import is_all_cells, read_row

_ACROSS, _DOWN = "-━─", "|┃│"
_CORNERS = "+·.╸╺╹╻┏┓┗┛┣┫┳┻╋┌┐└┘├┤┬┴┼"
FRAME_TOP = r"\s*[+┏┌][-━─+┳┬]*[-━─][+┓┐]\s*"
FRAME_RULER = r" +0(?: +\d+)* *"
FRAME_LINE = r"\s*(?:\d+\s+)?[+|┃│┣┗├└].*"


def read_frame(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    lines = [line.rstrip() for line in plain(piece.data.decode()).split("\n")]
    has_ruler = not re.fullmatch(FRAME_TOP, lines[0])
    margin = len(lines[has_ruler]) - len(lines[has_ruler].lstrip())
    lines, first = [line[margin:] for line in lines[has_ruler:]], piece.line + has_ruler
    if len(lines) > 2 * MAX_SIDE + 1 or len(lines[0]) > 16 * MAX_SIDE:
        raise InvalidPuzzleError(TOO_TALL if len(lines) > 2 * MAX_SIDE + 1 else TOO_WIDE)
    for number, line in enumerate(lines, first):
        if len(line) != len(lines[0]):
            raise InvalidPuzzleError(f"line {number}: this line is not as long as the frame's top")
    inside = [line[1:-1] for line in lines[1:-1]]
    if inside[1:] and "." in inside[0] and all(map(is_all_cells, inside)):
        raise InvalidPuzzleError("it looks like a text grid in a box: delete the box")
    if len(lines) < 3 or len(lines) % 2 == 0 or lines[-1].strip(_ACROSS + _CORNERS):
        raise InvalidPuzzleError("a frame needs a line of walls above and below each row of cells")

    pitch = _pitch(lines)
    starts = range(0, len(lines[0]) - 1, pitch)
    fields = [[row[at + 1 : at + pitch].strip("[ ]") for at in starts] for row in lines[1::2]]
    segments = {}
    for row in range(len(fields)):
        for column, at in enumerate(starts):
            between = lines[2 * row + 1][at]
            if between not in f"{_DOWN} ┆:":
                raise InvalidPuzzleError(f"line {first + 2 * row + 1}: a number stands on a wall")
            segments[row, column - 1, row, column] = bool(column) and between in _DOWN
            segments[row - 1, column, row, column] = bool(row) and lines[2 * row][at + 1] in _ACROSS
    walls = {edge: 1 for edge, is_drawn in segments.items() if is_drawn}
    # With every wall drawn it is no answer but a table, and may be of any genre.
    height, width = len(fields), len(starts)
    is_table = len(walls) == height * (width - 1) + width * (height - 1)
    owner = owner_of("frame")
    builder.take_titles(piece, None if is_table else owner)
    if not is_table:
        builder.genre = owner
    grid = [
        read_row(row, first + 2 * at + 1, builder.genre, builder.max_bridges)
        for at, row in enumerate(fields)
    ]
    return builder.finish(grid, segments=None if is_table else walls)


def _pitch(lines: list[str]) -> int:
    """A straight wall hides the corners along it, so the widest pitch may be several cells."""
    marks = [at for line in lines[::2] for at, sign in enumerate(line) if sign in _CORNERS + _DOWN]
    marks += [at for line in lines[1::2] for at, sign in enumerate(line) if sign in _DOWN]
    spread = gcd(*marks)
    has_long_number = re.search(r"\d\d", " ".join(lines))
    usual = (6, 4) if has_long_number else (4, 6)
    if spread < 2:
        raise InvalidPuzzleError("the corners of the frame do not stand in even columns")
    fitting = [pitch for pitch in usual if spread % pitch == 0]
    return fitting[0] if fitting else spread


def write_frame(puzzle: Puzzle, segments: Segments) -> list[str]:
    longest = len(str(max(map(max, puzzle.grid))))
    if longest > 5:
        raise UnsupportedError("the format drawn cannot hold a clue of more than five digits")
    room = 3 if longest == 1 else 5
    height, width = puzzle.height, puzzle.width
    lines = []
    for row in range(height + 1):
        is_wall = [row in (0, height) or (row - 1, c, row, c) in segments for c in range(width)]
        lines.append("".join("+" + " -"[wall] * room for wall in is_wall) + "+")
        if row < height:
            cells = (
                " |"[c == 0 or (row, c - 1, row, c) in segments]
                + (clue_text(clue) if clue else "").center(room)
                for c, clue in enumerate(puzzle.grid[row])
            )
            lines.append("".join(cells) + "|")
    return lines
