"""What a session needs from outside: somewhere to save, and somewhere to think."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from hashigane import HashiganeError, Puzzle
from hashigane._core import Budget

from .attempt import Attempt
from .events import Event
from .genre import GenrePlay

T = TypeVar("T")


class Journal(Protocol):
    """Keeps the attempts at one puzzle."""

    def open(self) -> Attempt:
        """The unfinished attempt if there is one, else a new one."""

    def write(self, attempt: Attempt, events: Sequence[Event]) -> None:
        """Saves the open attempt's clock and the events just applied to it, all or nothing."""

    def close(self) -> None: ...


class Cancellable(Protocol):
    def cancel(self) -> None:
        """Stops the work. Its callbacks are never called after this."""


class JobRunner(Protocol):
    """Runs the engine's work, and calls back on the session's thread."""

    def start(
        self,
        work: Callable[[Budget], T],
        done: Callable[[T], None],
        failed: Callable[[str], None],
        timeout: float | None = None,
    ) -> Cancellable | None: ...


class NoJournal:
    """Saves nothing: for a demonstration or a play-test."""

    def __init__(self, puzzle: Puzzle, genre: GenrePlay) -> None:
        self._puzzle, self._genre = puzzle, genre
        self._solved = False

    def open(self) -> Attempt:
        return Attempt(self._puzzle, self._genre, practice=self._solved)

    def write(self, attempt: Attempt, events: Sequence[Event]) -> None:
        self._solved |= attempt.finished

    def close(self) -> None:
        pass


class InlineRunner:
    """Does the work there and then: for a board known to be small."""

    def start(
        self,
        work: Callable[[Budget], T],
        done: Callable[[T], None],
        failed: Callable[[str], None],
        timeout: float | None = None,
    ) -> None:
        try:
            result = work(Budget(timeout))
        except HashiganeError as error:
            failed(str(error))
        else:
            done(result)
