"""Writes a puzzle in any format that can hold its meaning."""

from collections.abc import Callable
from typing import NamedTuple

from .._core.types import UNKNOWN
from .._errors import UnsupportedError, UsageError
from .._puzzle.puzzle import Puzzle, genre_of, require_puzzle
from .grids import write_has, write_text
from .links import write_game_id, write_url
from .pzprv3 import write_pzprv3
from .records import write_record


class Format(NamedTuple):
    write: Callable[[Puzzle], str]
    one_line: bool = False  # else a blank line must stand between two puzzles
    any_genre: bool = True
    holds_unknown: bool = True
    holds_max_numbers: bool = False
    holds_max_bridges: bool = False


FORMATS = {
    "jsonl": Format(write_record, one_line=True, holds_max_numbers=True, holds_max_bridges=True),
    "text": Format(write_text),
    "has": Format(write_has, any_genre=False, holds_unknown=False),
    "tatham": Format(
        write_game_id, one_line=True, any_genre=False, holds_unknown=False, holds_max_bridges=True
    ),
    "url": Format(write_url, one_line=True),
    "pzprv3": Format(write_pzprv3),
}


def dump(puzzle: Puzzle, to: str = "jsonl") -> str:
    """The puzzle as jsonl, text, has, tatham, url or pzprv3, without a final line end.

    Raises UnsupportedError where the format cannot hold the genre, a ? or an unusual limit.

    >>> import hashigane as hg
    >>> hg.dump(hg.Puzzle("hashi", [[1, 0, 1]]))
    '{"genre":"hashi","grid":[[1,0,1]]}'
    >>> hg.dump(hg.Puzzle("hashi", [[1, 0, 1]]), "tatham")
    '3x1m2:1a1'
    """
    require_puzzle(puzzle)
    if not isinstance(to, str) or to not in FORMATS:
        raise UsageError(f"the format {to!r} is not one of {', '.join(FORMATS)}")
    target, genre = FORMATS[to], genre_of(puzzle)
    refusal = f"the format {to} cannot hold"
    if not target.any_genre and to not in genre.codecs.own_formats:
        raise UnsupportedError(f"{refusal} the genre {genre.name}")
    if not target.holds_unknown and any(UNKNOWN in row for row in puzzle.grid):
        raise UnsupportedError(f"{refusal} a ? clue")
    if not target.holds_max_numbers and puzzle.max_numbers != genre.default_max_numbers:
        raise UnsupportedError(f"{refusal} the number limit (max_numbers is {puzzle.max_numbers})")
    if not target.holds_max_bridges and puzzle.max_bridges != genre.default_max_bridges:
        raise UnsupportedError(f"{refusal} the bridge limit (max_bridges is {puzzle.max_bridges})")
    return target.write(puzzle)


def dump_in_file(puzzle: Puzzle, to: str, *, first: bool) -> str:
    """The puzzle as one of many in a file: with its line end, and set off from the one before."""
    text = dump(puzzle, to)
    return f"{text}\n" if first or FORMATS[to].one_line else f"\n{text}\n"
