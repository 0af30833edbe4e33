"""Standard output: whole rows, at once, in an encoding that it can take."""

from __future__ import annotations

import os
import select
import signal
import stat
import sys
import threading
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from hashigane import HashiganeError
from hashigane._batch import CsvStyle, JsonStyle
from hashigane_app.system import is_closed_pipe

from .exits import INTERRUPTED
from .progress import bar_hidden

if TYPE_CHECKING:
    from argparse import Namespace
    from collections.abc import Callable, Iterator, Mapping, Sequence

# A pipe takes this many bytes whole or not at all.
_ATOMIC = getattr(select, "PIPE_BUF", 4096)
_SECONDS_TO_FINISH_A_ROW = 0.5


class OutputError(HashiganeError):
    """Standard output took no more, as when the disk is full."""


def machine_style(args: Namespace, fields: Sequence[str]) -> JsonStyle | CsvStyle | None:
    """The style that the flags ask for; None when the rows are for people."""
    if args.json:
        return JsonStyle(fields)
    return CsvStyle(fields) if args.csv else None


class RowWriter:
    """Writes each row as --json or --csv ask, or else the text that stands for it."""

    def __init__(self, args: Namespace, fields: Sequence[str]) -> None:
        self._style = machine_style(args, fields)
        if self._style:
            write_data(self._style.header.encode())

    def write(self, row: Mapping[str, object], text: str | Callable[[], str] = "") -> None:
        if self._style:
            write_data(self._style.row(row).encode())
        else:
            write(text if isinstance(text, str) else text())


def write(text: str) -> None:
    """Text for people, in the stream's own encoding, ending in a line end."""
    if text and not text.endswith("\n"):
        text += "\n"
    write_bytes(text.encode(sys.stdout.encoding, "backslashreplace"))


def write_data(utf8: bytes) -> None:
    """Rows for programs. They stay UTF-8 in any locale, except on a terminal."""
    if sys.stdout.isatty():
        write(utf8.decode())
    else:
        write_bytes(utf8)


def write_bytes(data: bytes) -> None:
    """Writes past Python's buffers, so that Ctrl-C leaves neither half a row nor one held back."""
    try:
        with bar_hidden() if sys.stdout.isatty() else nullcontext():
            sys.stdout.flush()
            for rows in _whole_rows(data) if len(data) > _ATOMIC and _may_block() else [data]:
                with _interrupt_delayed() if len(rows) > _ATOMIC else nullcontext():
                    _write_all(rows)
    except OSError as error:
        if is_closed_pipe(error):
            raise BrokenPipeError from None
        raise OutputError(f"cannot write the output: {error.strerror or error}") from None


def _may_block() -> bool:
    try:
        return not stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)
    except OSError:
        return False


def _whole_rows(data: bytes) -> Iterator[bytes]:
    start = 0
    while start < len(data):
        last_break = data.rfind(b"\n", start, start + _ATOMIC)
        end = (last_break if last_break >= 0 else data.find(b"\n", start)) + 1 or len(data)
        yield data[start:end]
        start = end


def _write_all(data: bytes) -> None:
    stream = getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
    rest = memoryview(data)
    while rest:
        written = stream.write(rest)
        if written is None:  # whoever started us left the stream non-blocking
            select.select([], [stream], [])
        rest = rest[written or 0 :]


@contextmanager
def _interrupt_delayed() -> Iterator[None]:
    """Holds Ctrl-C back until the block ends, unless a reader that has stalled keeps it waiting."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    if not in_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    deadlines = []

    def delay(*_: object) -> None:
        deadlines.append(threading.Timer(_SECONDS_TO_FINISH_A_ROW, os._exit, [INTERRUPTED]))
        deadlines[-1].start()

    signal.signal(signal.SIGINT, delay)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for deadline in deadlines:
            deadline.cancel()
        if deadlines:
            raise KeyboardInterrupt
