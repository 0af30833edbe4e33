"""Text grids: bare, under a header of their size, or under the three counts of a .has file."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from ..._core.types import EMPTY, MAX_SIDE, UNKNOWN, Rows
from ..._errors import InvalidPuzzleError
from ..._genre import Genre
from ..._puzzle.puzzle import Puzzle, genre_of
from ..builder import PuzzleBuilder
from ..doubtful.doubts import (
    Grid,
    as_list,
    doubt_part,
    doubt_sheet,
    doubt_spaces,
    doubt_title,
    without_numbering,
)
from ..doubtful.lookalikes import AS_A_LIST, with_lookalike
from ..limits import TOO_TALL, quoted, stated_side
from ..naming import NoGenreError, owner_of
from ..pieces import Piece
from .cells import (
    FIELD_SEPARATORS,
    IF_A_TITLE,
    NUMBER_TITLE,
    is_mostly_cells,
    read_row,
    row_text,
    separator_of,
    split_row,
    starts_with_word,
    without_stars,
)
from .islands import build_islands, named_columns, parse_islands, read_islands

_HEADER = r' *"?(\d{1,12})"?([\t;, ]) *"?(\d{1,12})"?(?:\2 *"?(\d{1,12})"?)? *'
_ONE_COUNT = r'\s*"?([1-9][0-9]{0,2})"?\s*'
_NUMBERS = r"[\s,;(]*\d+(?:[\s,;:)]+\d+){0,4}[\s,;)]*"


class Row(NamedTuple):
    line: int
    text: str


def read_grid(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    builder.take_titles(piece)
    text = piece.data.decode()
    if "#" in text:
        builder.remarks += re.findall("#.*", text)
    try:
        grid = _grid(_rows(text, piece.line), builder)
        if piece.joined and not builder.is_labelled:
            _doubt_neighbours(piece, grid, builder)
        return builder.finish(grid)
    except NoGenreError:
        raise
    except InvalidPuzzleError as error:
        lines = [line for line in map(row_text, text.split("\n")) if line.strip()]
        if len(lines) > 3 and named_columns(lines[1]) and re.fullmatch(_NUMBERS, lines[0][:99]):
            return read_islands(piece, builder)  # under its size
        if len(lines) > 3 and all(len(t) < 99 and re.fullmatch(_NUMBERS, t) for t in lines):
            return _read_as_list(text, piece.line, lines, builder, error)
        is_numbered = len(lines) > 1 and re.fullmatch(NUMBER_TITLE, lines[0])
        if is_numbered and str(error).startswith(f"line {piece.line}: cell"):
            raise InvalidPuzzleError(str(error).partition("; ")[0] + IF_A_TITLE) from None
        shown = "\n".join((*piece.titles[-3:], text))
        raise InvalidPuzzleError(with_lookalike(str(error), shown)) from None


def _doubt_neighbours(piece: Piece, grid: Grid, builder: PuzzleBuilder) -> None:
    has_sliver = any(part.count(b"\n") < 2 for part in piece.joined.split(b"\n\n"))
    if not has_sliver and len(grid) > 2 and builder.is_proper(grid):
        return
    with suppress(InvalidPuzzleError):
        rows = _rows(piece.joined.decode(), piece.line)
        counts = _header(rows, builder)
        whole = _clues(rows[bool(counts) :], counts, builder.genre, builder.max_bridges)
        # Rows that stand together have the same distance between their line and their place.
        gaps = [row.line - at for at, row in enumerate(rows[bool(counts) :])]
        groups = groupby(zip(gaps, whole, strict=True), key=lambda pair: pair[0])
        doubt_part(grid, [[row for _, row in group] for _, group in groups], builder)


def _read_as_list(
    text: str, line: int, lines: list[str], builder: PuzzleBuilder, error: InvalidPuzzleError
) -> Puzzle:
    """Lines of numbers that are no grid may be a list of islands under its size."""
    lengths = [len(re.findall(r"\d+", line)) for line in lines]
    with suppress(InvalidPuzzleError):
        islands = parse_islands(text, line)
        is_listed = all(clue for *_, clue in islands.places) and len(islands.places) > 3
        if is_listed and (lengths[0] < 3 or len(lines) > MAX_SIDE):
            builder.warnings = [
                "each line was read as the column, row and number of an island; "
                f"to say which is which, {AS_A_LIST}"
            ]
            return build_islands(islands, builder)
    is_likely = len(lines) > 2 * lengths[-1] or "(" in lines[-1]
    if is_likely and lengths[-1] > 2 and AS_A_LIST not in str(error):
        cause = str(error).partition("; ")[0]
        raise InvalidPuzzleError(f"{cause}; it looks like a list of coordinates: {AS_A_LIST}")
    raise error


def _rows(text: str, first_line: int) -> list[Row]:
    rows = []
    for number, line in enumerate(without_stars(text.split("\n")), first_line):
        if cells := row_text(line):
            if "/" in cells:
                parts = cells.strip(" ").removesuffix("/").split("/", MAX_SIDE + 1)
                rows += [Row(number, part) for part in parts]
            else:
                rows.append(Row(number, cells))
        if len(rows) > MAX_SIDE + 2:
            raise InvalidPuzzleError(f"line {number}: {TOO_TALL}")
    return rows


def _grid(rows: list[Row], builder: PuzzleBuilder) -> Grid:
    if not rows:
        raise InvalidPuzzleError("the grid has no rows")
    counts, length = _header(rows, builder), 1
    if not counts:
        counts, length = _lone_counts(rows)
    if len(counts) == 3:
        builder.genre = owner_of("has")
    if counts:
        grid = _clues(rows[length:], counts, builder.genre, builder.max_bridges)
        _check_header(counts, grid, rows[0].line)
        return grid
    if builder.is_labelled:
        return _clues(rows, (), builder.genre, builder.max_bridges)
    return _likeliest(rows, builder)


def _likeliest(rows: list[Row], builder: PuzzleBuilder) -> Grid:
    """Without a size to confirm it, a grid may be something else."""
    try:
        grid, failure = _clues(rows, (), builder.genre, builder.max_bridges), None
    except InvalidPuzzleError as error:
        failure = error
        try:
            grid = _clues(rows, (), None)  # coordinates and column numbers pass any clue's limit
        except InvalidPuzzleError:
            raise error from None
    texts = [row.text for row in rows]
    separator = _separator(rows, ())
    chosen = without_numbering(grid, builder) if separator else grid
    is_narrow = chosen is grid and separator and len(grid[0]) <= 5
    if is_narrow and all(all(map(str.isdigit, split_row(text, separator))) for text in texts):
        chosen = as_list(grid, builder)
    if chosen is not grid:
        return chosen
    if failure:
        raise failure
    if separator == " " or (not separator and len(grid) == 1):
        doubt_spaces(texts, grid, builder)
    elif separator in FIELD_SEPARATORS:
        doubt_sheet(grid, [split_row(text, separator) for text in texts], builder)
    if len(grid) == 1 and len(grid[0]) <= 5 and not builder.is_proper(grid):
        doubt_title(texts[0], builder)
    return grid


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
    width = len(split_row(rows[1].text, separator))
    if width > len(counts):
        # Some programs state the width first.
        return counts[::-1] if counts == (width, len(rows) - 1) else counts
    if is_has and builder.genre not in (None, owner_of("has")):
        return ()
    with suppress(InvalidPuzzleError):
        if len(rows) == counts[0] + 1:
            _check_header(counts, _clues(rows[1:], counts, None), rows[0].line)
            return counts
    return ()


def _lone_counts(rows: Sequence[Row]) -> tuple[tuple[int, ...], int]:
    """The size as one number or on two lines, if it fits the rows below, and its lines."""
    found = [re.fullmatch(_ONE_COUNT, row.text) for row in rows[:2]]
    for length in (2, 1):
        if all(found[:length]) and len(rows) > length + 1:
            sides = [int(count[1]) for count in found[:length] if count]
            separator = _separator(rows[length:], ())
            if separator == "\t" and any("\t" in row.text for row in rows[:length]):
                break  # the tabs around them are empty cells
            width = len(split_row(rows[length].text, separator))
            size = (len(rows) - length, width)
            if sorted(size) == sorted([sides[0], sides[-1]]) and width > len(str(sides[0])):
                return size, length
    return (), 0


def _separator(rows: Sequence[Row], counts: Sequence[int]) -> str:
    single_column = bool(counts) and counts[1] == 1
    return separator_of([row.text for row in rows]) or (" " if single_column else "")


def _clues(
    rows: Sequence[Row], counts: Sequence[int], genre: Genre | None, max_bridges: int | None = None
) -> Grid:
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
    lines = [label(puzzle), *_aligned(puzzle.grid, {EMPTY: ".", UNKNOWN: "?"})]
    if _needs_header(puzzle.grid):
        lines.insert(1, f"{puzzle.height} {puzzle.width}")
    return "\n".join(lines)


def write_has(puzzle: Puzzle) -> str:
    header = f"{puzzle.height} {puzzle.width} {_clue_count(puzzle.grid)}"
    return "\n".join([header, *_aligned(puzzle.grid, {})])


def label(puzzle: Puzzle) -> str:
    """The comment that says what a grid or a drawing cannot."""
    genre = genre_of(puzzle)
    parts = [f"# genre: {genre.name}"]
    for limit in ("max_numbers", "max_bridges"):
        if getattr(puzzle, limit) != getattr(genre, f"default_{limit}"):
            parts.append(f"{limit}: {getattr(puzzle, limit)}")
    if (name := puzzle.id) is not None:
        is_plain = name and name.isprintable() and name == name.strip(' ",;')
        parts.append(f"id: {name if is_plain else json.dumps(name)}")
    return ", ".join(parts)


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
