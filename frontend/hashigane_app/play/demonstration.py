"""Plays a scripted game through a real session, on a clock of its own that can stop and skip."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, dist
from typing import NamedTuple

from hashigane import Puzzle
from hashigane._core import Rows

from .genre import GenrePlay
from .intents import Command, PointerDown, PointerMove, PointerUp
from .layout import Point
from .session import Session

_TICK = 1 / 60
_LETTERS_A_SECOND = 22
_CELLS_A_SECOND = 3.2
_CLICK_SECONDS = 0.12
_REST_SECONDS = 0.35


@dataclass(frozen=True)
class Stroke:
    """The pointer goes to the first place, and with its button down through the others."""

    # Rows and columns, where whole numbers are the middles of cells.
    places: tuple[tuple[float, float], ...]
    # How long the button stays down at the last place; None for only pointing there.
    held: float | None = _CLICK_SECONDS


def point_at(row: float, column: float) -> Stroke:
    return Stroke(((row, column),), held=None)


def click(row: float, column: float, held: float = _CLICK_SECONDS) -> Stroke:
    return Stroke(((row, column),), held)


def drag(*places: tuple[float, float]) -> Stroke:
    return Stroke(places)


class Segment(NamedTuple):
    caption: str
    acts: tuple[Stroke | Command, ...] = ()


class Script(NamedTuple):
    grid: Rows
    segments: tuple[Segment, ...]


class Demonstration:
    def __init__(self, name: str, genre: GenrePlay, script: Script) -> None:
        self._script = script
        self.seconds = 0.0
        self.session = Session(Puzzle(name, script.grid), genre, lambda: self.seconds)
        self.segment = 0
        self.pointer: Point = (self.session.puzzle.width / 2, self.session.puzzle.height + 0.2)
        self.pressed = False
        self.ended = False
        # Whether the segment has been played to its end, and the next is yet to begin.
        self._between = False
        self._ticks = self._play()
        self._owed = 0.0

    @property
    def caption(self) -> str:
        return self._script.segments[self.segment].caption

    def advance(self, seconds: float) -> None:
        self._owed += seconds
        while self._owed >= _TICK and not self.ended:
            self._owed -= _TICK
            self._tick()

    def step(self) -> None:
        """Skips to the end of this segment, or from there to the end of the next."""
        self._between = False
        while not (self._between or self.ended):
            self._tick()

    def _tick(self) -> None:
        self.seconds += _TICK
        self.session.tick()
        next(self._ticks, None)

    def _play(self) -> Iterator[None]:
        """Yields once for each tick."""
        for segment, (caption, acts) in enumerate(self._script.segments):
            self.segment, self._between = segment, False
            reading = len(caption) / _LETTERS_A_SECOND
            yield from _wait(reading * 0.6)
            for act in acts:
                if isinstance(act, Command):
                    self.session.handle(act)
                else:
                    yield from self._stroke(act)
                yield from _wait(_REST_SECONDS)
            yield from _wait(max(reading * 0.4, 1.6))
            self._between = True
            self.ended = self.segment == len(self._script.segments) - 1
            yield

    def _stroke(self, stroke: Stroke) -> Iterator[None]:
        first, *others = ((column + 0.5, row + 0.5) for row, column in stroke.places)
        yield from self._glide(first)
        if stroke.held is None:
            return
        yield from _wait(_REST_SECONDS)
        self.pressed = True
        self.session.handle(PointerDown(*self._pixel()))
        for place in others:
            yield from self._glide(place)
        yield from _wait(stroke.held)
        self.pressed = False
        self.session.handle(PointerUp(*self._pixel()))

    def _glide(self, target: Point) -> Iterator[None]:
        x, y = self.pointer
        ticks = ceil(min(dist(self.pointer, target) / _CELLS_A_SECOND, 0.9) / _TICK)
        for tick in range(1, ticks + 1):
            share = tick / ticks
            self.pointer = x + (target[0] - x) * share, y + (target[1] - y) * share
            self.session.handle(PointerMove(*self._pixel()))
            yield

    def _pixel(self) -> Point:
        return self.session.layout.to_pixels(*self.pointer)


def _wait(seconds: float) -> Iterator[None]:
    for _ in range(round(seconds / _TICK)):
        yield
