"""Tells the titles above a text grid from its rows."""

import re
from collections.abc import Sequence

from .cells import (
    DECORATIONS,
    FIELD_SEPARATORS,
    is_all_cells,
    is_mostly_cells,
    separator_of,
    split_row,
    starts_with_word,
)
from .encoding import visible

# All of its characters could be cells, but nobody's row looks like this.
_DATE = r"\s*(?:\d{4}([-/.])\d\d\1\d\d|\d\d?([-/.])\d\d?\2\d{4})\s*"


def first_row(texts: Sequence[str]) -> int | None:
    """Where a paragraph's grid starts; None if it is all words. A comment's text is empty."""
    lines = list(filter(None, texts))
    if not _holds_grid(lines):
        return None
    rows = [row for line in lines if not _is_date(line) for row in _some_rows(line)] or lines
    # The first may be a size header, which need not share the separator.
    separator = separator_of(rows[1:]) or separator_of(rows)
    width = len(split_row(next(filter(is_sound_row, reversed(rows)), rows[-1]), separator))
    starts = (index for index, text in enumerate(texts) if _is_row(text, separator, width))
    return next(starts, texts.index(lines[0]))


def is_sound_row(text: str) -> bool:
    return bool(text.strip()) and is_all_cells(text) and not _is_date(text)


def is_whole_grid(text: str) -> bool:
    """Whether a line has several rows, with slashes between them."""
    return "/" in text.rstrip().removesuffix("/") and _looks_like_row(text)


def is_row_behind_hash(comment: str, row: str) -> bool:
    """Whether a comment is rather a row that starts with a mistyped 3 or a spreadsheet's error."""
    comment = comment.strip()
    if re.match(r"#(?:N/A|[A-Z/0]{3,6}[!?])[\t;,]", comment):
        return True
    has_cells = comment.startswith("#") and is_all_cells(comment[1:])
    is_spaced_alike = len(comment) == len(row.strip()) and comment.count(" ") == row.strip().count(
        " "
    )
    return has_cells and is_spaced_alike and any(empty in comment for empty in "._,;")


def title_of(line: str) -> str | None:
    """The words of a title or comment. A rule of dashes, or the like, has none."""
    title = visible(line).strip()
    if title.startswith(DECORATIONS):
        return None
    # A spreadsheet pads a title with empty cells, and may quote it.
    title = title.rstrip("\t;, ")
    if title.startswith('"') and title.endswith('"'):
        title = title[1:-1].replace('""', '"')
    title = title.lstrip("#＃").strip()
    return title if re.search(r"[^\W_]|[^\0-~]", title) else None


def _holds_grid(lines: Sequence[str]) -> bool:
    if not any(map(str.strip, lines)):
        # A spreadsheet without a clue is nothing but tabs; so is a careless blank line.
        return len(lines) > 1 and len(set(lines)) == 1
    is_rectangle = len(lines) > 2 and len(set(map(len, lines))) == 1
    return is_rectangle or any(map(_looks_like_row, lines))


def _is_date(text: str) -> bool:
    return len(text) < 100 and bool(re.fullmatch(_DATE, text))


def _some_rows(line: str) -> list[str]:
    return line.strip(" ").split("/", 2)[:2] if is_whole_grid(line) else [line]


def _looks_like_row(text: str) -> bool:
    """Sound or mistyped. "No. 12" is mostly cells too, but it begins with a word."""
    if not text.strip() or _is_date(text):
        return False
    return is_mostly_cells(text) and not starts_with_word(text)


def _is_row(text: str, separator: str, width: int) -> bool:
    if not text.strip():
        return separator == "\t" and bool(text)
    if is_sound_row(text) or is_whole_grid(text):
        return True
    if separator in FIELD_SEPARATORS:
        return separator in "".join(text.split('"')[::2])
    fields = split_row(text, separator)
    stray = sum(not is_all_cells(field) for field in fields)
    return len(fields) == width and (stray * 2 < width or is_mostly_cells(text))
