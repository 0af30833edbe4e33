"""Cuts a text of any length into pieces, recognising each format by its content."""

import re
from collections import deque
from collections.abc import Iterator

from .._terms import MAX_SIDE
from .cells import is_all_cells, row_text, separator_of
from .cursor import Cursor
from .encoding import decode, plain, utf8
from .json_extent import Extent
from .limits import GAVE_UP, MAX_SKIP, MAX_TEXT, TOO_LONG, TOO_TALL, quoted
from .links import LINK
from .paragraphs import Line, first_row, is_whole_grid, title_of
from .pieces import Kind, Piece, fault
from .pzprv3 import APPENDIX

# Runs of whole lines that are one puzzle each. These are the only work done on a large batch.
_RECORD_LINES = re.compile(rb"(?:[ \t]*\{.*\}[ \t]*\n)+")
_LINK_LINES = re.compile(rb"(?:[ \t]*(?![{\[])" + LINK.encode() + rb".*\n)+")
_BLANK_LINES = re.compile(rb"[ \n]*\n")

_JSON_START = r'\{\s*(?:["\'}]|\w+\s*:|$)|\[\s*(?:[\[\]{"]|$|[-\w.]+\s*,.*\{)'
_MAX_TITLES = 64
# Room for the titles and the header above the tallest grid, and for comments inside it.
_MAX_PARAGRAPH = 4 * MAX_SIDE


class Splitter:
    """Iterates once over the pieces of one file. A bad puzzle is one piece, like a good one."""

    def __init__(self, blocks: Iterator[bytes], source: str, names: tuple[str, ...] = ()) -> None:
        self.cursor = Cursor(blocks)
        self._source = source
        self._names = names
        self._paragraph: list[Line] = []
        self._paragraph_size = 0
        # Words above the paragraph. They are titles if a grid follows, and faults if none does.
        self._above: deque[Line] = deque(maxlen=_MAX_TITLES)
        self._after_one_liner = False

    def __iter__(self) -> Iterator[Piece]:
        found = False
        for piece in self._pieces():
            found = True
            yield piece
        if not found:
            yield fault(self._source, 1, "there is no puzzle in this input")

    def _pieces(self) -> Iterator[Piece]:
        cursor = self.cursor
        while raw := cursor.peek_line():
            if len(raw) - raw.endswith(b"\n") > MAX_TEXT and not _starts_json(raw[:256]):
                yield from self._overlong_line()
            elif length := cursor.match(_RECORD_LINES) or cursor.match(_LINK_LINES):
                yield from self._end_prose()
                yield self._lines(length if len(raw) <= MAX_TEXT else len(raw))
            elif length := cursor.match(_BLANK_LINES):
                yield from self._end_paragraph()
                cursor.take(length)
            elif _starts_json(raw):
                yield from self._end_prose()
                yield from self._json()
            else:
                yield from self._other_line(raw)
        yield from self._end_paragraph()
        yield from self._stray_words()

    def _other_line(self, raw: bytes) -> Iterator[Piece]:
        original = decode(raw).removesuffix("\n")
        line = Line(self.cursor.line, original, row_text(original))
        start = line.text.lstrip()
        if start[:6].lower() == "pzprv3" and re.match(r"(?i)pzprv3[.\d]*\s*(/|$)", start):
            yield from self._end_paragraph()
            yield self._pzprv3()
        elif re.match(LINK, start):
            yield from self._end_prose()
            yield self._lines(len(raw))
        else:
            self.cursor.take(len(raw))
            if self._is_blank(line):
                yield from self._end_paragraph()
            else:
                yield from self._add_to_paragraph(line)

    def _fault(self, line: int, message: str) -> Piece:
        return fault(self._source, line, message)

    def _oversized(self, line: int, cause: str, end: bytes) -> Piece:
        """Refuses a puzzle, and moves on to its `end` unless that is out of reach."""
        if not self.cursor.skip_to(re.compile(end)):
            cause += GAVE_UP
        return self._fault(line, cause)

    # Records, URLs and game IDs, one a line

    def _lines(self, length: int) -> Piece:
        line = self.cursor.line
        data = self.cursor.take(length)
        if not data.endswith(b"\n"):
            return Piece(Kind.LINES, self._source, line, utf8(data) + b"\n")
        if len(data) - 1 > MAX_TEXT and self.cursor.line == line + 1:
            return self._fault(line, TOO_LONG)
        return Piece(Kind.LINES, self._source, line, utf8(data), self.cursor.line - line)

    def _overlong_line(self) -> Iterator[Piece]:
        if any(line.text.strip() and is_all_cells(line.text) for line in self._paragraph):
            yield self._oversized_paragraph(TOO_LONG)
        else:
            yield from self._end_prose()
            yield self._oversized(self.cursor.line, TOO_LONG, rb"\n")

    # JSON that is not one record a line

    def _json(self) -> Iterator[Piece]:
        cursor = self.cursor
        margin = len(cursor.take(cursor.match(re.compile(rb"[^\[{]*"))))
        if self._opens_list_of_records():
            yield from self._list_of_records()
        else:
            yield self._json_value(margin)
        cursor.take(cursor.match(re.compile(rb"[ \t,]*")))

    def _opens_list_of_records(self) -> bool:
        """As against a record, or a grid of nested lists."""
        cursor = self.cursor
        if not cursor.data.startswith(b"[", cursor.at):
            return False
        while not cursor.match(re.compile(rb"\[[^\[\]{]*[\[\]{]")):
            if cursor.waiting > MAX_TEXT or not cursor.fill():
                return False
        return bool(cursor.match(re.compile(rb"\[[^\[\]{]*\{")))

    def _list_of_records(self) -> Iterator[Piece]:
        """Element by element, since the list may be far longer than memory, even on one line."""
        cursor = self.cursor
        gap, other = re.compile(rb"[\s,]*"), re.compile(rb'"(?:[^"\\\n]|\\.){0,999}"|[^\n,\]{]+')
        cursor.take(1)
        margin = 0
        while True:
            line = cursor.line
            start = cursor.skip(gap)
            if start == b"]":
                cursor.take(1)
                return
            if not start:
                yield self._fault(line, f"line {line}: the JSON array is cut short")
                return
            if cursor.line != line:
                margin = cursor.indentation()
            if start in b"{[":
                piece = self._json_value(margin)
                yield piece
                if not piece.data.endswith((b"}", b"]")) and not cursor.skip(gap):
                    return  # the file's being cut short has had its row
                continue
            cursor.peek_line()
            line, element = cursor.line, decode(cursor.take(cursor.match(other)))
            if start == b"#":
                cursor.skip_to(re.compile(rb"\n"))
            elif plain(element).strip():
                yield self._fault(line, f"line {line}: {quoted(element)} is not a puzzle record")

    def _json_value(self, margin: int) -> Piece:
        cursor = self.cursor
        line = cursor.line
        extent = Extent(margin)
        while not extent.feed(cursor.data, cursor.at + extent.length):
            if extent.length > MAX_TEXT:
                return self._oversized_json(extent)
            if not cursor.fill():
                break
        data = cursor.take(extent.length)
        if len(data) > MAX_TEXT:
            return self._fault(line, TOO_LONG)
        return Piece(Kind.JSON, self._source, line, utf8(data))

    def _oversized_json(self, extent: Extent) -> Piece:
        cursor = self.cursor
        line, taken = cursor.line, 0
        while True:
            taken += len(cursor.take(extent.length - taken))
            if taken > MAX_SKIP:
                cursor.abandon()
                return self._fault(line, TOO_LONG + GAVE_UP)
            if not cursor.fill() or extent.feed(cursor.data, cursor.at):
                cursor.take(max(0, extent.length - taken))
                return self._fault(line, TOO_LONG)

    # Grids, and the words around them

    def _is_blank(self, line: Line) -> bool:
        if plain(line.original).strip():
            return False
        if "\t" not in line.text:
            return True
        # Tabs alone are a row of empty cells, unless the rows so far have another separator.
        rows = [row.text for row in self._paragraph if row.text.strip() and is_all_cells(row.text)]
        return bool(rows) and separator_of(rows) != "\t"

    def _add_to_paragraph(self, line: Line) -> Iterator[Piece]:
        paragraph = self._paragraph
        if not line.text and not paragraph:
            self._above.append(line)
            return
        if is_whole_grid(line.text) and any(is_whole_grid(row.text) for row in paragraph):
            # Such grids stand one a line, each under its own comments.
            last = max(index for index, row in enumerate(paragraph) if is_whole_grid(row.text))
            self._paragraph, words = paragraph[: last + 1], paragraph[last + 1 :]
            yield from self._end_paragraph()
            self._paragraph = words
        self._paragraph.append(line)
        self._paragraph_size += len(line.original) + 1
        if self._paragraph_size > MAX_TEXT + 1:
            yield self._oversized_paragraph(TOO_LONG)
        elif len(self._paragraph) > _MAX_PARAGRAPH:
            yield self._oversized_paragraph(TOO_TALL)

    def _oversized_paragraph(self, cause: str) -> Piece:
        lines = self._take_paragraph()
        self._above.clear()
        start = next((line for line in lines if line.text and is_all_cells(line.text)), lines[0])
        return self._skip_paragraph(start.number, cause)

    def _skip_paragraph(self, line: int, cause: str) -> Piece:
        if self.cursor.peek_line().strip(b" ") in (b"", b"\n"):
            return self._fault(line, cause)
        return self._oversized(line, cause, rb"\n(?: *\n|\{)")

    def _take_paragraph(self) -> list[Line]:
        lines, self._paragraph, self._paragraph_size = self._paragraph, [], 0
        return lines

    def _end_paragraph(self) -> Iterator[Piece]:
        if not (lines := self._take_paragraph()):
            return
        start = first_row(lines)
        self._above += lines[:start]
        if start is not None:
            text = "\n".join(line.original for line in lines[start:])
            yield self._titled(Kind.GRID, lines[start].number, text.encode())

    def _titled(self, kind: Kind, line: int, data: bytes) -> Piece:
        titles = tuple(filter(None, (title_of(above.original) for above in self._above)))
        self._above.clear()
        self._after_one_liner = False
        return Piece(kind, self._source, line, data, 1, titles, self._names)

    def _end_prose(self) -> Iterator[Piece]:
        """Settles what stands above a record, URL or game ID, which takes no title."""
        if any(line.text.strip() and is_all_cells(line.text) for line in self._paragraph):
            yield from self._end_paragraph()
        self._after_one_liner = True
        yield from self._stray_words()

    def _stray_words(self) -> Iterator[Piece]:
        lines = [line for line in (*self._above, *self._take_paragraph()) if line.text.strip()]
        self._above.clear()
        # Among puzzles of one line each, every such line is a puzzle lost. Elsewhere it is prose.
        for line in lines if self._after_one_liner else lines[:1]:
            yield self._fault(
                line.number,
                f"line {line.number}: {quoted(line.original.strip())} is not a record, URL, "
                "game ID or grid; start the line with # if it is a comment",
            )

    def _pzprv3(self) -> Piece:
        cursor = self.cursor
        line = cursor.line
        lines = [cursor.take(len(cursor.peek_line()))]
        size = len(lines[0])
        # With slashes for line ends, it is all on one line.
        while lines[0].count(b"/") < 4 and (raw := cursor.peek_line()):
            start = plain(decode(raw[:256])).lstrip()
            if start.startswith(APPENDIX):
                cursor.skip_to(re.compile(rb"(?i)\n(?: *\n|pzprv3)"))
                break
            if not start or start[:6].lower() == "pzprv3" or re.match(rf"\{{|{LINK}", start):
                break
            size += len(raw)
            if size > MAX_TEXT or len(lines) > 2 * _MAX_PARAGRAPH:
                self._above.clear()
                return self._skip_paragraph(line, TOO_LONG if size > MAX_TEXT else TOO_TALL)
            lines.append(cursor.take(len(raw)))
        return self._titled(Kind.PZPRV3, line, utf8(b"".join(lines)))


def _starts_json(raw: bytes) -> bool:
    head = raw[:4096]
    return (b"{" in head or b"[" in head) and bool(
        re.match(_JSON_START, plain(decode(head)).strip())
    )
