"""Tells the titles above a text grid from its rows."""

import re
from collections.abc import Sequence

from ..sources.encoding import visible
from ..text.cells import (
    DECORATIONS,
    FIELD_SEPARATORS,
    LONGEST_ROW,
    NUMBER_TITLE,
    is_all_cells,
    is_cell,
    is_mostly_cells,
    separator_of,
    split_row,
    starts_with_word,
)

# All of its characters could be cells, but nobody's row looks like this.
_DATE = r"\s*(?:\d{4}([-/.])\d\d\1\d\d|\d\d?([-/.])\d\d?\2\d{4})\s*"
_LONGEST_DATE = 10
# What a spreadsheet puts in a cell that went wrong.
_SHEET_VALUE = r"(?i)#\S*|true|false|nan|none|null|n/a|[-+]?[\d.]+e[-+]?\d+|\S?\d\S?"
_DEBRIS = (
    r'(?i)[{}]|":|://|\w/\d+/\d|\?\w+/|puzz\.link|^\d+(?:x\d|m\d)\w*[:#](?! )|^\w+:\d+x\d+:'
    r"|^[a-z]*(?:\d+[a-z]+){3}\w*$"
)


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


def is_mistyped_row(text: str) -> bool:
    is_size = re.fullmatch(r"\s*\d+ ?[x×] ?\d+\s*", text)
    return not is_size and not is_sound_row(text) and _looks_like_row(text)


def is_whole_grid(text: str) -> bool:
    """Whether a line has several rows, with slashes between them."""
    return "/" in text.rstrip().removesuffix("/") and _looks_like_row(text)


def is_grid_cell(cell: str) -> bool:
    """Whether one cell of a sheet holds a grid, on several lines or with slashes between rows."""
    rows = cell.split("\n") if "\n" in cell else cell.split("/")
    if len(rows) < 3 - ("\n" in cell) or "\t" in cell or not any(map(str.isdigit, cell)):
        return False
    if min(map(len, filter(None, rows))) < 3 - ("\n" in cell):
        return False  # a date, or a list of numbers
    return 2 * sum(map(is_sound_row, rows)) >= len(rows) and all(map(is_mostly_cells, rows))


def is_row_behind_hash(comment: str, row: str) -> bool:
    """Whether a comment is rather a row that starts with a mistyped 3 or a spreadsheet's error."""
    comment = comment.strip()
    if re.match(r"#(?:N/A|[A-Z/0]{3,6}[!?])[\t;,]", comment):
        return True
    has_cells = comment.startswith("#") and is_all_cells(comment[1:])
    row = row.strip()
    is_spaced_alike = len(comment) == len(row) and comment.count(" ") == row.count(" ")
    return has_cells and is_spaced_alike and any(empty in comment for empty in "._,;")


def is_title_cell(text: str) -> bool:
    """Whether a sheet's row holds words and no cell, as a title that is padded to its width."""
    cells = list(filter(None, map(str.strip, re.split(r'[\t;,"]', text[:LONGEST_ROW]))))
    if not cells or any(map(is_all_cells, cells)) or re.fullmatch(_SHEET_VALUE, cells[0]):
        return False
    return bool(re.search(r"[^\W\d_]", cells[0])) and (len(cells[0]) > 2 or not cells[0].isascii())


def is_link_title(text: str) -> bool:
    """Whether a line above a link is words, and not what is left of another puzzle."""
    text = text.strip()
    if re.fullmatch(f"[-=_*]{{3,}}|{NUMBER_TITLE}", text):
        return True
    if len(text) > LONGEST_ROW or re.search(_DEBRIS, text) or not re.search(r"[^\W\d_]", text):
        return False
    return starts_with_word(text) or " " in text or not is_mostly_cells(text)


def title_of(line: str) -> str | None:
    """The words of a title or comment. A rule of dashes, or the like, has none."""
    title = visible(line).strip()
    if title.startswith(DECORATIONS):
        return None
    # A spreadsheet pads a title with empty cells, and may quote it.
    if title.endswith('""') and len(title) <= LONGEST_ROW:
        title = re.sub(r'(?:[\t;,]"")+$', "", title)
    title = title.strip("\t;, ")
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
    return len(text.strip()) <= _LONGEST_DATE and bool(re.fullmatch(_DATE, text))


def _some_rows(line: str) -> list[str]:
    return line.strip(" ").split("/", 2)[:2] if "/" in line and is_whole_grid(line) else [line]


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
        return separator in "".join(text.split('"')[::2]) and not is_title_cell(text)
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
    if slips == 1 and _is_short_row(text.strip(), separator, signs, width):
        return True
    return is_row(" ".join(text.split()[: width if separator else 1]), empties=2)


def _is_short_row(text: str, separator: str, signs: set[str], width: int) -> bool:
    """Whether a line with one stray character is a row that has lost cells too."""
    cells = split_row(text, separator)
    if re.fullmatch(r"\d{1,3} ?[x×] ?\d{1,3}|[A-Z][-._][1-9]\d*|[vV]\d+\.\d+", text):
        return False
    if len(cells) > width:
        return False
    empties = [cell for cell in cells if cell in signs]
    is_nearly_whole = len(cells) >= max(3, width - 2) or (separator and len(cells) > 2)
    return len([cell for cell in empties if cell != "0"]) > 1 or bool(empties and is_nearly_whole)


def _is_underline(text: str, below: Sequence[str], separator: str, width: int) -> bool:
    """Whether a line is a rule: it has not the width of a row, nor do the rows use its sign."""
    rule = re.fullmatch(r"\s*([-_])\1\1+\s*", text)
    if not rule or len(split_row(text, separator)) == width:
        return False
    return bool(below and below[0]) and rule[1] not in "".join(below)
