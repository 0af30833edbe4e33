"""Finds the paragraphs that may be one grid with stray blank lines in it."""

import re
from collections.abc import Iterator

from ..sources.encoding import decode
from ..splitting.cursor import Cursor
from ..text.cells import is_all_cells, row_text, separator_of, split_row

_ROW_FOLLOWS = re.compile(rb'\n[-0-9._? \t,;"]')
_NARROWEST = 4
# Fewer rows are hardly a puzzle by themselves.
_FEWEST_ROWS = 3
# The most rows for each column.
_TALLEST = 3


def rest_of_grid(texts: list[str], cursor: Cursor) -> list[str]:
    """The lines from the blank one at the cursor on, as far as they may continue these rows."""
    if not cursor.match(_ROW_FOLLOWS):
        return []
    separator = separator_of(texts[-2:])
    width = len(split_row(texts[-1], separator))
    if width < _NARROWEST:
        return []

    def is_row(text: str) -> bool:
        return is_all_cells(text) and len(split_row(text, separator)) == width

    height = last = sum(map(is_row, texts))
    rest: list[str] = []
    for lines in _paragraphs(cursor, max(width, _FEWEST_ROWS)):
        height += len(lines)
        is_likely = height <= width or min(last, len(lines)) < _FEWEST_ROWS
        if not is_likely or height > _TALLEST * width or not all(map(is_row, lines)):
            break
        rest += ["", *lines]
        last = len(lines)
    return rest


def _paragraphs(cursor: Cursor, side: int) -> Iterator[list[str]]:
    """Those that have arrived, each after one empty line: a slow pipe is not waited on."""
    if not cursor.data.endswith(b"\n") and cursor.waiting < 16 * _TALLEST * side * side:
        cursor.fill()  # the end of a line that has begun
    data, at = cursor.data, cursor.at
    while _ROW_FOLLOWS.match(data, at):
        limit = at + 1 + 16 * _TALLEST * side * side
        end = data.find(b"\n\n", at, limit)
        if end < 0 and (len(data) > limit or not data.endswith(b"\n")):
            return
        end = len(data) - 1 if end < 0 else end
        yield list(map(row_text, decode(data[at + 1 : end]).split("\n")))
        at = end + 1
