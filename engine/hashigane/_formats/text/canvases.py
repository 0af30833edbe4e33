"""Grids with one character for each cell, in which spaces are the empty cells."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile

from ..._core.types import MAX_SIDE
from ..._errors import InvalidPuzzleError
from ..._puzzle.puzzle import Puzzle
from ..builder import PuzzleBuilder
from ..limits import TOO_TALL, TOO_WIDE, stated_side
from ..pieces import Piece
from ..sources.encoding import plain
from .cells import read_row
from .islands import SIZE_COMMENT

CANVAS_LINE = "[1-9a-g? ]*"
SIZE_LINE = "[1-9][0-9]{0,2}(?: [1-9][0-9]{0,2})?"


def is_canvas(lines: Sequence[str]) -> bool:
    """Whether lines of clues and spaces are laid out by place, rather than as a table."""
    lines = lines[has_size_line(lines) :]
    filled = [line for line in lines if line.strip()]
    first = list(takewhile(_is_filled, lines))
    if first[1:] and first[0].split()[:2] == [str(len(first) - 1), str(len(first[1].split()))]:
        return False  # a grid under its size
    if len(filled) < 2 or not all(re.fullmatch(CANVAS_LINE, line) for line in filled):
        return False
    if max(map(len, filled)) > 2 * MAX_SIDE or re.search("[a-g]{2}", "".join(filled)):
        return False
    clues = sum(len(line.replace(" ", "")) for line in filled)
    below = sum(
        " " not in pair for lines_ in pairwise(lines) for pair in zip(*lines_, strict=False)
    )
    if 4 * below > clues:
        return False  # islands seldom touch
    if any(line and not line.strip() and len(line) == max(map(len, lines)) for line in lines):
        return True
    paragraphs = [list(group) for key, group in groupby(lines, _is_filled) if key]
    if not all(map(_is_table, paragraphs)):
        return any(" " in line.rstrip() for line in filled)
    rows = [paragraph[0] for paragraph in paragraphs if len(paragraph) == 1]
    is_spread = any(re.search(r"\S  +\S", row) for row in rows) or len(set(map(_indent, rows))) > 1
    return len(rows) > 1 and (is_spread or sum(len(row.split()) > 1 for row in rows) > 2)


def has_size_line(lines: Sequence[str]) -> bool:
    if len(lines) < 4 or not re.fullmatch(SIZE_LINE, lines[0]):
        return False
    return set(map(int, lines[0].split())) == {len(lines) - 1, max(map(len, lines[1:]))}


def _is_filled(line: str) -> bool:
    return bool(line.strip())


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_table(lines: list[str]) -> bool:
    ends = {tuple(found.end() for found in re.finditer(r"\S+", line)) for line in lines}
    spaced = {(_indent(line), len(line.split()), "  " in line.strip()) for line in lines}
    return len(ends) == 1 or (len(spaced) == 1 and not spaced.pop()[2])


def read_canvas(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    builder.take_titles(piece)
    lines = list(enumerate(plain(piece.data.decode()).split("\n"), piece.line))
    size = re.fullmatch(SIZE_COMMENT, lines[0][1])
    lines = [(number, line) for number, line in lines if not line.lstrip().startswith("#")]
    del lines[: not size and has_size_line([line for _, line in lines])]
    texts = [line for _, line in lines]
    width = max((len(line.rstrip()) for line in texts), default=0)
    height = max((at for at, line in enumerate(texts, 1) if line.strip()), default=0)
    if size:
        stated = stated_side(size[1], "columns"), stated_side(size[2], "rows")
        margin = _indent(piece.data.partition(b"\n")[0].decode())
        texts, width = [line[margin:] for line in texts], width - margin
        fitting = [(w, h) for w, h in (stated, stated[::-1]) if width <= w and height <= h]
        if not fitting or any(line[:margin].strip() for _, line in lines):
            raise InvalidPuzzleError(
                f"the header says {stated[0]}×{stated[1]}, but the clues fill {width}×{height}"
            )
        width, height = fitting[0]
    elif len(set(map(len, texts))) == 1:
        width, height = len(texts[0]), len(texts)
    if max(width, height) > MAX_SIDE:
        raise InvalidPuzzleError(TOO_TALL if height > MAX_SIDE else TOO_WIDE)
    texts += [""] * (height - len(texts))
    first = lines[0][0] if lines else piece.line
    rows = ([sign.strip() for sign in line.ljust(width)[:width]] for line in texts[:height])
    grid = [
        read_row(row, number, builder.genre, builder.max_bridges)
        for number, row in enumerate(rows, first)
    ]
    if not size and _is_spread(grid):
        grid = [row[::2] for row in grid]
        builder.warnings.append(
            "every second space was read as a gap between cells, and the others as empty cells; "
            "to be sure, type a . for each empty cell"
        )
    elif not size and not builder.is_proper(grid):
        builder.warnings.append(
            "each space and blank line was read as empty cells; if they only part cells or "
            "grids, type a . for each empty cell"
        )
    return builder.finish(grid)


def _is_spread(grid: list[list[int]]) -> bool:
    """Whether a wide grid leaves every second column empty, though not every second row."""
    if len(grid) < 4 or 2 * len(grid[0]) < 3 * len(grid) or any(any(row[1::2]) for row in grid):
        return False
    return any(map(any, grid[::2])) and any(map(any, grid[1::2]))
