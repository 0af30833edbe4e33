"""Parses pieces of input."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from .._errors import InvalidPuzzleError, UnsupportedError
from .._genres import genre_named
from .._puzzle.puzzle import Puzzle, malformed_field
from .builder import PuzzleBuilder
from .fast.plain_grid import rows_of_plain_grid
from .naming import owner_of
from .pieces import Kind, Piece, one_by_one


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
    if piece.fields and piece.kind is not Kind.JSON:
        builder.take_sheet_row(piece.fields, has_genre=piece.kind is not Kind.GRID)
    if piece.kind is Kind.FAULT:
        raise InvalidPuzzleError(piece.data.decode())
    return _reader(piece.kind)(piece, builder)


@cache
def _reader(kind: Kind) -> Callable[[Piece, PuzzleBuilder], Puzzle]:
    """Imported when it is needed: all of them together take longer than a small batch does."""
    read: Callable[[Piece, PuzzleBuilder], Puzzle]
    match kind:
        case Kind.JSON:
            from .structured.records import read_record as read
        case Kind.LINK:
            from .programs.links import read_listed_link as read
        case Kind.PLAIN_GRID:
            read = _read_plain_grid
        case Kind.GRID:
            from .text.grids import read_grid as read
        case Kind.PZPRV3:
            from .programs.pzprv3 import read_pzprv3 as read
        case Kind.STROKES:
            from .drawn.strokes import read_strokes as read
        case Kind.ISLANDS:
            from .text.islands import read_islands as read
        case Kind.CANVAS:
            from .text.canvases import read_canvas as read
        case Kind.FRAME:
            from .drawn.frames import read_frame as read
        case Kind.SAVE:
            from .programs.saves import read_save as read
    return read


def _read_plain_grid(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    """Only blank cells leave it in doubt. If it is no puzzle, the full reader says why."""
    rows, is_has, is_sheet = rows_of_plain_grid(piece.data + b"\n\n")
    builder.take_titles(piece)
    if is_has and builder.given_genre is None:
        builder.genre = owner_of("has")
    # The compiled reader trusts a label, though it knows no genre's name.
    is_mislabelled = "".join(piece.titles).startswith("genre: ") and not builder.is_labelled
    if not is_mislabelled and (not is_has or builder.genre is owner_of("has")):
        with suppress(InvalidPuzzleError):
            puzzle = builder.finish(rows)
            if is_sheet:
                from .doubtful.doubts import doubt_sheet

                doubt_sheet(rows, rows, builder)
            return puzzle
    return _reader(Kind.GRID)(piece, builder)
