"""Reads a store's write-ahead log, of which SQLite silently drops all that follows a bad byte."""

import struct
from pathlib import Path
from typing import NamedTuple

USUAL_PAGE_SIZE = 4096
_HEADER, _FRAME_HEADER = 32, 24
_BIG_ENDIAN = b"\x37\x7f\x06\x83"


class Log(NamedTuple):
    # The last sound, committed content of each page.
    pages: dict[int, bytes]
    # What is left of the frames that were damaged.
    scraps: list[bytes]
    is_damaged: bool


def log_of(path: Path) -> bytes:
    try:
        return Path(f"{path}-wal").read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return b""


def has_damaged_log(path: Path) -> bool:
    try:
        data = log_of(path)
        # A log that another window wrote to while it was being read only seems so.
        return read_log(data).is_damaged and data == log_of(path)
    except OSError:
        return False  # SQLite says so itself, unless the log was just being deleted


def read_log(data: bytes) -> Log:
    """A bad frame is damage only if a commit follows it. At the end it is a write cut short."""
    order = ">" if data.startswith(_BIG_ENDIAN) else "<"
    has_header = any(data[:24]) and _checksum(order, bytes(8), data[:24]) == data[24:_HEADER]
    step = _FRAME_HEADER + (int.from_bytes(data[8:12]) if has_header else USUAL_PAGE_SIZE)
    # It tells this use of the log from earlier ones, whose frames may lie further on.
    salt = data[16:24] if has_header else None
    pages: dict[int, bytes] = {}
    pending: dict[int, bytes] = {}
    bad: list[bytes] = []
    committed_bad, before = 0, data[24:_HEADER]
    for start in range(_HEADER, len(data) - step + 1, step):
        head, page = data[start : start + _FRAME_HEADER], data[start + _FRAME_HEADER : start + step]
        number, commits, own_salt, checksum = struct.unpack(">II8s8s", head)
        is_ours = number and salt in (None, own_salt)
        if is_ours and _checksum(order, before, head[:8] + page) == checksum:
            salt, pending[number] = own_salt, page
            if commits:
                pages |= pending
                pending, committed_bad = {}, len(bad)
        else:
            bad.append(page)
        before = checksum
    return Log(pages, bad[:committed_bad], bool(committed_bad or (pages and not has_header)))


def _checksum(order: str, before: bytes, data: bytes) -> bytes:
    first, second = struct.unpack(">II", before)
    for one, other in struct.iter_unpack(f"{order}II", data[: len(data) & ~7]):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return struct.pack(">II", first, second)
