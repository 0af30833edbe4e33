"""Each sound is a few struck notes of one pentatonic scale, so any two go together."""

import cmath
import math
from array import array
from typing import NamedTuple, TypeAlias

from ..input.actions import Signal

SAMPLE_RATE = 44_100

# Each partial is (multiple of the pitch, loudness, how many times faster it dies away).
Timbre: TypeAlias = tuple[tuple[float, float, float], ...]
_WOOD: Timbre = ((1, 0.8, 1), (3.9, 0.2, 3))
_BELL: Timbre = ((1, 0.7, 1), (2, 0.2, 1.5), (3.01, 0.1, 2.5))
_METAL: Timbre = ((1, 0.5, 1), (2.76, 0.3, 1.4), (5.4, 0.2, 2))

_ATTACK_SECONDS = 0.003
_FADE = 6.0  # a note ends at e to the minus this of its loudness


class _Note(NamedTuple):
    start: float
    semitones: int  # above middle C
    seconds: float
    loudness: float
    timbre: Timbre = _WOOD


_SCORES = {
    Signal.MOVE: (_Note(0, 19, 0.03, 0.06),),
    Signal.SELECT: (_Note(0, 16, 0.08, 0.16),),
    Signal.DRAW: (_Note(0, 12, 0.14, 0.3),),
    Signal.ERASE: (_Note(0, 7, 0.11, 0.24),),
    Signal.UNDO: (_Note(0, 9, 0.07, 0.16), _Note(0.045, 4, 0.1, 0.18)),
    Signal.HINT: (_Note(0, 16, 0.3, 0.14, _BELL), _Note(0.09, 21, 0.45, 0.14, _BELL)),
    Signal.LOCK: (_Note(0, 24, 0.03, 0.2, _METAL), _Note(0.05, 19, 0.3, 0.24, _BELL)),
    Signal.REFUSE: (_Note(0, -3, 0.12, 0.32), _Note(0.1, -5, 0.18, 0.32)),
    Signal.FINISH: (
        *(_Note(0.09 * i, pitch, 0.5, 0.17, _BELL) for i, pitch in enumerate((7, 12, 14, 16))),
        *(_Note(0.4, pitch, 1.2, 0.14, _BELL) for pitch in (0, 19, 24)),
    ),
}


def synthesise(signal: Signal) -> bytes:
    """One channel of 16-bit samples."""
    notes = _SCORES[signal]
    mix = [0.0] * (math.ceil(max(note.start + note.seconds for note in notes) * SAMPLE_RATE) + 1)
    for note in notes:
        _strike(note, mix)
    return array("h", (round(sample * 0x7FFF) for sample in mix)).tobytes()


def _strike(note: _Note, mix: list[float]) -> None:
    first = int(note.start * SAMPLE_RATE)
    length = int(note.seconds * SAMPLE_RATE)
    attack = _ATTACK_SECONDS * SAMPLE_RATE
    turn = math.tau * 261.63 * 2 ** (note.semitones / 12) / SAMPLE_RATE
    for multiple, loudness, haste in note.timbre:
        # A point that spirals in to zero: its height is a dying sine wave.
        point = complex(note.loudness * loudness)
        step = cmath.exp(complex(-_FADE * haste / length, turn * multiple))
        for i in range(int(length / haste)):
            mix[first + i] += point.imag * (i / attack if i < attack else 1.0)
            point *= step
