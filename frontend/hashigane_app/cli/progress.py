"""A progress bar on standard error, when that is a terminal."""

from __future__ import annotations

import os
import sys
import threading
import time
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, ClassVar, Self

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

# A run shorter than one tick shows no bar, and never pays for importing tqdm.
_TICK_SECONDS = 0.2
_LAYOUT = "{percentage:3.0f}%|{bar}| {n:,}{unit}, {rate_noinv_fmt}, {remaining} left"
_LAYOUT_WITHOUT_TOTAL = "{n:,}{unit}, {rate_noinv_fmt}, {elapsed} so far"


class _Line:
    """The terminal's last line, which the bar shares with all other output."""

    lock: ClassVar = threading.RLock()
    text: ClassVar = ""

    @classmethod
    def show(cls, text: str) -> None:
        with cls.lock, suppress(OSError):
            if text or cls.text:
                sys.stderr.write(f"\r{text:<{len(cls.text)}}\r")
                sys.stderr.flush()
            cls.text = text


@contextmanager
def bar_hidden() -> Iterator[None]:
    """Takes the bar off the terminal while something else is written. The next tick redraws it."""
    with _Line.lock:
        _Line.show("")
        yield


class Progress:
    """The bar is drawn by a thread of its own, so it keeps time through a slow puzzle."""

    def __init__(self, total: int | Callable[[], int | None] | None = None) -> None:
        """A total that is a function is asked for its latest estimate at each tick."""
        self._total = total
        self._done = 0
        self._finished = threading.Event()

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            threading.Thread(target=self._tick, args=(time.monotonic(),), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        _Line.show("")

    def advance(self, count: int = 1) -> None:
        self._done += count

    def _tick(self, start: float) -> None:
        while not self._finished.wait(_TICK_SECONDS):
            text = self._meter(time.monotonic() - start)
            with _Line.lock:
                if not self._finished.is_set():
                    _Line.show(text)

    def _meter(self, elapsed: float) -> str:
        from tqdm import tqdm

        columns = 0
        with suppress(OSError):
            columns = os.get_terminal_size(sys.stderr.fileno()).columns
        total = self._total() if callable(self._total) else self._total
        return tqdm.format_meter(
            self._done,
            max(total, self._done) if total else 0,
            elapsed,
            ncols=min(columns or 80, 100) - 1,
            ascii=not sys.stderr.encoding.lower().startswith("utf"),
            unit=" puzzles",
            unit_scale=True,
            bar_format=_LAYOUT if total else _LAYOUT_WITHOUT_TOTAL,
        ).replace(" puzzles/s", "/s")
