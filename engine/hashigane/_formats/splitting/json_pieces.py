"""Cuts out JSON that is not one record a line: pretty-printed, in an array, or damaged."""

import json
import re
from collections.abc import Iterator

from ..limits import MAX_SKIP, MAX_TEXT, TOO_LONG, quoted
from ..pieces import Kind, Piece, fault
from ..sources.encoding import decode, plain, utf8
from ..structured.records import MORE_FOLLOWS
from .cursor import Cursor
from .json_scan import Extent, has_grid_key

# Strict enough to leave a title such as "[1] Harbour" alone.
_START = r'\{\s*(?:["\'}]|\w+\s*:|$)|\[\s*(?:[\[\]{"]|$|[-\w.]+\s*,.*\{)'
# Outside a string, what is not ASCII is a wide space or a byte-order mark.
_SPACES = rb" \t\x1a\x80-\xff"
_LONGEST_ISLAND = 500


def starts_json(line: bytes) -> bool:
    head = line[:4096]
    return (b"{" in head or b"[" in head) and bool(re.match(_START, plain(decode(head)).strip()))


def json_pieces(cursor: Cursor, names: tuple[str, ...]) -> Iterator[Piece]:
    """The puzzles in the JSON that starts on the cursor's line."""
    for piece in _values(cursor):
        if piece.kind is not Kind.JSON or (
            has_grid_key(piece.data) and len(piece.data) <= MAX_TEXT
        ):
            yield piece
        else:
            from .wrappers import unwrapped

            yield from unwrapped(piece._replace(names=names))


def _values(cursor: Cursor) -> Iterator[Piece]:
    """The value that starts on the cursor's line, and any that start where one ends."""
    cursor.take(cursor.span(rb"[^\[{]*"))
    while True:
        if _opens_list_of_records(cursor) and not _opens_list_of_islands(cursor):
            yield from _elements(cursor)
            return
        piece = _value(cursor)
        cursor.take(cursor.span(rb"[%s,]*" % _SPACES))
        following = cursor.peek(1)
        goes_on = following == b"{" or _opens_list_of_records(cursor)
        if piece.kind is Kind.JSON and not goes_on and following not in b"#\n":
            # What trails a value is a fault of that value, not a puzzle of its own.
            piece = cursor.refuse(piece.line, f"line {cursor.line}: {MORE_FOLLOWS}", rb"\n")
        yield piece
        if not goes_on:
            return


def _opens_list_of_records(cursor: Cursor) -> bool:
    """As against a record, or a grid of nested lists."""
    if cursor.peek(1) != b"[":
        return False
    opening = re.compile(rb"\[[^\[\]{]*[\[\]{]")
    while not (length := cursor.match(opening)):
        if cursor.waiting > MAX_TEXT or not cursor.fill():
            return False
    return cursor.peek(length).endswith(b"{")


def _opens_list_of_islands(cursor: Cursor) -> bool:
    start, extent = cursor.span(rb"[^{]*"), Extent()
    while not extent.feed(cursor.data, cursor.at + start + extent.length):
        if extent.length > _LONGEST_ISLAND or not cursor.fill():
            return False
    first = cursor.peek(start + extent.length)[start:]
    if len(first) > _LONGEST_ISLAND or has_grid_key(first):
        return False
    from ..structured.shapes import Shape, shape_of

    try:
        return shape_of([json.loads(plain(decode(first)))]) is Shape.ISLANDS
    except ValueError:
        return False


def _elements(cursor: Cursor) -> Iterator[Piece]:
    """One by one, since a list may be far larger than memory, even on a single line."""
    cursor.take(1)
    damaged = False
    comma = b","  # the first element needs none
    while True:
        line = cursor.line
        length = cursor.span(rb"[%s,\n]*" % _SPACES)
        if length > MAX_TEXT:
            yield cursor.give_up(line, TOO_LONG)
            return
        ahead = cursor.peek(length + 1)
        gap, start = ahead[:length], ahead[length:]
        if start != b"]" and _leaves_list(comma + gap, start):
            # The line that follows keeps its indentation, which may be cells.
            cursor.take(gap.rfind(b"\n") + 1 if start else length)
            if not damaged:  # or else a row has said so already
                yield fault(cursor.source, line, f"line {line}: the JSON array is cut short")
            return
        cursor.take(length)
        if start == b"]":
            cursor.take(1)
            cursor.take(cursor.span(rb"[%s,]*" % _SPACES))
            if not _opens_list_of_records(cursor):
                return
            cursor.take(1)
        elif start == b"#":
            cursor.take(cursor.span(rb"[^\n]*"))
        else:
            piece = _value(cursor) if start in b"{[" else _other_element(cursor)
            comma = b""
            damaged = damaged or not Extent().feed(piece.data, 0)
            yield piece


def _leaves_list(gap: bytes, start: bytes) -> bool:
    """Whether what comes after this gap is no element, although no bracket has closed the list."""
    if not start:
        return True
    return start not in b"{#" and gap.count(b"\n") > (b"," in gap)


def _other_element(cursor: Cursor) -> Piece:
    line = cursor.line
    element = cursor.take(cursor.span(rb"[^\n,\]{]*"))
    if len(element) > MAX_TEXT:
        return cursor.refuse(line, TOO_LONG, rb"[\n,\]{]")
    shown = quoted(decode(element[:200]))
    return fault(cursor.source, line, f"line {line}: {shown} is not a puzzle record")


def _value(cursor: Cursor) -> Piece:
    line = cursor.line
    indentation = re.match(rb"[%s]*" % _SPACES, cursor.before())
    extent = Extent(indentation.end() if indentation else 0)
    # Past the limit of one puzzle, it may still wrap many.
    while not extent.feed(cursor.data, cursor.at + extent.length):
        if extent.length > MAX_SKIP:
            return cursor.give_up(line, TOO_LONG)
        if not cursor.fill(extent.length // 2 if extent.length > MAX_TEXT else 0):
            break
    return Piece(Kind.JSON, cursor.source, line, utf8(cursor.take(extent.length)))
