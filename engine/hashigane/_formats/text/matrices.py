"""Grids that come as lists: of rows of cells, or of strings."""

from typing import Any

from ..._core.types import EMPTY, MAX_SIDE, UNKNOWN
from ..._errors import InvalidPuzzleError
from ..._genre import Segments
from ..._puzzle.puzzle import Puzzle
from ..builder import PuzzleBuilder
from ..doubtful.doubts import as_list
from ..drawn.strokes import build_stroked, is_stroked, segments_of_strokes, stroked_cells
from ..limits import TOO_TALL, TOO_WIDE
from ..pieces import Kind, Piece
from ..sources.encoding import plain
from .canvases import is_canvas, read_canvas
from .cells import read_row
from .grids import read_grid

# An answer in Janko's collection has these on the cells that its bridges cross.
_JANKO_STROKES = {"1": "-", "2": "=", "a": "|", "b": "H", "-": ""}


def read_text_rows(text: str, line: int, builder: PuzzleBuilder) -> Puzzle:
    """A grid or a drawing in one string."""
    lines = plain(text).replace("\r", "").strip("\n").split("\n", 2 * MAX_SIDE)
    piece = Piece(Kind.GRID, "", line, "\n".join(lines).encode(errors="replace"))
    if cells := stroked_cells(lines):
        return build_stroked(cells, line, builder)
    return read_canvas(piece, builder) if is_canvas(lines) else read_grid(piece, builder)


def read_rows(rows: list[Any], line: int, builder: PuzzleBuilder, *, is_sure: bool) -> Puzzle:
    """Unless `is_sure` that they are a grid, the rows may be a list of places."""
    if len(rows) > MAX_SIDE:
        raise InvalidPuzzleError(TOO_TALL)
    if rows and all(isinstance(row, str) for row in rows):
        return read_text_rows("\n".join(rows), line, builder)
    if not rows or not all(isinstance(row, list) and row for row in rows):
        return builder.finish(rows)
    if max(map(len, rows)) > MAX_SIDE:
        raise InvalidPuzzleError(TOO_WIDE)
    kinds = {type(cell) for row in rows for cell in row}
    if kinds & {str, type(None)} and kinds <= {str, type(None), int}:
        cells = [[_text(cell) for cell in row] for row in rows]
        if is_stroked(cells):
            return build_stroked(cells, line, builder)
        genre = builder.genre or builder.given_genre
        fields = ([cell.replace("*", ".") for cell in row] for row in cells)
        rows = [read_row(row, line, genre, builder.max_bridges) for row in fields]
    elif kinds == {int} and not is_sure and len(set(map(len, rows))) == 1:
        rows = _with_empty_cells(as_list(rows, builder), builder)
    return builder.finish(rows)


def _text(cell: int | str | None) -> str:
    return "" if cell is None else "?" if cell == UNKNOWN else plain(str(cell)).strip()


def _with_empty_cells(rows: list[list[int]], builder: PuzzleBuilder) -> list[list[int]]:
    cells = [cell for row in rows for cell in row]
    if EMPTY not in cells and 2 * cells.count(UNKNOWN) > len(cells) > 8:
        builder.warnings.append("-1 was read as a ? clue; if it is an empty cell, write 0 for it")
    return rows


def drawn_segments(answer: object, puzzle: Puzzle) -> Segments | None:
    """The answer beside another program's puzzle, if it is drawn or in Janko's form."""
    if isinstance(answer, list) and all(isinstance(row, str) for row in answer):
        answer = "\n".join(answer)
    if not isinstance(answer, str) or not answer.strip() or len(answer) > 8 * MAX_SIDE**2:
        return None
    lines = answer.strip("\n").split("\n")
    cells = stroked_cells(lines)
    if cells is None:
        signs = [line.split() for line in lines[-puzzle.height :]]
        if not all(sign in _JANKO_STROKES for row in signs for sign in row):
            return None
        cells = [[_JANKO_STROKES[sign] for sign in row] for row in signs]
    if [len(row) for row in cells] != [puzzle.width] * puzzle.height:
        return None
    rows = zip(cells, puzzle.grid, strict=True)
    return segments_of_strokes(
        [[_text(clue) if clue else cell for cell, clue in zip(*row, strict=True)] for row in rows]
    )
