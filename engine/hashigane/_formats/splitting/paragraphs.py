"""Gathers lines into text grids, and settles which of the words around them are titles."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from ..._core.types import MAX_SIDE
from ..doubtful.lookalikes import with_lookalike
from ..doubtful.parted_grids import rest_of_grid
from ..doubtful.stated_rules import states_rule
from ..drawn.strokes import drawing_start, is_drawn_row
from ..limits import MAX_TEXT, TOO_LONG, TOO_TALL, quoted
from ..pieces import Kind, Piece, fault
from ..sources.encoding import decode, plain
from ..text.cells import (
    FIELD_SEPARATORS,
    LONGEST_ROW,
    NUMBER_TITLE,
    is_star_row,
    row_text,
    separator_of,
    split_row,
    without_stars,
)
from .cursor import Cursor
from .titles import (
    first_row,
    is_mistyped_row,
    is_row_behind_hash,
    is_sound_row,
    is_title_cell,
    is_whole_grid,
    title_of,
)

# Room for the tallest grid with its titles, header and comments, or its answer and notes.
MAX_LINES = 5 * MAX_SIDE
_MAX_WORDS_ABOVE = 64
_REACH = 2 * MAX_TEXT  # short lines are slower to skip than a long one
_SPACER = "the blank row before the next title was taken for a spacer, not for the last row"
# Words in a sheet's quoted cell, which may go on after a blank line.
_OPEN_CELL = r'[\t;,]"[^\W\d][^"]*$'
_SIZE = " *[0-9]{1,3}(?: +[0-9]{1,3})? *"
_RULE = " *(?:-|-{3,}) *"
_PARAGRAPH_END = rb"\n(?: *\n|\{)"


class Line(NamedTuple):
    number: int
    original: str
    text: str  # as a grid sees it: empty for a comment


class Paragraphs:
    """Takes the lines that belong to no other format, each once the cursor has passed it."""

    def __init__(self, cursor: Cursor, names: tuple[str, ...]) -> None:
        self._cursor = cursor
        self.names = names
        self._lines: list[Line] = []
        self._size = 0
        # The words before the paragraph: titles if a grid follows, and faults if none does.
        self._above: list[Line] = []
        self.among_one_liners = False
        self.last_one_liner = 0  # the line of the last record, URL or game ID
        self.has_rows = False
        # Or rows that are mistyped or drawn. No other format can start in the middle of those.
        self.has_begun = False
        # Words that state a rule, and that stand above no one grid: they may hold for all below.
        self.remark: Line | None = None
        # The paragraphs that may be one grid, as a text, and the line of its last row.
        self._joined = b""
        self.joined_until = 0

    def add(self, line: Line) -> Iterator[Piece]:
        if not line.text.strip() and self._is_blank(line):
            yield from self.end()
        elif not line.text and not self._lines:
            yield from self._keep_above([line])
        elif self.has_rows and self._is_divider(line.text.strip()):
            yield from self.end()
        else:
            if "/" in line.text and is_whole_grid(line.text):
                yield from self._end_whole_grid()
            elif self.has_rows and line.text.endswith(FIELD_SEPARATORS):
                yield from self._end_at_title_cell(line)
            if not self.has_rows and (is_sound_row(line.text) or is_star_row(line.text)):
                self.has_rows = bool(line.text.strip('\t;, "-_*'))
            if not self.has_begun:
                self.has_begun = (
                    self.has_rows or is_mistyped_row(line.text) or is_drawn_row(line.text)
                )
            self._lines.append(line)
            self._size += len(line.original) + 1
            if self._size > MAX_TEXT + 1:
                yield self._refuse(TOO_LONG)
            elif len(self._lines) > MAX_LINES:
                has_rows = self._first_sound_row()
                yield self._refuse(TOO_TALL if has_rows else _no_puzzle(self._lines[0]))
            elif line.text.endswith('"') and self._closes_cell(line):
                yield from self.end()

    def add_overlong_line(self) -> Iterator[Piece]:
        """Refuses the line at the cursor, with the grid that it is a row of, if any."""
        if self._first_sound_row():
            yield self._refuse(TOO_LONG)
        else:
            yield from self.interrupt()
            yield self._cursor.refuse(self._cursor.line, TOO_LONG, rb"\n")

    def end(self) -> Iterator[Piece]:
        """At a blank line. Words without a grid wait for one in the next paragraph."""
        had_rows = self.has_rows
        if not (lines := self._take()):
            return
        follows_grid = not (self._above or self.among_one_liners) and lines[0].number > 2
        if follows_grid and len(lines) == 1 and re.fullmatch(_RULE, lines[0].text):
            return
        if not had_rows and re.search(_OPEN_CELL, lines[-1].text[-LONGEST_ROW:]):
            yield from self._keep_above(lines)
            return
        if (start := drawing_start([line.original for line in lines])) is not None:
            yield from self._keep_above(lines[:start])
            text = "\n".join(line.original for line in lines[start:])
            yield self.titled(Kind.STROKES, lines[start].number, text.encode())
            return
        start = first_row(without_stars([line.text for line in lines]))
        yield from self._keep_above(lines[:start])
        if start is not None:
            yield self._grid(lines[start:])

    def end_grid(self) -> Iterator[Piece]:
        """A lone number is left waiting, since it may be a title."""
        is_number = len(self._lines) == 1 and re.fullmatch(NUMBER_TITLE, self._lines[0].text)
        if self.has_rows and not is_number:
            yield from self.end()

    def goes_on_after(self, blank_lines: int) -> bool:
        """Takes the blank line at the cursor, if it only parts a size from its grid."""
        rows = [line.text for line in self._lines[-2:] if is_sound_row(line.text)]
        is_size = len(rows) == 1 and self._lines[-1].text == rows[0]
        if not is_size or blank_lines != 1 or not re.fullmatch(_SIZE, rows[0]):
            return False
        ahead = islice(self._cursor.lines_ahead(), 1, MAX_SIDE + 2)
        below = [
            text for raw in takewhile(bytes.strip, ahead) if (text := row_text(decode(raw))).strip()
        ]
        width = len(split_row(below[0].rstrip("\n"), separator_of(below[:1]))) if below else 0
        if set(map(int, rows[0].split())) != {len(below), width} or min(len(below), width) < 3:
            return False
        self._lines.append(Line(self._cursor.line, "", ""))
        self._cursor.take(len(self._cursor.peek_line()))
        return True

    def waiting(self) -> list[Line]:
        """The lines that have been passed, and are not yet part of a piece."""
        return self._above + self._lines

    def drop(self, lines: list[Line]) -> None:
        """For waiting lines that turn out to belong to a link."""
        numbers = {line.number for line in lines}
        self._note_remarks(lines)
        self._above = [line for line in self._above if line.number not in numbers]
        self._lines = [line for line in self._lines if line.number not in numbers]
        if not self._lines:
            self._take()

    def interrupt(self) -> Iterator[Piece]:
        """At a record, URL or game ID, which takes no title."""
        self.among_one_liners = True
        if self._lines or self._above:
            yield from self.finish()
        self.among_one_liners = True

    def finish(self) -> Iterator[Piece]:
        """Where no grid can follow any more."""
        if not (self._lines or self._above):
            return
        if self._first_sound_row() or not self.among_one_liners:
            yield from self.end()
        words = [line for line in (*self._above, *self._take()) if line.text.strip()]
        self._above.clear()
        # Among puzzles of one line each, every such line is a puzzle lost. Elsewhere it is prose.
        yield from map(self._stray, words if self.among_one_liners else words[:1])

    def titled(self, kind: Kind, line: int, data: bytes) -> Piece:
        """A piece under the words that have been waiting for one."""
        titles = tuple(filter(None, (title_of(above.original) for above in self._above)))
        remarks = (self.remark.original,) if self.remark else ()
        distance = line - self.remark.number if self.remark else 0
        if 0 < distance <= len(self._above) and self._above[-distance] == self.remark:
            self.remark = None  # it stands right above this puzzle
        self._above.clear()
        self.among_one_liners = False
        return Piece(kind, self._cursor.source, line, data, 1, titles, self.names, (), remarks)

    def refuse(self, line: int, cause: str) -> Piece:
        """The fault of an oversized puzzle, whose rest is dropped up to the next blank line."""
        self._above.clear()
        if self._cursor.peek_line().strip(b" ") in (b"", b"\n"):
            return fault(self._cursor.source, line, cause)
        return self._cursor.refuse(line, cause, _PARAGRAPH_END, _REACH)

    def _grid(self, lines: list[Line]) -> Piece:
        first = lines[0]
        just_above = [line for line in self._above[-1:] if line.number == first.number - 1]
        for line in (*just_above, *lines):
            # Dropping it as a comment would leave a good grid that nobody wrote.
            if not line.text and is_row_behind_hash(line.original, first.text):
                self._above.clear()
                cause = f"line {line.number}: this row starts with #, which is not a cell"
                return fault(self._cursor.source, min(first.number, line.number), cause)
        text = "\n".join(line.original for line in lines)
        piece = self.titled(Kind.GRID, first.number, text.encode())
        is_apart = first.number > self.joined_until and lines[-1].text
        if is_apart and (rest := rest_of_grid([line.text for line in lines], self._cursor)):
            self._joined = "\n".join([text, *rest]).encode()
            self.joined_until = lines[-1].number + len(rest)
        return piece._replace(joined=self._joined) if first.number <= self.joined_until else piece

    def _refuse(self, cause: str) -> Piece:
        start = self._first_sound_row() or self._lines[0]
        self._take()
        return self.refuse(start.number, cause)

    def _take(self) -> list[Line]:
        lines, self._lines, self._size = self._lines, [], 0
        self.has_rows = self.has_begun = False
        return lines

    def _first_sound_row(self) -> Line | None:
        return next((line for line in self._lines if is_sound_row(line.text)), None)

    def _is_blank(self, line: Line) -> bool:
        if plain(line.original).strip():
            return False
        if "\t" not in line.text:
            return True
        # Tabs alone are a row of empty cells, unless the row before has another separator.
        texts = (row.text[:LONGEST_ROW] for row in reversed(self._lines))
        before = next(filter(str.strip, texts), "")
        return is_sound_row(before) and separator_of([before, line.text]) != "\t"

    def _is_divider(self, mark: str) -> bool:
        """A closing +, or a rule between two grids that cannot be a row which was cut short."""
        if not mark or mark[0] not in "+-=" or mark.strip(mark[0]):
            return False
        rows = list(filter(is_sound_row, without_stars([line.text for line in self._lines])))
        if len(rows) < 2:
            return False
        separator = separator_of(rows[-2:])
        width = len(split_row(rows[-1], separator))
        if width < 2:
            return False
        if mark[0] != "-":
            return mark == "+" or (len(mark) > 2 and len(mark) != len(rows[-1].strip()))
        could_be_row = "-" in "".join(rows) or len(mark) == len(rows[-1].strip())
        is_square = sum(len(split_row(row, separator)) == width for row in rows) == width
        return not could_be_row or (is_square and (bool(separator) or len(mark) != width))

    def _closes_cell(self, line: Line) -> bool:
        """In a sheet of one column, only the quotes around its cells part the grids."""
        if not self.has_rows or line.text.count('"') > 1:
            return False
        quoted_rows = [row.text for row in self._lines[:-1] if '"' in row.text]
        return bool(quoted_rows) and quoted_rows[-1].rfind('"') == 0

    def _end_at_title_cell(self, line: Line) -> Iterator[Piece]:
        """In a sheet of several grids, the title of the next may follow a blank row."""
        if not is_title_cell(line.text):
            return
        texts = [row.text for row in self._lines if row.text]
        is_after_blank = not texts[-1].strip('\t;, "')
        if is_after_blank or is_title_cell(texts[0]):
            is_square = sum(map(is_sound_row, texts)) == len(split_row(texts[-1], line.text[-1]))
            if is_after_blank and self._lines[-1].text:
                self._lines.pop()
            for piece in self.end():
                yield piece._replace(warning=_SPACER) if is_after_blank and is_square else piece

    def _end_whole_grid(self) -> Iterator[Piece]:
        """Grids with slashes may stand one a line, each under its own comments."""
        ends = [index for index, line in enumerate(self._lines, 1) if is_whole_grid(line.text)]
        if ends:
            self._lines, words = self._lines[: ends[-1]], self._lines[ends[-1] :]
            yield from self.end()
            self._lines = words

    def _keep_above(self, lines: list[Line]) -> Iterator[Piece]:
        self._above += lines
        self._note_remarks(lines)
        size = sum(len(line.original) for line in self._above)
        while len(self._above) > _MAX_WORDS_ABOVE or size > MAX_TEXT:
            oldest = self._above.pop(0)
            size -= len(oldest.original)
            if self.among_one_liners and oldest.text.strip():
                yield self._stray(oldest)

    def _note_remarks(self, lines: list[Line]) -> None:
        self.remark = next((line for line in lines if states_rule(line.original)), self.remark)

    def _stray(self, line: Line) -> Piece:
        return fault(self._cursor.source, line.number, _no_puzzle(line))


def _no_puzzle(line: Line) -> str:
    cause = (
        f"line {line.number}: {quoted(line.original.strip())} is not a record, URL, game ID "
        "or grid; start the line with # if it is a comment"
    )
    return with_lookalike(cause, line.original)
