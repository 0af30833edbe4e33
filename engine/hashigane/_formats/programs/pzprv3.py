"""The files that puzz.link and its editor save: clues, and perhaps an answer."""

import json
import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from ..._core.types import EMPTY, UNKNOWN
from ..._errors import InvalidPuzzleError
from ..._genre import Segments
from ..._puzzle.puzzle import Puzzle, genre_of, replace
from ..builder import PuzzleBuilder
from ..drawn.answers import answer_segments, boundaries
from ..limits import quoted, stated_side
from ..naming import genre_called
from ..pieces import Fields, Piece
from ..text.cells import read_row, row_text, split_row

# What the editor may append: its metadata, its undo history and trial boards.
APPENDIX = ("info:", "history:", "TrialData")
_SEGMENT_VALUES = {"-1": 0, "0": 0, "1": 1, "2": 2}


class _Line(NamedTuple):
    number: int
    fields: list[str]


def read_pzprv3(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    builder.take_titles(piece)
    builder.genre = None  # it names its own
    builder.remarks += (value for name, value in piece.fields if name == "comment")
    lines = takewhile(lambda line: not line.fields[0].startswith(APPENDIX), _lines(piece))
    header = [" ".join(line.fields) for line in islice(lines, 4)]
    if header[1:]:
        builder.genre = genre_called(header[1])
    if len(header) < 4:
        raise InvalidPuzzleError("a pzprv3 file starts with its genre, its rows and its columns")
    height, width = stated_side(header[2], "rows"), stated_side(header[3], "columns")

    grid = []
    for line in _block(list(islice(lines, height)), height, width, "clues", piece.line):
        fields = ["?" if field == "-" else field for field in line.fields]
        grid.append(read_row(fields, line.number, builder.genre, builder.max_bridges))
    puzzle = builder.finish(grid)

    across = height if width > 1 else 0
    answer = list(islice(lines, across + height - 1))
    # A grid of the player's notes may follow. It says nothing that the rules judge.
    if surplus := next(islice(lines, height, None), None):
        raise InvalidPuzzleError(f"line {surplus.number}: more follows the puzzle's answer")
    if not answer:
        return puzzle
    segments = _segments(_block(answer[:across], across, width - 1, "answer", piece.line), 0, 1)
    segments |= _segments(_block(answer[across:], height - 1, width, "answer", piece.line), 1, 0)
    genre = genre_of(puzzle)
    position = genre.codecs.position_of_segments(puzzle, segments)
    return replace(puzzle, position={genre.position_key: position})


def metadata(info: str) -> Fields:
    """The author, source and comment in the JSON after `info:`. Damage there loses no puzzle."""
    try:
        stated = json.JSONDecoder().raw_decode(info.lstrip())[0]["metadata"].items()
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
        return ()
    return tuple((name, value) for name, value in stated if isinstance(value, str) and value)


def _lines(piece: Piece) -> Iterator[_Line]:
    for number, line in enumerate(piece.data.decode().split("\n"), piece.line):
        for part in re.finditer(r"[^/\s][^/]*", row_text(line)):
            yield _Line(number, split_row(part[0], " "))


def _block(lines: list[_Line], height: int, width: int, name: str, start: int) -> list[_Line]:
    """The lines, once they are seen to have the size that the header calls for."""
    for line in lines:
        if len(line.fields) != width:
            raise InvalidPuzzleError(
                f"line {line.number}: this row of the {name} has {len(line.fields)} values, "
                f"but the header calls for {width}"
            )
    if len(lines) < height:
        raise InvalidPuzzleError(
            f"line {lines[-1].number if lines else start}: the header calls for "
            f"{height} rows of the {name}, but the text ends after {len(lines)}"
        )
    return lines


def _segments(lines: list[_Line], down: int, right: int) -> Segments:
    segments = {}
    for row, line in enumerate(lines):
        for column, field in enumerate(line.fields):
            if field not in _SEGMENT_VALUES:
                raise InvalidPuzzleError(
                    f"line {line.number}: the answer has {quoted(field)}, not -1, 0, 1 or 2"
                )
            if value := _SEGMENT_VALUES[field]:
                segments[row, column, row + down, column + right] = value
    return segments


def write_pzprv3(puzzle: Puzzle) -> str:
    signs = {EMPTY: ".", UNKNOWN: "-"}
    rows = [[signs.get(clue) or clue for clue in row] for row in puzzle.grid]
    if puzzle.width * puzzle.height > 1 and (segments := answer_segments(puzzle, 2)) is not None:
        rows += [[segments.get(edge, 0) for edge in row] for row in boundaries(puzzle)]
    header = ["pzprv3", genre_of(puzzle).codecs.pzprv3_name, str(puzzle.height), str(puzzle.width)]
    lines = header + ["".join(f"{value} " for value in row) for row in rows]
    return "\n".join(lines)
