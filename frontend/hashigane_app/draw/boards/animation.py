"""Which things on a board are in motion and how far each has got, by the clock alone."""

from collections.abc import Mapping
from math import pi, sin
from typing import NamedTuple, TypeAlias

from hashigane._core import Cell, Edge
from hashigane_app.play.view import Cue, Effect

Element: TypeAlias = Cell | Edge

_SECONDS = {
    Cue.DRAW: 0.2,
    Cue.ERASE: 0.16,
    Cue.NOTE: 0.16,
    Cue.SATISFY: 0.34,
    Cue.REFUSAL: 0.4,
    Cue.WRONG_LOCK: 0.4,
    Cue.LOCK: 0.45,
    Cue.FINISH: 0.7,
}
# The edges of one move start one after another, all within this time.
_STAGGER_SECONDS = 0.14
_SWEEP_SECONDS = 1.1
_TALLY_SECONDS = 1.1
_EDITS = (Cue.DRAW, Cue.ERASE, Cue.NOTE)


class Beat(NamedTuple):
    """One animation of one thing."""

    progress: float
    origin: Cell | None = None
    # What an edge held until then.
    before: int = 0

    @property
    def swell(self) -> float:
        """Rises from 0 to 1 and falls back."""
        return sin(pi * self.progress) ** 2

    @property
    def shake(self) -> float:
        """Swings between -1 and 1, dying away."""
        return sin(5 * pi * self.progress) * (1 - self.progress)


Moving: TypeAlias = "Mapping[Cue, Beat]"


class Tally(NamedTuple):
    """Points that float up from where they were won or lost."""

    cell: Cell
    amount: int
    start: float

    def progress(self, now: float) -> float:
        return (now - self.start) / _TALLY_SECONDS


class _Track(NamedTuple):
    start: float
    origin: Cell | None = None
    before: int = 0


class Animations:
    def __init__(self) -> None:
        self._tracks: dict[Element, dict[Cue, _Track]] = {}
        self.tallies: list[Tally] = []

    def __bool__(self) -> bool:
        return bool(self._tracks or self.tallies)

    def start(self, effect: Effect, now: float, before: Mapping[Edge, int]) -> None:
        cue = Cue.LOCK if effect.cue is Cue.AUTO_COMPLETE else effect.cue
        if cue is Cue.POINTS and effect.origin and effect.amount:
            self.tallies.append(Tally(effect.origin, effect.amount, now))
        if cue not in _SECONDS:
            return
        for cell in effect.cells:
            self._tracks.setdefault(cell, {})[cue] = _Track(now)
        for number, edge in enumerate(effect.edges):
            tracks = self._tracks.setdefault(edge, {})
            delay = 0.0
            if cue in _EDITS:
                delay = _STAGGER_SECONDS * number / len(effect.edges)
                for edit in _EDITS:
                    tracks.pop(edit, None)
            tracks[cue] = _Track(now + delay, effect.origin, before.get(edge, 0))

    def sweep(self, distances: Mapping[Element, float], now: float) -> None:
        farthest = max(distances.values(), default=0) or 1
        for element, distance in distances.items():
            start = now + _SECONDS[Cue.DRAW] + _SWEEP_SECONDS * distance / farthest
            self._tracks.setdefault(element, {})[Cue.FINISH] = _Track(start)

    def advance(self, now: float) -> dict[Element, Moving]:
        """Everything that must be drawn again: with its beats, or none if it has come to rest."""
        self.tallies = [tally for tally in self.tallies if tally.progress(now) < 1]
        moving: dict[Element, Moving] = {}
        for element, tracks in list(self._tracks.items()):
            beats: dict[Cue, Beat] = {}
            for cue, (start, origin, before) in list(tracks.items()):
                progress = (now - start) / _SECONDS[cue]
                if progress < 0 and cue is Cue.FINISH:
                    continue
                moving[element] = beats
                if progress < 1:
                    beats[cue] = Beat(max(progress, 0), origin, before)
                else:
                    del tracks[cue]
            if not tracks:
                del self._tracks[element]
        return moving
