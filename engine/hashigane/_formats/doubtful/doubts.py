"""The other ways to read a grid of numbers, where a person may well have meant one of them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations_with_replacement

from ..._core.types import EMPTY, Verdict
from ..._errors import InvalidPuzzleError
from ..builder import PuzzleBuilder
from ..limits import quoted
from ..naming import owner_of
from ..text.cells import IF_A_TITLE, NUMBER_TITLE, TITLE_SIZE
from ..text.islands import Islands, grid_of
from .lookalikes import AS_A_LIST
from .parted_grids import TALLEST

Grid = list[list[int]]

_HIGHEST_ISLAND = 16
_SOLVABLE = (Verdict.UNIQUE, Verdict.MULTIPLE)
# Fewer lines of three numbers are as likely to be a small grid.
_SURE_LIST = 4
_MOST_CUTS = 40
_MOST_PARTS = 4
_DROPPED = "a spreadsheet drops empty cells at the edge"
_MARK = "if they belong to it, type a . in each corner of the grid that is empty"
_EDGES = ("row below", "column on the right", "row above", "column on the left")


def without_numbering(grid: Grid, builder: PuzzleBuilder) -> Grid:
    """A sheet's numbers of columns and rows, or its size, are dropped if only that reads well."""
    top, left = grid[0], [row[0] for row in grid[1:]]
    if len(grid) < 3 or len(top) < 3:
        return grid
    if not top[0] and _counts_up(top[1:]) and _counts_up(left):
        other, what = (
            [row[1:] for row in grid[1:]],
            "the first row, with the first column, numbers the others",
        )
    elif _counts_up(top):
        other, what = grid[1:], "the first row numbers the columns"
    elif len(grid) > 4 and _counts_up([top[0], *left]):
        other, what = [row[1:] for row in grid], "the first column numbers the rows"
    elif len(top) > 3 and top[:2] == [len(grid) - 1, len(top)] and not any(top[2:]):
        other, what = grid[1:], "the first row is the grid's size"
    else:
        return grid
    verdict = builder.verdict_of(grid)
    if verdict is None or (verdict is not Verdict.UNIQUE and builder.is_proper(other)):
        builder.warnings.append(f"{what}, it seems, so it was not read as clues")
        return other
    if verdict is not Verdict.UNIQUE or builder.is_proper(other):
        builder.warnings.append(f"perhaps {what}, but it was read as clues: delete it if so")
    return grid


def _counts_up(numbers: Sequence[int]) -> bool:
    return numbers[0] in (0, 1) and all(n == numbers[0] + at for at, n in enumerate(numbers))


def doubt_sheet(grid: Grid, fields: Sequence[Sequence[object]], builder: PuzzleBuilder) -> None:
    """A sheet's blank cells, which are false in `fields`, may be more than the grid's, or fewer."""
    if all(map(all, fields)):
        return
    rows, columns = (
        [at for at, line in enumerate(lines) if not any(line)]
        for lines in (fields, zip(*fields, strict=True))
    )
    height, width = len(grid), len(grid[0])
    stated = re.search(TITLE_SIZE, builder.id or "")
    if stated and sorted(map(int, stated.groups())) == sorted((height, width)):
        return
    if rows or columns:
        typed = sum(1 for line in fields for field in line if field)
        is_full = typed == (height - len(rows)) * (width - len(columns))
        is_typed_out = is_full and typed > sum(width - row.count(EMPTY) for row in grid)
        is_under_title = builder.id is not None and 0 in rows and height != width
        _doubt_blank_lines(grid, rows, columns, builder, is_odd=is_typed_out or is_under_title)
    if not builder.warnings:
        _doubt_edges(grid, builder)
    if not builder.warnings and stated:
        builder.warnings.append(
            f"the title says {stated[0]}, but the cells fill {width}×{height}; {_DROPPED}: {_MARK}"
        )


def _doubt_blank_lines(
    grid: Grid,
    blank_rows: list[int],
    blank_columns: list[int],
    builder: PuzzleBuilder,
    *,
    is_odd: bool,
) -> None:
    """A blank row is part of the grid. It `is_odd` if it looks like a spacer in any puzzle."""
    # Two grids can make one proper puzzle by chance, but it then takes more to doubt it.
    is_proper = builder.is_proper(grid)
    turned = [list(column) for column in zip(*grid, strict=True)]
    for lines, blank, noun in ((grid, blank_rows, "row"), (turned, blank_columns, "column")):
        if not blank or len(blank) == len(lines):
            continue
        is_at_edge = not (any(lines[0]) and any(lines[-1]))
        parts = [part for part in _trimmed(lines) if len(part) < len(lines)] if is_at_edge else []
        if is_proper and not (is_odd and {0, len(lines) - 1}.intersection(blank)):
            parts = [part for part in parts if len(part) == len(part[0]) == len(lines[0])]
        if any(map(builder.is_proper, parts)):
            builder.warnings.append(
                f"a blank {noun} at the edge was read as part of the grid; without it the puzzle "
                "has exactly one solution, so delete it if it is a spacer"
            )
            return
        if (cut := _cut(lines, blank, builder, is_proper=is_proper)) is not None:
            builder.warnings.append(
                f"the blank {noun} {cut + 1} was read as part of one grid, but it seems to part "
                "two: if so, put one grid below the other, with an empty line or a title between"
            )
            return


def _doubt_edges(grid: Grid, builder: PuzzleBuilder) -> None:
    """A spreadsheet does not store the empty rows and columns at a grid's edge."""
    # Water around the islands changes nothing.
    if builder.genre is owner_of("islands") or builder.verdict_of(grid) is not Verdict.UNSOLVABLE:
        return
    for count in (1, 2):
        for edges in combinations_with_replacement(_EDGES, count):
            below, right, above, left = map(edges.count, _EDGES)
            rows = [[EMPTY] * left + row + [EMPTY] * right for row in grid]
            blank = [[EMPTY] * len(rows[0])]
            if builder.is_proper(blank * above + rows + blank * below):
                builder.warnings.append(
                    f"{_DROPPED}, and with an empty {' and an empty '.join(edges)} the puzzle "
                    f"has exactly one solution: {_MARK}"
                )
                return


def doubt_part(grid: Grid, parts: list[Grid], builder: PuzzleBuilder) -> None:
    """A blank line ends a grid. It may be a slip, if the grid reads better with its neighbours."""
    own = builder.verdict_of(grid)
    for whole in _joinings(grid, parts):
        is_sliver = min(len(grid), len(whole) - len(grid)) < 3
        if own is Verdict.UNIQUE and not is_sliver:
            continue
        joined = builder.verdict_of(whole)
        # Two faulty puzzles, one above the other, can have solutions by chance.
        is_likely = is_sliver or (own not in _SOLVABLE and len(whole) <= len(whole[0]))
        if joined is Verdict.UNIQUE or (joined in _SOLVABLE and is_likely):
            alike = (part for part in parts if len(part) == len(grid))
            if not is_sliver and sum(map(builder.is_proper, alike)) > 1:
                return  # a faulty puzzle in a batch of good ones
            builder.warnings.append(
                f"this was read as a puzzle by itself, but it seems to be part of one grid of "
                f"{len(whole)} rows: if so, delete the blank lines within that"
            )
            return


def _joinings(grid: Grid, parts: list[Grid]) -> Iterator[Grid]:
    """All the parts together, and then a few at a time around the grid."""
    spans = [(0, len(parts))]
    if grid in parts:
        at = parts.index(grid)
        for length in range(min(len(parts) - 1, _MOST_PARTS), 1, -1):
            starts = range(max(0, at - length + 1), min(at, len(parts) - length) + 1)
            spans += [(start, start + length) for start in starts]
    for start, end in spans:
        whole = [row for part in parts[start:end] for row in part]
        if len(whole) <= TALLEST * len(whole[0]):
            yield whole


def doubt_title(text: str, builder: PuzzleBuilder) -> None:
    """A grid of one short row may be the number of the next puzzle."""
    if re.fullmatch(NUMBER_TITLE, text):
        builder.warnings.append(f"{quoted(text.strip())} was read as a grid{IF_A_TITLE}")


def _cut(lines: Grid, blank: list[int], builder: PuzzleBuilder, *, is_proper: bool) -> int | None:
    filled = [at for at, line in enumerate(lines) if any(line)]
    inner = [at for at in blank if filled and filled[0] + 2 < at < filled[-1] - 2]
    side = len(lines[0])
    are_squares = side in inner and (len(lines) + 1) % (side + 1) == 0
    if are_squares and (not is_proper or builder.is_proper(lines[:side])):
        return side
    for at in inner[:_MOST_CUTS]:
        sides = (
            any(len(part) > 2 and builder.is_proper(part) for part in _trimmed(half))
            for half in (lines[:at], lines[at + 1 :])
        )
        if all(sides) if is_proper else any(sides):
            return at
    return None


def _trimmed(lines: Grid) -> Iterator[Grid]:
    """With up to two blank lines off each end, and without the padding of a narrower grid."""
    filled = [at for at, line in enumerate(lines) if any(line)]
    if not filled:
        return
    used = max(at for line in lines for at, clue in enumerate(line, 1) if clue)
    for start in {*range(min(filled[0], 2) + 1), filled[0]}:
        for end in {*range(max(filled[-1] + 1, len(lines) - 2), len(lines) + 1), filled[-1] + 1}:
            for width in {used, len(lines[0])}:
                yield [line[:width] for line in lines[start:end]]


def as_list(rows: Grid, builder: PuzzleBuilder) -> Grid:
    """Rows that are all numbers may be a list of places. Gives the reading to use."""
    if not looks_like_list(rows):
        return rows
    verdict = builder.verdict_of(rows)
    listed = None
    if len(rows[0]) == 3 and all(row[-1] for row in rows):
        with suppress(InvalidPuzzleError):
            listed = grid_of(Islands([(row, column, clue) for column, row, clue in rows]))[0]
    is_solvable = listed is not None and builder.verdict_of(listed) in _SOLVABLE
    is_sure = len(rows) >= _SURE_LIST and verdict is not Verdict.UNIQUE
    if listed and is_solvable and (is_sure or verdict is None):
        builder.warnings.append(
            "each line was read as the column, row and number of an island, not as a row of a "
            f"narrow grid; to say which is which, {AS_A_LIST}"
        )
        return listed
    if verdict is None:
        raise InvalidPuzzleError(f"this looks like a list of coordinates, not a grid: {AS_A_LIST}")
    if is_solvable or is_sure or len(rows) > _SURE_LIST:
        builder.warnings.append(
            f"this was read as a grid {len(rows[0])} wide, but it looks like a list of "
            f"coordinates: if so, {AS_A_LIST}"
        )
    return rows


def looks_like_list(rows: Grid) -> bool:
    """Of islands, or of bridges by their two ends. The first row may be a header."""
    width, body = len(rows[-1]), rows[1:] if len(rows) > 3 else rows
    if len(rows) < 2 or not 3 <= width <= 5 or any(len(row) != width for row in body):
        return False
    if (
        width > 3
        and len(rows) > 2
        and 5 * sum(row.count(0) for row in body) < 3 * width * len(body)
    ):
        for at in {0, width - 4}:
            ends = [row[at : at + 4] for row in body]
            if all((a == c) != (b == d) for a, b, c, d in ends):
                return len(set(map(tuple, ends))) == len(ends)
    if width == 5 or (width == 4 and not _counts_up([row[0] for row in rows])):
        return False
    triples = [row[-3:] for row in body]
    return any(
        all(EMPTY < row[at] <= _HIGHEST_ISLAND for row in triples)
        and len({(*row[:at], *row[at + 1 :]) for row in triples}) == len(triples)
        for at in (2, 0)
    )


def doubt_spaces(texts: Sequence[str], grid: Grid, builder: PuzzleBuilder) -> None:
    """Spaces may part two grids or, in a grid without one empty cell, be the empty cells."""
    if "   " in texts[-1].strip() and (left := _cells_before_gap(texts)):
        builder.warnings.append(
            f"the wide gap after column {left} was read as part of one grid; if it parts two, "
            "put one below the other, with an empty line between"
        )
    if not all(row and EMPTY not in row and max(row) <= 9 for row in grid):
        return
    is_uneven = len({len(text) - len(text.lstrip()) for text in texts}) > 1
    # A row by itself has no room for a block, so the rows of spaces around it were lost.
    is_lone = len(grid) == 1 and " " in texts[0] and builder.genre is not owner_of("islands")
    if is_uneven or is_lone or any(re.search(r"\S  +\S", text) for text in texts):
        builder.warnings.append(
            "spaces were read as gaps between cells; if they are empty cells, type a . for each"
        )


def _cells_before_gap(texts: Sequence[str]) -> int:
    """Where every row has three spaces or more, among single ones; else 0."""
    halves = [re.split(" {3,}", text.strip())[0] for text in texts]
    counts = {len(half.split()) for half in halves}
    is_even = len(counts) == 1 and len(texts) > 2 and re.search(r"\S \S", halves[-1])
    return counts.pop() if is_even else 0
