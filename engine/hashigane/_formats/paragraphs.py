"""Gathers lines into text grids, and settles which of the words around them are titles."""

from collections.abc import Iterator
from typing import NamedTuple

from .._core.types import MAX_SIDE
from .cells import LONGEST_ROW, separator_of
from .cursor import Cursor
from .encoding import plain
from .limits import MAX_TEXT, TOO_LONG, TOO_TALL, quoted
from .pieces import Kind, Piece, fault
from .titles import first_row, is_row_behind_hash, is_sound_row, is_whole_grid, title_of

# Room for the tallest grid with its titles, header and comments, or its answer and notes.
MAX_LINES = 5 * MAX_SIDE
_MAX_WORDS_ABOVE = 64
_REACH = 2 * MAX_TEXT  # short lines are slower to skip than a long one
_PARAGRAPH_END = rb"\n(?: *\n|\{)"


class Line(NamedTuple):
    number: int
    original: str
    text: str  # as a grid sees it: empty for a comment


class Paragraphs:
    """Takes the lines that belong to no other format, each once the cursor has passed it."""

    def __init__(self, cursor: Cursor, names: tuple[str, ...]) -> None:
        self._cursor = cursor
        self._names = names
        self._lines: list[Line] = []
        self._size = 0
        # The words before the paragraph: titles if a grid follows, and faults if none does.
        self._above: list[Line] = []
        self._among_one_liners = False

    def add(self, line: Line) -> Iterator[Piece]:
        if self._is_blank(line):
            yield from self.end()
        elif not line.text and not self._lines:
            yield from self._keep_above([line])
        else:
            if is_whole_grid(line.text):
                yield from self._end_whole_grid()
            self._lines.append(line)
            self._size += len(line.original) + 1
            if self._size > MAX_TEXT + 1:
                yield self._refuse(TOO_LONG)
            elif len(self._lines) > MAX_LINES:
                has_rows = self._first_sound_row()
                yield self._refuse(TOO_TALL if has_rows else _no_puzzle(self._lines[0]))

    def add_overlong_line(self) -> Iterator[Piece]:
        """Refuses the line at the cursor, with the grid that it is a row of, if any."""
        if self._first_sound_row():
            yield self._refuse(TOO_LONG)
        else:
            yield from self.interrupt()
            yield self._cursor.refuse(self._cursor.line, TOO_LONG, rb"\n")

    def end(self) -> Iterator[Piece]:
        """At a blank line. Words without a grid wait for one in the next paragraph."""
        if not (lines := self._take()):
            return
        start = first_row([line.text for line in lines])
        yield from self._keep_above(lines[:start])
        if start is not None:
            yield self._grid(lines[start:])

    def interrupt(self) -> Iterator[Piece]:
        """At a record, URL or game ID, which takes no title."""
        self._among_one_liners = True
        if self._lines or self._above:
            yield from self.finish()
        self._among_one_liners = True

    def finish(self) -> Iterator[Piece]:
        """Where no grid can follow any more."""
        if self._first_sound_row() or not self._among_one_liners:
            yield from self.end()
        words = [line for line in (*self._above, *self._take()) if line.text.strip()]
        self._above.clear()
        # Among puzzles of one line each, every such line is a puzzle lost. Elsewhere it is prose.
        yield from map(self._stray, words if self._among_one_liners else words[:1])

    def titled(self, kind: Kind, line: int, data: bytes) -> Piece:
        """A piece under the words that have been waiting for one."""
        titles = tuple(filter(None, (title_of(above.original) for above in self._above)))
        self._above.clear()
        self._among_one_liners = False
        return Piece(kind, self._cursor.source, line, data, 1, titles, self._names)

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
        return self.titled(Kind.GRID, first.number, text.encode())

    def _refuse(self, cause: str) -> Piece:
        start = self._first_sound_row() or self._lines[0]
        self._take()
        return self.refuse(start.number, cause)

    def _take(self) -> list[Line]:
        lines, self._lines, self._size = self._lines, [], 0
        return lines

    def _first_sound_row(self) -> Line | None:
        return next((line for line in self._lines if is_sound_row(line.text)), None)

    def _is_blank(self, line: Line) -> bool:
        if line.text.strip() or plain(line.original).strip():
            return False
        if "\t" not in line.text:
            return True
        # Tabs alone are a row of empty cells, unless the row before has another separator.
        texts = (row.text[:LONGEST_ROW] for row in reversed(self._lines))
        before = next(filter(str.strip, texts), "")
        return is_sound_row(before) and separator_of([before, line.text]) != "\t"

    def _end_whole_grid(self) -> Iterator[Piece]:
        """Grids with slashes may stand one a line, each under its own comments."""
        ends = [index for index, line in enumerate(self._lines, 1) if is_whole_grid(line.text)]
        if ends:
            self._lines, words = self._lines[: ends[-1]], self._lines[ends[-1] :]
            yield from self.end()
            self._lines = words

    def _keep_above(self, lines: list[Line]) -> Iterator[Piece]:
        self._above += lines
        size = sum(len(line.original) for line in self._above)
        while len(self._above) > _MAX_WORDS_ABOVE or size > MAX_TEXT:
            oldest = self._above.pop(0)
            size -= len(oldest.original)
            if self._among_one_liners and oldest.text.strip():
                yield self._stray(oldest)

    def _stray(self, line: Line) -> Piece:
        return fault(self._cursor.source, line.number, _no_puzzle(line))


def _no_puzzle(line: Line) -> str:
    return (
        f"line {line.number}: {quoted(line.original.strip())} is not a record, URL, game ID "
        "or grid; start the line with # if it is a comment"
    )
