"""Finds the paragraphs that may be one grid with stray blank lines in it."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile, tee

from ..._core.types import MAX_SIDE
from ..sources.encoding import decode
from ..splitting.cursor import Cursor
from ..text.cells import is_all_cells, row_text, separator_of, split_row

_ROW_FOLLOWS = re.compile(rb' *\n(?=[-0-9._? \t,;"])')
_PARAGRAPH_END = re.compile(rb"\n *\n")
_NARROWEST = 4
# Fewer rows are hardly a puzzle by themselves.
_FEWEST_ROWS = 3
# The most rows for each column.
TALLEST = 3


def rest_of_grid(texts: list[str], cursor: Cursor) -> list[str]:
    """The lines from the blank one at the cursor on, as far as they may continue these rows.

    They may hold several grids, of which one is parted. `fast/plain_grid.pyx` leaves all that
    this can join to the full reader.
    """
    if not cursor.match(_ROW_FOLLOWS):
        return []
    separator = separator_of(texts[-2:])
    width = len(split_row(texts[-1], separator))
    if width < _NARROWEST:
        return []

    def is_row(text: str) -> bool:
        text = row_text(text)
        return is_all_cells(text) and len(split_row(text, separator)) == width

    below: Iterator[list[str]] = takewhile(
        lambda lines: is_row(lines[0]), _paragraphs(cursor, width)
    )
    height = last = sum(map(is_row, texts))
    rest: list[str] = []
    while lines := next(below, None):
        pair = last + len(lines)
        if pair > TALLEST * width or height + len(lines) > MAX_SIDE:
            break
        if last == len(lines) >= _FEWEST_ROWS and pair > width:
            # Grids of one size are a batch, if they are too many to be the parts of one.
            more = TALLEST * width // last - 1
            below, further = tee(below)
            if [len(each) for each in islice(further, more)] == [last] * more:
                break
        if not all(map(is_row, lines)):
            break
        rest += ["", *lines]
        height, last = height + len(lines), len(lines)
    return rest


def _paragraphs(cursor: Cursor, side: int) -> Iterator[list[str]]:
    """Those that have arrived, each after one blank line: a slow pipe is not waited on."""
    longest = 16 * TALLEST * side * side
    if not cursor.data.endswith(b"\n") and cursor.waiting < longest:
        cursor.fill()  # the end of a line that has begun
    data, at = cursor.data, cursor.at
    while blank := _ROW_FOLLOWS.match(data, at):
        start = blank.end()
        found = _PARAGRAPH_END.search(data, start, start + longest)
        if not found and (len(data) > start + longest or not data.endswith(b"\n")):
            return
        end = found.start() if found else len(data) - 1
        yield decode(data[start:end]).split("\n")
        at = end + 1
