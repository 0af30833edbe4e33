"""Parses pieces of input."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .._errors import InvalidPuzzleError, UnsupportedError
from .._genres import genre_named
from .._puzzle.puzzle import Puzzle, malformed_field
from .builder import ID_KEYS, PuzzleBuilder
from .drawn.frames import read_frame
from .drawn.strokes import read_strokes
from .pieces import Kind, Piece, one_by_one
from .programs.links import read_link, read_listed_link
from .programs.pzprv3 import read_pzprv3
from .programs.saves import read_save
from .structured.records import read_record
from .text.canvases import read_canvas
from .text.grids import read_grid
from .text.islands import read_islands


class Entry(NamedTuple):
    """One puzzle of an input, or the reason why it could not be read."""

    source: str
    line: int
    id: str | None
    genre: str | None
    puzzle: Puzzle | None
    error: InvalidPuzzleError | UnsupportedError | None
    # Why the position or solution of a good puzzle was left off.
    answer_error: InvalidPuzzleError | None = None
    # The fields of its record, or the columns of its sheet, that have no meaning here.
    extra: dict[str, Any] | None = None
    # Whether the puzzle's position was drawn in its grid, as an answer is.
    is_drawn: bool = False

    @property
    def malformed_field(self) -> str | None:
        """Which of "position" and "solution" `answer_error` is about."""
        return malformed_field(self.puzzle) if self.puzzle else None

    @property
    def warning(self) -> str | None:
        return self.puzzle.warning if self.puzzle else None


def entries_of(
    piece: Piece,
    genre: str | None = None,
    max_numbers: int | None = None,
    max_bridges: int | None = None,
) -> Iterator[Entry]:
    """`genre` and the limits serve the puzzles that do not state their own."""
    given = None if genre is None else genre_named(genre)
    for each in one_by_one(piece):
        yield _entry(each, PuzzleBuilder(given, max_numbers, max_bridges))


def _entry(piece: Piece, builder: PuzzleBuilder) -> Entry:
    puzzle, error = None, None
    try:
        puzzle = builder.annotated(_read(piece, builder))
    except (InvalidPuzzleError, UnsupportedError) as raised:
        # A fresh one holds on to no frames, and so to none of the text.
        error = type(raised)(*raised.args)
    name = builder.genre.name if builder.genre else None
    notes = builder.answer_error, builder.extra or None, piece.kind in (Kind.STROKES, Kind.FRAME)
    return Entry(piece.source, piece.line, builder.id, name, puzzle, error, *notes)


def _read(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    builder.remarks += piece.remarks
    if piece.warning:
        builder.warnings.append(piece.warning)
    if piece.kind is Kind.JSON:
        return read_record(piece, builder)
    if piece.fields:
        builder.take_fields(piece.fields, ID_KEYS, is_sheet=True)
    match piece.kind:
        case Kind.LINK:
            return read_listed_link(piece, builder) if piece.remarks else read_link(piece, builder)
        case Kind.GRID:
            return read_grid(piece, builder)
        case Kind.PZPRV3:
            return read_pzprv3(piece, builder)
        case Kind.STROKES:
            return read_strokes(piece, builder)
        case Kind.ISLANDS:
            return read_islands(piece, builder)
        case Kind.CANVAS:
            return read_canvas(piece, builder)
        case Kind.FRAME:
            return read_frame(piece, builder)
        case Kind.SAVE:
            return read_save(piece, builder)
    raise InvalidPuzzleError(piece.data.decode())
