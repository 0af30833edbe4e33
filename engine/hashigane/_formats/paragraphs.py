"""Tells the titles above a text grid from its rows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .cells import (
    FIELD_SEPARATORS,
    is_all_cells,
    is_comment,
    is_mostly_cells,
    separator_of,
    split_row,
)
from .encoding import plain, visible

# All of its characters could be cells, but nobody's row looks like this.
_DATE = r"\s*(?:\d{4}([-/.])\d\d\1\d\d|\d\d?([-/.])\d\d?\2\d{4})\s*"


class Line(NamedTuple):
    number: int
    original: str
    text: str  # as the grid sees it: empty for a comment


def first_row(lines: Sequence[Line]) -> int | None:
    """The index of the line where a paragraph's grid starts; None if it is all words."""
    texts = [line.text for line in lines if line.text]
    if not any(map(str.strip, texts)):
        # A spreadsheet without a clue is nothing but tabs; so is a careless blank line.
        is_grid = len(texts) > 1 and len(set(texts)) == 1
    else:
        is_grid = any(map(_looks_like_row, texts)) or (
            len(texts) > 1 and len(set(map(len, texts))) == 1
        )
    if not is_grid:
        return None
    rows = [part for text in texts if not re.fullmatch(_DATE, text) for part in _parts(text)]
    separator = separator_of(rows[1:]) or separator_of(rows)
    last = next(filter(is_all_cells, reversed(rows)), rows[-1] if rows else "")
    width = len(split_row(last, separator))
    starts = (i for i, line in enumerate(lines) if _is_row(line.text, separator, width))
    first_text = next(i for i, line in enumerate(lines) if line.text)
    return next(starts, first_text)


def is_whole_grid(text: str) -> bool:
    """Whether a line has several rows, with slashes between them."""
    return "/" in text.rstrip().removesuffix("/") and _looks_like_row(text)


def title_of(line: str) -> str | None:
    """The words of a title or comment. A rule of dashes, or the like, has none."""
    title = visible(line).strip()
    if title.startswith("sep="):
        return None
    # A spreadsheet pads a title with empty cells, and may quote it.
    title = title.rstrip("\t;, ")
    if title.startswith('"') and title.endswith('"'):
        title = title[1:-1].replace('""', '"')
    if is_comment(plain(title[:1])):
        title = title.lstrip("#＃").strip()
    return title if re.search(r"[^\W_]|[^\0-~]", title) else None


def _parts(text: str) -> list[str]:
    return text.strip(" ").removesuffix("/").split("/", 2)[:2] if is_whole_grid(text) else [text]


def _looks_like_row(text: str) -> bool:
    if not text.strip() or re.fullmatch(_DATE, text):
        return False
    # "No. 12" and "Level 100" have a word; a mistyped row has only single letters.
    return is_all_cells(text) or (is_mostly_cells(text) and not re.search(r"[^\W\d_]{2}", text))


def _is_row(text: str, separator: str, width: int) -> bool:
    if not text.strip():
        return separator == "\t" and bool(text)
    is_date = re.fullmatch(_DATE, text)
    if (is_all_cells(text) and not is_date) or is_whole_grid(text):
        return True
    if separator in FIELD_SEPARATORS:
        return separator in re.sub(r'"[^"]*"', "", text)
    fields = split_row(text, separator)
    stray = sum(not is_all_cells(field) for field in fields)
    return len(fields) == width and (stray * 2 < width or is_mostly_cells(text))
