"""Reads rows straight from the bytes of an SQLite file that SQLite itself gives up on.

SQLite reaches a row only through the pages above it, so one bad byte there hides thousands. The
layout is that of https://sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from .wal import USUAL_PAGE_SIZE, read_log

_MAGIC = b"SQLite format 3\0"
_FILE_HEADER = 100
# A table without rowids is stored as an index, and has rows in its inner pages too.
_INDEX_INNER, _TABLE_INNER, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_REAL = 7
_UNREADABLE = (ValueError, LookupError, struct.error)


class Row(NamedTuple):
    rowid: int | None
    values: tuple[object, ...]


class _Page(NamedTuple):
    rows: list[Row]
    children: list[int]
    is_sound: bool


class FilePages:
    """A database file, with the commits of its write-ahead log laid over it."""

    def __init__(self, data: bytes, log: bytes = b"") -> None:
        stated = _number(data, 16, 2)
        self._size = stated if stated >= 512 and stated.bit_count() == 1 else USUAL_PAGE_SIZE
        self._pages = {
            number: data[start : start + self._size].ljust(self._size, b"\0")
            for number, start in enumerate(range(0, len(data), self._size), 1)
        }
        logged, scraps, _ = read_log(log)
        # No tree leads to a scrap, and any tree may lack what was in one.
        self._has_scraps = bool(scraps)
        logged |= {-number: scrap for number, scrap in enumerate(scraps, 1)}
        self._pages |= {number: page for number, page in logged.items() if len(page) == self._size}
        self._unclaimed = set(self._pages) - self._free()

    def version(self) -> int | None:
        """SQLite's `user_version`, unless the file's header is lost."""
        header = self._pages.get(1, b"")
        return _number(header, 60) if header.startswith(_MAGIC) else None

    def tree(self, root: int) -> tuple[list[Row], bool]:
        """The rows that can be reached from a root page, and whether that is all of them."""
        rows, is_whole, waiting = [], not self._has_scraps, [root]
        while waiting:
            number = waiting.pop()
            page = self._read(number) if number in self._unclaimed else _Page([], [], False)
            if page.is_sound:
                self._unclaimed.remove(number)
                rows += page.rows
                waiting += page.children
            is_whole &= page.is_sound
        return rows, is_whole

    def strays(self) -> Iterator[Row]:
        """The rows of the pages that no tree has claimed, the least likely to be stale first."""
        unsound = []
        for number in sorted(self._unclaimed):
            page = self._read(number)
            yield from page.rows
            if not page.is_sound:
                unsound.append(number)
        for number in unsound:
            if number in self._unclaimed:  # or it has turned out to be the rest of a long row
                yield from self._carve(self._pages[number])

    def _free(self) -> set[int]:
        """Pages that hold only what was deleted; none if their list does not add up."""
        header = self._pages.get(1, b"")
        free: set[int] = set()
        trunk = _number(header, 32)
        while trunk in self._pages and trunk not in free:
            page = self._pages[trunk]
            count = min(_number(page, 4), self._size // 4)
            free |= {trunk, *(_number(page, 8 + 4 * index) for index in range(count))}
            trunk = _number(page, 0)
        return free if len(free) == _number(header, 36) else set()

    def _read(self, number: int) -> _Page:
        """A page is sound when its cells and its gaps account for every byte."""
        page = self._pages[number]
        top = _FILE_HEADER if number == 1 else 0
        kind = page[top]
        if kind not in (_INDEX_INNER, _TABLE_INNER, _INDEX_LEAF, _TABLE_LEAF):
            return _Page([], [], False)
        is_inner = kind in (_INDEX_INNER, _TABLE_INNER)
        rows, children = [], [_number(page, top + 8)] if is_inner else []
        pointers = top + (12 if is_inner else 8)
        used = _number(page, top + 5, 2) + page[top + 7]
        for index in range(min(_number(page, top + 3, 2), self._size // 2)):
            start = at = _number(page, pointers + 2 * index, 2)
            with suppress(*_UNREADABLE):
                if is_inner:
                    children.append(_number(page, at))
                    at += 4
                if kind == _TABLE_INNER:
                    _, at = _varint(page, at)
                else:
                    row, at = self._cell(page, at, has_rowid=kind == _TABLE_LEAF)
                    rows.append(row)
                used += at - start
        before, gap = 0, _number(page, top + 1, 2)
        while gap > before:
            used += _number(page, gap + 2, 2)
            before, gap = gap, _number(page, gap, 2)
        return _Page(rows, children, used == self._size)

    def _carve(self, page: bytes) -> Iterator[Row]:
        """Tries every place as the start of a cell, as the page's own list cannot be trusted."""
        for at in range(self._size):
            for has_rowid in (True, False) if page[at] else ():
                with suppress(*_UNREADABLE):
                    yield self._cell(page, at, has_rowid=has_rowid)[0]

    def _cell(self, page: bytes, at: int, *, has_rowid: bool) -> tuple[Row, int]:
        """The row that starts at a place, and where its cell ends."""
        length, at = _varint(page, at)
        rowid = None
        if has_rowid:
            rowid, at = _varint(page, at)
        most = self._size - 35 if has_rowid else (self._size - 12) * 64 // 255 - 23
        least = (self._size - 12) * 32 // 255 - 23
        if length <= most:
            return Row(rowid, _values(page[at : at + length], length)), at + length
        # A long row goes on in a chain of pages, each of which begins with the next one's number.
        here = least + (length - least) % (self._size - 4)
        here = here if here <= most else least
        parts, following = {0: page[at : at + here]}, _number(page, at + here)
        for _ in range(here, length, self._size - 4):
            if following in parts:
                raise ValueError(following)
            parts[following] = self._pages[following][4:]
            following = _number(self._pages[following], 0)
        row = Row(rowid, _values(b"".join(parts.values())[:length], length))
        self._unclaimed.difference_update(parts)
        return row, at + here + 4


def _values(record: bytes, length: int) -> tuple[object, ...]:
    at, start = _varint(record, 0)
    columns, size = _columns(record[start : min(at, 128)])
    if not len(record) == length == at + size:
        raise ValueError(length)
    values: list[object] = []
    for kind, width in columns:
        data = record[at : at + width]
        at += width
        if kind >= 12:
            values.append(data.decode() if kind % 2 else data)
        elif kind == _REAL:
            values += struct.unpack(">d", data)
        else:
            values.append(int.from_bytes(data, signed=True) if width else _CONSTANTS[kind])
    return tuple(values)


@lru_cache(maxsize=4096)
def _columns(header: bytes) -> tuple[list[tuple[int, int]], int]:
    """Each value's serial type and width, and the sum of the widths."""
    columns, at = [], 0
    while at < len(header):
        kind, at = _varint(header, at)
        width = (kind - 12) // 2 if kind >= 12 else 8 if kind == _REAL else 0
        columns.append((kind, _INTEGER_SIZES.get(kind, width)))
    return columns, sum(width for _, width in columns)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place in range(at, at + 8):  # no number in a store needs the ninth byte
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    raise ValueError(at)


def _number(data: bytes, at: int, width: int = 4) -> int:
    return int.from_bytes(data[at : at + width])
