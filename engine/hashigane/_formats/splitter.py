"""Cuts a text of any length into pieces, recognising each format by its content."""

import re
from collections.abc import Iterator

from .cells import row_text
from .cursor import Cursor
from .encoding import decode, plain, utf8
from .json_pieces import json_pieces, starts_json
from .json_scan import record_lines
from .limits import MAX_TEXT, TOO_LONG, TOO_TALL
from .links import LINK
from .paragraphs import MAX_LINES, Line, Paragraphs
from .pieces import Kind, Piece, fault
from .pzprv3 import APPENDIX

# Only plain ASCII lines that can be nothing else. Any other is looked at by itself.
_LINK_LINES = rb"(?:(?=[ -~\t]*+\n)[ \t]*(?![{\[`]|(?i:pzprv)|sep=)" + LINK.encode() + rb".*\n)+"
_BLANK_LINES = re.compile(rb"[ \n]*\n")


def split(blocks: Iterator[bytes], source: str, names: tuple[str, ...] = ()) -> Iterator[Piece]:
    """The pieces of one file. A bad puzzle takes the place of a good one, and no more."""
    piece = None
    cursor = Cursor(blocks, source)
    for piece in _pieces(cursor, Paragraphs(cursor, names)):
        yield piece
    if piece is None:
        yield fault(source, 1, "there is no puzzle in this input")


def _pieces(cursor: Cursor, paragraphs: Paragraphs) -> Iterator[Piece]:
    while raw := cursor.peek_line():
        overlong = len(raw) - raw.endswith(b"\n") > MAX_TEXT
        length, records = record_lines(cursor.data, cursor.at)
        if records and not overlong:
            # A large batch takes this branch alone, once for each block.
            yield from paragraphs.interrupt()
            yield _lines(cursor, length, records)
        elif starts_json(raw):
            yield from paragraphs.interrupt()
            yield from json_pieces(cursor)
        elif overlong:
            yield from paragraphs.add_overlong_line()
        elif length := cursor.match(_BLANK_LINES):
            yield from paragraphs.end()
            cursor.take(length)
        else:
            line = _line(cursor, raw)
            if _starts_pzprv3(line.text):
                yield from paragraphs.end()
                yield from _pzprv3(cursor, paragraphs)
            elif _starts_link(line.text):
                yield from paragraphs.interrupt()
                yield _lines(cursor, cursor.match(re.compile(_LINK_LINES)) or len(raw))
            else:
                cursor.take(len(raw))
                yield from paragraphs.add(line)
    yield from paragraphs.finish()


def _line(cursor: Cursor, raw: bytes) -> Line:
    original = decode(raw).removesuffix("\n")
    return Line(cursor.line, original, row_text(original))


def _starts_link(text: str) -> bool:
    # The pattern takes a millisecond to compile, which most inputs can be spared.
    return any(mark in text for mark in ":/#%") and bool(re.match(LINK, text.lstrip()))


def _starts_pzprv3(text: str) -> bool:
    return text.lstrip()[:64].partition("/")[0].rstrip().rstrip(".0123456789").lower() == "pzprv"


def _lines(cursor: Cursor, length: int, count: int | None = None) -> Piece:
    line = cursor.line
    data = utf8(cursor.take(length, count))
    return Piece(Kind.LINES, cursor.source, line, data, cursor.line - line)


def _pzprv3(cursor: Cursor, paragraphs: Paragraphs) -> Iterator[Piece]:
    """From its first line to a blank one, or to the start of another puzzle."""
    lines: list[Line] = []
    size = 0
    while raw := cursor.peek_line():
        line = _line(cursor, raw)
        if line.text.lstrip().startswith(APPENDIX):
            if not cursor.skip_to(rb"(?i)\n(?: *\n|pzprv3)", MAX_TEXT):
                yield cursor.give_up(lines[0].number, TOO_LONG)
                return
            break
        if lines and _ends_pzprv3(lines, line, cursor):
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
    yield paragraphs.titled(Kind.PZPRV3, lines[0].number, text.encode())
    for comment in lines[end:]:
        yield from paragraphs.add(comment)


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
