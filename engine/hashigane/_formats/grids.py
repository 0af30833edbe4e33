"""Text grids: bare, under Janko's header of two counts, or under the three of a .has file."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from .._core.types import EMPTY, MAX_SIDE, UNKNOWN, Rows
from .._errors import InvalidPuzzleError
from .._genre import Genre
from .._genres import GENRES
from .._puzzle.puzzle import Puzzle
from .builder import PuzzleBuilder
from .cells import (
    IF_A_TITLE,
    is_mostly_cells,
    read_row,
    row_text,
    separator_of,
    split_row,
    starts_with_word,
)
from .limits import TOO_TALL, quoted, stated_side
from .naming import genres_mentioned, only_genre, owner_of
from .pieces import Piece

# The comment that `write_text` puts above a grid.
_LABEL = r"genre: (\w+)(?:, id: (.+))?"
_HEADER = r' *"?(\d{1,12})"?([\t;, ]) *"?(\d{1,12})"?(?:\2 *"?(\d{1,12})"?)? *'


class Row(NamedTuple):
    line: int
    text: str


def read_grid(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    builder.id, labelled = read_title(piece.titles)
    given = builder.given_genre or labelled
    genres = [given] if given else genres_mentioned([*reversed(piece.titles), *piece.names])
    builder.genre = genres[0] if len(genres) == 1 else None

    rows = _rows(piece)
    counts = _header(rows, builder)
    if len(counts) == 3:
        builder.genre = owner_of("has")
    grid = _clues(rows[1:] if counts else rows, counts, builder.genre, builder.max_bridges)
    if counts:
        _check_header(counts, grid, rows[0].line)
    builder.genre = builder.genre or only_genre(genres)
    return builder.finish(grid)


def read_title(titles: Sequence[str]) -> tuple[str | None, Genre | None]:
    """The id, and the genre too where the title is one that `write_text` wrote."""
    title = titles[-1] if titles else None
    label = re.fullmatch(_LABEL, title) if title else None
    if not label or label[1] not in GENRES:
        return title, None
    name = label[2]
    if name and name.startswith('"'):
        with suppress(ValueError):
            name = json.loads(name)
    return name, GENRES[label[1]]


def _rows(piece: Piece) -> list[Row]:
    rows = []
    for number, line in enumerate(piece.data.decode().split("\n"), piece.line):
        if text := row_text(line):
            if "/" in text:
                parts = text.strip(" ").removesuffix("/").split("/", MAX_SIDE + 1)
                rows += [Row(number, part) for part in parts]
            else:
                rows.append(Row(number, text))
        if len(rows) > MAX_SIDE + 1:
            raise InvalidPuzzleError(f"line {number}: {TOO_TALL}")
    return rows


def _header(rows: Sequence[Row], builder: PuzzleBuilder) -> tuple[int, ...]:
    """The counts on the first line if it is a size header, and nothing if it is a row."""
    found = re.fullmatch(_HEADER, rows[0].text) or re.fullmatch(_HEADER, rows[0].text.strip())
    if not found or len(rows) < 2:
        return ()
    counts = tuple(int(count) for count in found.group(1, 3, 4) if count)
    is_has = len(counts) == 3
    if is_has and builder.given_genre not in (None, owner_of("has")):
        return ()
    separator = _separator(rows[1:], counts)
    if separator == found[2] == "\t" and len(split_row(rows[0].text, "\t")) > len(counts):
        return ()  # the tabs around it are empty cells
    if len(split_row(rows[1].text, separator)) > len(counts):
        return counts
    if is_has and builder.genre not in (None, owner_of("has")):
        return ()
    with suppress(InvalidPuzzleError):
        if len(rows) == counts[0] + 1:
            _check_header(counts, _clues(rows[1:], counts, None), rows[0].line)
            return counts
    return ()


def _separator(rows: Sequence[Row], counts: Sequence[int]) -> str:
    single_column = bool(counts) and counts[1] == 1
    return separator_of([row.text for row in rows]) or (" " if single_column else "")


def _clues(
    rows: Sequence[Row], counts: Sequence[int], genre: Genre | None, max_bridges: int | None = None
) -> list[list[int]]:
    if counts:
        stated_side(str(counts[0]), "rows")
        stated_side(str(counts[1]), "columns")
    if len(rows) > MAX_SIDE:
        raise InvalidPuzzleError(f"line {rows[MAX_SIDE].line}: {TOO_TALL}")
    _refuse_words(rows[1:])
    separator = _separator(rows, counts)
    grid = [read_row(split_row(row.text, separator), row.line, genre, max_bridges) for row in rows]
    widths = list(map(len, grid))
    if len(set(widths)) > 1:
        # The odd row out is the one to mend, even when it is the first.
        usual = counts[1] if counts and counts[1] in widths else max(widths, key=widths.count)
        odd = next(index for index, width in enumerate(widths) if width != usual)
        advice = "" if odd or counts else IF_A_TITLE
        raise InvalidPuzzleError(
            f"line {rows[odd].line}: the grid is ragged: "
            f"row {odd + 1} has {widths[odd]} cells where {usual} are expected{advice}"
        )
    return grid


def _refuse_words(rows: Sequence[Row]) -> None:
    """A title or a signature right below a grid is not to be reported as a mistyped cell."""
    for row in rows:
        if starts_with_word(row.text) and not is_mostly_cells(row.text):
            raise InvalidPuzzleError(
                f"line {row.line}: {quoted(row.text.strip())} is not a row of the grid; put a "
                "blank line before it if it is a title, or # if it is a comment"
            )


def _check_header(counts: Sequence[int], grid: Sequence[Sequence[int]], line: int) -> None:
    found = (len(grid), len(grid[0]), _clue_count(grid))
    for unit, stated, actual in zip(("rows", "columns", "islands"), counts, found, strict=False):
        if stated != actual:
            raise InvalidPuzzleError(
                f"line {line}: the size header says {stated} {unit}, but the grid has {actual}"
            )


def _clue_count(grid: Sequence[Sequence[int]]) -> int:
    return sum(len(row) - row.count(EMPTY) for row in grid)


def write_text(puzzle: Puzzle) -> str:
    lines = [_label(puzzle), *_aligned(puzzle.grid, {EMPTY: ".", UNKNOWN: "?"})]
    if _needs_header(puzzle.grid):
        lines.insert(1, f"{puzzle.height} {puzzle.width}")
    return "\n".join(lines)


def write_has(puzzle: Puzzle) -> str:
    header = f"{puzzle.height} {puzzle.width} {_clue_count(puzzle.grid)}"
    return "\n".join([header, *_aligned(puzzle.grid, {})])


def _label(puzzle: Puzzle) -> str:
    name = puzzle.id
    if name is None:
        return f"# genre: {puzzle.genre}"
    if not name or not name.isprintable() or name != name.strip(' ",;'):
        name = json.dumps(name)
    return f"# genre: {puzzle.genre}, id: {name}"


def _needs_header(grid: Rows) -> bool:
    """Whether the first row would pass for a header, or one column's clues for packed cells."""
    first = grid[0]
    if len(first) == 1:
        return max(grid) > (9,)
    return (
        len(first) <= 3
        and first == (len(grid) - 1, len(first), _clue_count(grid[1:]))[: len(first)]
    )


def _aligned(grid: Rows, signs: dict[int, str]) -> list[str]:
    cells = [[signs.get(clue) or str(clue) for clue in row] for row in grid]
    width = min(3, max(len(cell) for row in cells for cell in row))
    return [" ".join(cell.rjust(width) for cell in row) for row in cells]
