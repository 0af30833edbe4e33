"""Cuts a text of any length into pieces, recognising each format by its content."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from ..fast.plain_grid import plain_grids
from ..fast.plain_link import plain_links
from ..limits import MAX_TEXT, TOO_LONG, TOO_TALL
from ..pieces import Fields, Kind, Piece, fault, one_by_one
from ..programs.links import LINK, is_link
from ..programs.pzprv3 import APPENDIX, metadata
from ..sources.encoding import decode, plain, utf8
from ..text.cells import is_all_cells, row_text
from .cursor import Cursor
from .json_pieces import json_pieces, starts_json
from .json_scan import record_lines
from .paragraphs import MAX_LINES, Line, Paragraphs

if TYPE_CHECKING:
    from .blocks import Blocks
    from .listings import Listing

# Only plain ASCII lines that can be nothing else. Any other is looked at by itself.
_LINK_LINES = (
    rb"(?:(?=[ \t]*+[!-'*+\-.-:<-{}~]++ *+\n)[ \t]*(?![{\[`]|(?i:pzprv)|sep=)"
    + LINK.encode()
    + rb".*\n)+"
)
_BLANK_LINES = re.compile(rb"[ \n]*\n")
_APPENDIX_END = rb"(?i)\n(?:[ \x80-\xff]*\n|pzprv3|http)"
_INFO = re.compile(rb"\s{0,99}info:")
_LONGEST_INFO = 1 << 14
_LONGEST_MARGIN = 1 << 16


def split(blocks: Iterator[bytes], source: str, names: tuple[str, ...] = ()) -> Iterator[Piece]:
    """The pieces of one file. A bad puzzle takes the place of a good one, and no more."""
    piece = None
    splitter = _Splitter(Cursor(blocks, source), names)
    for piece in splitter.pieces():
        remark = splitter.paragraphs.remark
        if remark and remark.number < piece.line:
            yield from _under_remark(piece, remark.original)
        else:
            yield piece
    if piece is None:
        yield fault(source, 1, "there is no puzzle in this input")


def _under_remark(piece: Piece, remark: str) -> Iterator[Piece]:
    for each in one_by_one(piece):
        yield each._replace(remarks=(*each.remarks, remark))


class _Splitter:
    def __init__(self, cursor: Cursor, names: tuple[str, ...]) -> None:
        self._cursor = cursor
        self._names = names
        self.paragraphs = Paragraphs(cursor, names)
        self._after_pzprv3 = False

    # A batch of records needs neither of these two, nor the time that importing them takes.
    @cached_property
    def _blocks(self) -> Blocks:
        from .blocks import Blocks

        return Blocks(self._cursor, self.paragraphs)

    @cached_property
    def _listing(self) -> Listing:
        from .listings import Listing

        return Listing(self._cursor, self.paragraphs)

    def pieces(self) -> Iterator[Piece]:
        cursor, paragraphs = self._cursor, self.paragraphs
        while raw := cursor.peek_line():
            overlong = len(raw) - raw.endswith(b"\n") > MAX_TEXT
            length, records = record_lines(cursor.data, cursor.at)
            if records and not overlong:
                # A large batch takes this branch alone, once for each block.
                yield from paragraphs.interrupt()
                yield self._lines(length, records)
            elif overlong:
                yield from self._json() if starts_json(raw) else paragraphs.add_overlong_line()
            elif length := cursor.match(_BLANK_LINES):
                yield from self._blank_lines(length)
            elif grids := self._plain_grids():
                yield grids
            else:
                yield from self._at_line(_line(cursor, raw), raw)
        yield from paragraphs.finish()

    def _plain_grids(self) -> Piece | None:
        """A run of them, where nothing above can bear on the first."""
        cursor, paragraphs = self._cursor, self.paragraphs
        if paragraphs.has_begun or paragraphs.remark or paragraphs.waiting():
            return None
        if cursor.line <= paragraphs.joined_until:
            return None
        if "_listing" in vars(self) and cursor.line == paragraphs.last_one_liner + 1:
            return None  # it may be the rest of a sheet of links
        length, lines, count = plain_grids(cursor.data, cursor.at)
        if not count:
            return None
        paragraphs.among_one_liners = self._after_pzprv3 = False
        line, data = cursor.line, utf8(cursor.take(length, lines))
        return Piece(Kind.GRIDS, cursor.source, line, data, count, names=self._names)

    def _blank_lines(self, length: int) -> Iterator[Piece]:
        cursor = self._cursor
        ends_grid = self.paragraphs.has_begun
        if ends_grid and self.paragraphs.goes_on_after(cursor.peek(length).count(b"\n")):
            return
        yield from self.paragraphs.end()
        blank = cursor.peek(length)
        if blank.endswith(b"  \n") and length < _LONGEST_MARGIN:
            # Those after the last empty one may be the first rows of a grid.
            before = (b"\n" + blank).rfind(b"\n\n") + 1
            length -= len(cursor.take(before))
            if (before or not ends_grid) and (canvas := self._blocks.canvas()):
                yield from canvas
                return
        cursor.take(length)

    def _at_line(self, line: Line, raw: bytes) -> Iterator[Piece]:
        cursor, paragraphs = self._cursor, self.paragraphs
        after_pzprv3 = self._after_pzprv3
        self._after_pzprv3 = after_pzprv3 and not line.text.strip()
        if paragraphs.has_rows and is_all_cells(line.text):
            if line.text and not line.text.strip(" ") and paragraphs.goes_on_after(1):
                return  # a blank line of wide spaces
            cursor.take(len(raw))
            yield from paragraphs.add(line)
        elif after_pzprv3 and line.text.lstrip().startswith(APPENDIX):
            self._after_pzprv3 = True
            if not cursor.skip_to(_APPENDIX_END, MAX_TEXT):
                yield cursor.give_up(line.number, TOO_LONG)
        elif _starts_pzprv3(line.text):
            yield from paragraphs.end()
            yield from _pzprv3(cursor, paragraphs)
            self._after_pzprv3 = True
        elif is_link(line.text):
            yield from self._links(raw)
        elif raw.lstrip().startswith(b"{") and starts_json(raw):
            yield from self._json()
        elif other := self._other_format(line, raw):
            yield from other
        elif _starts_link(line.text):
            yield from self._links(raw)
        else:
            cursor.take(len(raw))
            yield from paragraphs.add(line)

    def _other_format(self, line: Line, raw: bytes) -> Iterator[Piece] | None:
        is_json = starts_json(raw)
        text = plain(line.original)
        if not self.paragraphs.has_begun and (block := self._blocks.at_cursor(text)):
            return block
        return self._json() if is_json else self._listing.at_cursor(line)

    def _json(self) -> Iterator[Piece]:
        yield from self.paragraphs.interrupt()
        yield from json_pieces(self._cursor, self._names)
        self.paragraphs.last_one_liner = self._cursor.line

    def _links(self, raw: bytes) -> Iterator[Piece]:
        line = self._cursor.line
        if self.paragraphs.waiting() or "_listing" in vars(self):
            yield from self._listing.titled_link(len(raw))
        if self._cursor.line == line:
            yield from self.paragraphs.interrupt()
            length, count = plain_links(self._cursor.data, self._cursor.at)
            if count:
                yield self._lines(length, count)
            else:
                yield self._lines(self._cursor.match(re.compile(_LINK_LINES)) or len(raw))

    def _lines(self, length: int, count: int | None = None) -> Piece:
        cursor = self._cursor
        line = cursor.line
        data = utf8(cursor.take(length, count))
        self.paragraphs.last_one_liner = cursor.line - 1
        return Piece(Kind.LINES, cursor.source, line, data, cursor.line - line)


def _line(cursor: Cursor, raw: bytes) -> Line:
    original = decode(raw).removesuffix("\n")
    return Line(cursor.line, original, row_text(original))


def _starts_link(text: str) -> bool:
    return any(mark in text for mark in ":/#%") and bool(re.match(LINK, text.lstrip()))


def _starts_pzprv3(text: str) -> bool:
    return text.lstrip()[:64].partition("/")[0].rstrip().rstrip(".0123456789").lower() == "pzprv"


def _pzprv3(cursor: Cursor, paragraphs: Paragraphs) -> Iterator[Piece]:
    """From its first line to a blank one, or to the start of another puzzle."""
    lines: list[Line] = []
    fields: Fields = ()
    size = 0
    while raw := cursor.peek_line():
        line = _line(cursor, raw)
        if line.text.lstrip().startswith(APPENDIX):
            fields = _metadata(cursor)
            if not cursor.skip_to(_APPENDIX_END, MAX_TEXT):
                yield cursor.give_up(lines[0].number, TOO_LONG)
                return
            break
        if lines and _ends_pzprv3(lines, line, cursor):
            fields = _metadata(cursor)
            break
        size += len(raw)
        if size > MAX_TEXT or len(lines) > MAX_LINES:
            cause = TOO_LONG if size > MAX_TEXT else TOO_TALL
            yield paragraphs.refuse((lines or [line])[0].number, cause)
            return
        lines.append(line)
        cursor.take(len(raw))
        if lines[0].text.count("/") >= 4:
            break  # with slashes for line ends, it is all on one line
    end = max(index for index, line in enumerate(lines, 1) if line.text)
    text = "\n".join(line.original for line in lines[:end])
    yield paragraphs.titled(Kind.PZPRV3, lines[0].number, text.encode())._replace(fields=fields)
    for comment in lines[end:]:
        yield from paragraphs.add(comment)


def _metadata(cursor: Cursor) -> Fields:
    """From what has arrived, so that a slow pipe is not waited on."""
    length = cursor.match(_INFO)
    start = cursor.at + length
    return metadata(decode(cursor.data[start : start + _LONGEST_INFO])) if length else ()


def _ends_pzprv3(lines: list[Line], line: Line, cursor: Cursor) -> bool:
    if plain(line.original).strip():
        start = line.text.lstrip()
        return _starts_pzprv3(start) or _starts_link(start) or start.startswith(("{", "["))
    # A single column has no horizontal neighbours, so its answer begins with an empty line a row.
    header = [row.text.strip() for row in lines if row.text]
    height = len(header) - 4
    if header[2:4] != [str(height), "1"] or height < 2:
        return True
    due = height - (line.number - 1 - max(row.number for row in lines if row.text))
    return due < 1 or not re.match(rb"\n{%d}(?:-1|[012]) *(?:\n|$)" % due, cursor.peek(due + 4))
