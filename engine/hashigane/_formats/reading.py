"""The library's two ways in: one puzzle from a text or an array, and all those of an input."""

from __future__ import annotations

import os
from collections.abc import Mapping
from itertools import islice
from typing import TYPE_CHECKING

from .._core.types import BRIDGE_LIMITS
from .._errors import InvalidPuzzleError, UsageError
from .._genres import genre_named
from .._puzzle.puzzle import Puzzle
from .._solve.solving import positive
from .builder import PuzzleBuilder
from .entries import Entry, entries_of
from .sources.files import text_pieces
from .sources.inputs import Inputs
from .structured.records import read_fields

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from numpy.typing import ArrayLike

    from .pieces import Piece


def parse(
    puzzle: str | bytes | Mapping[str, object] | ArrayLike,
    /,
    *,
    genre: str | None = None,
    max_numbers: int | None = None,
    max_bridges: int | None = None,
) -> Puzzle:
    """One puzzle, from a text in any format, a record, or a NumPy array or nested lists.

    `genre` and the limits serve where the puzzle does not state its own.

    >>> import hashigane as hg
    >>> hg.parse("3x1m2:1a1").grid
    ((1, 0, 1),)
    >>> hg.parse({"id": "a", "genre": "hashi", "grid": [[1, 0, 1]]})
    <Puzzle 'a': hashi, 3x1>
    """
    _check_options(genre, max_numbers, max_bridges)
    if isinstance(puzzle, (str, bytes)):
        return _only_puzzle(_entries(text_pieces(puzzle, ""), genre, max_numbers, max_bridges))
    builder = PuzzleBuilder(None if genre is None else genre_named(genre), max_numbers, max_bridges)
    if isinstance(puzzle, Mapping):
        return builder.annotated(read_fields(puzzle, builder))
    if not isinstance(puzzle, (list, tuple)) and not hasattr(puzzle, "ndim"):
        advice = "; `read` takes a path" if isinstance(puzzle, os.PathLike) else ""
        raise InvalidPuzzleError(
            f"expected a text, a record or a list of rows, not {type(puzzle).__name__}{advice}"
        )
    if genre is None:
        raise InvalidPuzzleError("an array does not show its genre: give genre=")
    # A data frame runs through its columns' names, and not its rows.
    return builder.finish(puzzle.to_numpy() if hasattr(puzzle, "to_numpy") else puzzle)


def read(
    input: str | os.PathLike[str],
    *,
    genre: str | None = None,
    max_numbers: int | None = None,
    max_bridges: int | None = None,
) -> Iterator[Puzzle]:
    """Every puzzle of a file, folder, archive, URL, game ID or chart id, lazily.

    A bad puzzle raises when its turn comes, and the iterator can go on to the next after that.

    >>> import hashigane as hg
    >>> list(hg.read("hashi-007"))
    [<Puzzle 'hashi-007': hashi, 7x7>]
    """
    _check_options(genre, max_numbers, max_bridges)
    if not isinstance(input, (str, os.PathLike)):
        raise UsageError(f"read takes a path or a str, not {type(input).__name__}")
    # A generator would end at the first error that it raised.
    return map(_puzzle_of, _entries(Inputs([input]), genre, max_numbers, max_bridges))


def _check_options(genre: str | None, max_numbers: int | None, max_bridges: int | None) -> None:
    if genre is not None:
        genre_named(genre)
    positive(max_numbers, "max_numbers")
    if (positive(max_bridges, "max_bridges") or 0) > BRIDGE_LIMITS[-1]:
        raise UsageError(f"max_bridges must be at most {BRIDGE_LIMITS[-1]}, not {max_bridges}")


def _entries(pieces: Iterable[Piece], genre: str | None, *limits: int | None) -> Iterator[Entry]:
    for piece in pieces:
        yield from entries_of(piece, genre, *limits)


def _puzzle_of(entry: Entry) -> Puzzle:
    if entry.error:
        raise type(entry.error)(f"{entry.source}:{entry.line}: {entry.error}")
    assert entry.puzzle is not None
    return entry.puzzle


def _only_puzzle(found: Iterator[Entry]) -> Puzzle:
    first, *more = islice(found, 2)
    for entry in (first, *more):
        if entry.error:
            raise entry.error
    if more:
        raise InvalidPuzzleError(
            f"line {more[0].line}: the text holds more than one puzzle; `read` takes a file of many"
        )
    return _puzzle_of(first)
