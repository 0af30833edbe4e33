"""Tells the titles above a text grid from its rows."""

import re
from collections.abc import Sequence

from .cells import (
    DECORATIONS,
    FIELD_SEPARATORS,
    LONGEST_ROW,
    is_all_cells,
    is_cell,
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
    start = next(starts, texts.index(lines[0]))
    if start and _is_row_and_more(texts[start - 1], texts[start:], separator, width):
        return start - 1
    return start + _is_underline(texts[start], texts[start + 1 :], separator, width)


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
    row = row.strip()
    is_spaced_alike = len(comment) == len(row) and comment.count(" ") == row.count(" ")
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
    if len(fields) != width or (_is_date(text) and "0" in text):
        return False  # a packed row does not write its empty cells in two ways
    if re.search(r"[^\W\d_]{2}", text) and " " in text.strip():
        # Words. Their full stops, dashes and dates make them look more like cells than they are.
        return sum(map(is_cell, fields)) * 2 > width
    return sum(map(is_all_cells, fields)) * 2 > width or is_mostly_cells(text)


def _is_row_and_more(text: str, below: Sequence[str], separator: str, width: int) -> bool:
    """Whether a line is a whole row with a slip of the finger in it, or a remark after it.

    Taken for a title, it would leave a good grid that nobody wrote.
    """
    if separator in FIELD_SEPARATORS or width < 3 or len(text) > LONGEST_ROW or _is_date(text):
        return False
    # The zeros of a short packed line are more likely those of a number, as in 10x10.
    signs = set(".-_0" if separator or width > 5 else ".-_").intersection("".join(below))

    def is_row(part: str, empties: int) -> bool:
        cells = split_row(part, separator)
        is_whole = len(cells) == width and all(map(is_cell, cells))
        return is_whole and sum(cell in signs for cell in cells) >= empties

    unslipped, slips = re.subn(r"[^\s0-9._?-]", separator, text)
    if slips == 1 and is_row(unslipped, empties=0 if separator else 1):
        return True
    return is_row(" ".join(text.split()[: width if separator else 1]), empties=2)


def _is_underline(text: str, below: Sequence[str], separator: str, width: int) -> bool:
    """Whether a line is a rule: it has not the width of a row, nor do the rows use its sign."""
    rule = re.fullmatch(r"\s*([-_])\1\1+\s*", text)
    if not rule or len(split_row(text, separator)) == width:
        return False
    return bool(below and below[0]) and rule[1] not in "".join(below)
