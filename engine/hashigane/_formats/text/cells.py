"""The lines of a text grid: which are rows, what separates their cells, and what a cell says."""

import re
from collections.abc import Sequence

from ..._core.board import limit_advice
from ..._core.types import EMPTY, MAX_SIDE, UNKNOWN
from ..._errors import InvalidPuzzleError
from ..._genre import Genre
from ..limits import TOO_WIDE, quoted
from ..sources.encoding import plain

# Between two of these stands an empty cell, so any line that holds the grid's own is a row.
FIELD_SEPARATORS = ("\t", ";", ",")
# More than enough of a line to tell what it is.
LONGEST_ROW = 16 * MAX_SIDE
# Lines that say nothing: a spreadsheet's note of its separator, and the fences of pasted text.
DECORATIONS = ("sep=", "```")
_NO_ROW = ("#", '"#', *DECORATIONS)
IF_A_TITLE = "; if this line is a title, start it with #"
# A puzzle's number, as in `12`, `3.` or `- 4`, and a size among other words.
NUMBER_TITLE = r"\s*(?:[-*+•] +)?(\d{1,4})[.):]?\s*"
TITLE_SIZE = r"(?<!\w)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\w)"
_CELL_CHARACTERS = "0123456789.-_?"
_WITHOUT_CELLS = str.maketrans("", "", _CELL_CHARACTERS)
_WITHOUT_PUNCTUATION = str.maketrans("", "", '\t;, "/')
_CLUES = {str(clue): clue for clue in range(10)} | {"?": UNKNOWN}
_CLUES |= dict.fromkeys(("", ".", "-", "_"), EMPTY)
# Where clues are bounded, a letter keeps each number from 10 to one character.
_LETTERS = {sign: int(sign, 17) for sign in "abcdefgABCDEFG"}
_NUMBER = r"([0-9]{1,1000})(?:[.,]0+)?"
_SCIENTIFIC = r"[0-9](?:\.[0-9]{1,20})?[eE]\+0[0-9]"  # from numpy.savetxt or a spreadsheet


def row_text(line: str) -> str:
    """A line as the grid sees it: in ASCII where that is possible, and without its comment."""
    line = plain(line)
    if line.lstrip().startswith(_NO_ROW):
        return ""
    return re.split(r"\s#\s", line, maxsplit=1)[0] if "#" in line else line


def is_star_row(text: str) -> bool:
    return "*" in text and not text.strip('*123456789abcdefg?\t;, "/')


def without_stars(lines: list[str]) -> list[str]:
    """Stars are empty cells where no other sign is. Beside one, they are slips or a title."""
    texts = [row_text(line) for line in lines] if any("*" in line for line in lines) else []
    if not any(is_star_row(text) and re.search(r"\d", text) for text in texts):
        return lines
    rows = (text for text in texts if is_all_cells(text))
    if any(re.search(r"[._-]|(?<![1-9])0|0\d", text) for text in rows):
        return lines
    pairs = zip(lines, texts, strict=True)
    return [text.replace("*", ".") if is_star_row(text) else line for line, text in pairs]


def is_cell(field: str) -> bool:
    return field in _CLUES or bool(re.fullmatch(_NUMBER, field))


def is_all_cells(text: str) -> bool:
    return not text.strip(_CELL_CHARACTERS + '\t;, "/')


def is_mostly_cells(text: str) -> bool:
    letters = text[:LONGEST_ROW].translate(_WITHOUT_PUNCTUATION)
    return len(letters.translate(_WITHOUT_CELLS)) * 2 <= len(letters)


def starts_with_word(text: str) -> bool:
    return bool(re.match(r"\s*[^\W\d_]{2}", text))


def separator_of(lines: Sequence[str]) -> str:
    """The first of tab, semicolon, comma and space that occurs between cells; else ""."""
    rows = list(filter(is_all_cells, lines))
    if not "".join(rows).strip():
        rows += filter(is_mostly_cells, lines)
    inner = "\n".join(row.strip() for row in rows)
    if "\t" in inner or _outer_tabs_separate(rows):
        return "\t"
    return next((separator for separator in ";, " if separator in inner), "")


def _outer_tabs_separate(rows: Sequence[str]) -> bool:
    """Tells a spreadsheet with at most one clue a row from a grid that is indented by tabs."""
    if not rows or not all("\t" in row for row in rows):
        return False
    fields = [row.strip().strip('"') for row in rows]
    if all(field in _CLUES for field in fields):
        return True
    indents = {(len(row) - len(row.lstrip()), bool(row.strip())) for row in rows}
    one_clue = r"|[-._?0]|[1-9][0-9]{0,2}(?:\.0)?"
    return len(indents) > 1 and all(re.fullmatch(one_clue, field) for field in fields)


def split_row(text: str, separator: str) -> list[str]:
    """The cells of a row; of one that is too long, just enough of them to show that."""
    if not separator:
        return list(text.strip().strip('"')[: MAX_SIDE + 1])
    if separator == " ":
        fields = text.split(maxsplit=MAX_SIDE)
        return [field.strip('"') for field in fields] if '"' in text else fields
    fields = text.split(separator, MAX_SIDE)
    if not text.strip(_CELL_CHARACTERS + separator):
        return fields
    return [field.strip().strip('"').strip() for field in fields]


def read_row(
    fields: Sequence[str], line: int, genre: Genre | None, max_bridges: int | None
) -> list[int]:
    highest = genre.max_clue(max_bridges) if genre else None
    if len(fields) > MAX_SIDE:
        raise InvalidPuzzleError(f"line {line}: {TOO_WIDE}")
    try:
        clues = list(map(_CLUES.__getitem__, fields))
    except KeyError:
        letters = _LETTERS if highest else {}
        clues = [letters.get(field) or _clue(field, line, at) for at, field in enumerate(fields, 1)]
    if genre and highest and max(clues, default=0) > highest:
        place = next(place for place, clue in enumerate(clues) if clue > highest)
        advice = limit_advice(clues[place], highest, max_bridges or genre.default_max_bridges)
        raise InvalidPuzzleError(
            f"line {line}: cell {place + 1} is {quoted(fields[place])}, "
            f"but a {genre.title} clue is from 1 to {highest}{advice}"
        )
    return clues


def _clue(field: str, line: int, place: int) -> int:
    if field in _CLUES:
        return _CLUES[field]
    if number := re.fullmatch(_NUMBER, field):
        return int(number[1])
    if re.fullmatch(_SCIENTIFIC, field) and float(field).is_integer():
        return int(float(field))
    advice = IF_A_TITLE if place == 1 and len(field) > 3 else ""
    raise InvalidPuzzleError(
        f"line {line}: cell {place} is {quoted(field)}, not a clue, a ? or an empty cell{advice}"
    )
