"""Cancellable work off the window's thread."""

from __future__ import annotations

import traceback
from dataclasses import dataclass, field
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, TypeVar

from hashigane import HashiganeError
from hashigane._core import Budget, Cancel

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane import Puzzle
    from hashigane._make import PuzzleRequest

T = TypeVar("T")

_CLOSING_SECONDS = 1.0


@dataclass(frozen=True, eq=False)
class Job:
    flag: Cancel = field(default_factory=Cancel)

    def cancel(self) -> None:
        """Stops the work. Its callbacks are never called after this."""
        self.flag.set()


class Jobs:
    """Each job has a thread of its own, so a slow one never holds up another.

    `wake` is called from that thread when a result is waiting. The callbacks run only in `poll`.
    """

    def __init__(self, wake: Callable[[], None] = lambda: None) -> None:
        self._wake = wake
        self._threads: dict[Job, Thread] = {}
        self._ended: SimpleQueue[tuple[Job, Callable[[], None]]] = SimpleQueue()

    def start(
        self,
        work: Callable[[Budget], T],
        done: Callable[[T], None],
        failed: Callable[[str], None] | None = None,
        timeout: float | None = None,
    ) -> Job:
        job = Job()
        budget = Budget(timeout, job.flag)

        def run() -> None:
            callback: Callable[[], None]
            try:
                callback = partial(done, work(budget))
            except Exception as error:
                callback = partial(failed or (lambda _: None), _describe(error))
            self._ended.put((job, callback))
            if not job.flag.is_set():
                self._wake()

        self._threads[job] = Thread(target=run, name="job", daemon=True)
        self._threads[job].start()
        return job

    def generate(
        self, request: PuzzleRequest, done: Callable[[Puzzle], None], failed: Callable[[str], None]
    ) -> Job:
        return self.start(partial(_generate, request), done, failed)

    def poll(self) -> None:
        while not self._ended.empty():
            job, callback = self._ended.get()
            del self._threads[job]
            if not job.flag.is_set():
                callback()

    def close(self) -> None:
        for job in self._threads:
            job.cancel()
        for thread in self._threads.values():
            thread.join(_CLOSING_SECONDS)


def _generate(request: PuzzleRequest, budget: Budget) -> Puzzle:
    from hashigane._make import make_puzzle

    return make_puzzle(request, budget)


def _describe(error: Exception) -> str:
    if isinstance(error, HashiganeError):
        return str(error)
    if isinstance(error, MemoryError):
        return "there is not enough memory"
    # A fault of ours: the game goes on, and the terminal gets what a report would need.
    traceback.print_exception(error)
    return f"an internal error occurred ({type(error).__name__})"
