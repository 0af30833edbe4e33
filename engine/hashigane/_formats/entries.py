"""Parses pieces of input."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .._errors import InvalidPuzzleError, UnsupportedError
from .._genres import genre_named
from .._puzzle.puzzle import Puzzle
from .builder import PuzzleBuilder
from .grids import read_grid
from .links import read_link
from .pieces import Kind, Piece
from .pzprv3 import read_pzprv3
from .records import read_record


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
    if piece.kind is not Kind.LINES:
        yield _entry(piece, PuzzleBuilder(given, max_numbers, max_bridges))
        return
    for number, line in enumerate(piece.data.removesuffix(b"\n").split(b"\n"), piece.line):
        kind = Kind.JSON if line.lstrip().startswith(b"{") else Kind.LINES
        builder = PuzzleBuilder(given, max_numbers, max_bridges)
        yield _entry(Piece(kind, piece.source, number, line), builder)


def _entry(piece: Piece, builder: PuzzleBuilder) -> Entry:
    puzzle, error = None, None
    try:
        puzzle = builder.annotated(_read(piece, builder))
    except (InvalidPuzzleError, UnsupportedError) as raised:
        # A fresh one holds on to no frames, and so to none of the text.
        error = type(raised)(*raised.args)
    name = builder.genre.name if builder.genre else None
    notes = builder.answer_error, builder.extra or None
    return Entry(piece.source, piece.line, builder.id, name, puzzle, error, *notes)


def _read(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    match piece.kind:
        case Kind.JSON:
            return read_record(piece.data, piece.line, builder)
        case Kind.LINES:
            return read_link(piece, builder)
        case Kind.GRID:
            return read_grid(piece, builder)
        case Kind.PZPRV3:
            return read_pzprv3(piece, builder)
        case Kind.FAULT:
            raise InvalidPuzzleError(piece.data.decode())
