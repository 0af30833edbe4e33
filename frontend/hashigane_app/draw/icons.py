"""Line icons, drawn with the canvas's strokes so that they are sharp at any size."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import NamedTuple

from .shapes import Canvas, Color

_GRID = 24


class _Ring(NamedTuple):
    """Its start and sweep are in turns, from 12 o'clock."""

    x: float
    y: float
    radius: float
    start: float = 0
    sweep: float = 1


def _spokes(count: int, inner: float, outer: float) -> list[list[float]]:
    axes = [(math.sin(math.tau * n / count), math.cos(math.tau * n / count)) for n in range(count)]
    return [[12 + x * inner, 12 + y * inner, 12 + x * outer, 12 + y * outer] for x, y in axes]


# A list is a path of x, y pairs on a square of 24.
ICONS: dict[str, list[list[float] | _Ring]] = {
    "blank": [],
    "back": [[15, 5, 8, 12, 15, 19]],
    "forward": [[9, 5, 16, 12, 9, 19]],
    "up": [[12, 20, 12, 5], [6, 11, 12, 5, 18, 11]],
    "check": [[5, 13, 10, 18, 19, 7]],
    "close": [[6, 6, 18, 18], [18, 6, 6, 18]],
    "plus": [[12, 5, 12, 19], [5, 12, 19, 12]],
    "minus": [[5, 12, 19, 12]],
    "menu": [[4, 6, 20, 6], [4, 12, 20, 12], [4, 18, 20, 18]],
    "play": [[8, 5, 19, 12, 8, 19, 8, 5]],
    "pause": [[8, 5, 8, 19], [16, 5, 16, 19]],
    "step": [[6, 5, 15, 12, 6, 19, 6, 5], [19, 5, 19, 19]],
    "undo": [[9, 4, 4, 9, 9, 14], [4, 9, 14, 9], _Ring(14, 14.5, 5.5, 0, 0.5), [14, 20, 10, 20]],
    "redo": [
        [15, 4, 20, 9, 15, 14],
        [20, 9, 10, 9],
        _Ring(10, 14.5, 5.5, 0.5, 0.5),
        [10, 20, 14, 20],
    ],
    "restart": [_Ring(12, 12, 8, 0.83, 0.87), [4, 3.5, 4.5, 8.5, 9.5, 8.5]],
    "hint": [
        _Ring(12, 9, 6, 0.62, 0.76),
        [7.9, 13.4, 9.5, 17, 14.5, 17, 16.1, 13.4],
        [10, 21, 14, 21],
    ],
    "help": [
        _Ring(12, 12, 9.5),
        _Ring(12, 9.6, 2.8, 0.77, 0.68),
        [12.8, 12.3, 12, 13.4],
        [12, 17, 12, 17],
    ],
    "book": [
        [12, 7, 9, 5, 3, 5, 3, 18, 9, 18, 12, 20, 15, 18, 21, 18, 21, 5, 15, 5, 12, 7, 12, 20]
    ],
    "lock": [
        [5, 11, 19, 11, 19, 21, 5, 21, 5, 11],
        _Ring(12, 7, 4, 0.75, 0.5),
        [8, 7, 8, 11],
        [16, 7, 16, 11],
    ],
    "pencil": [[4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20], [13.5, 6.5, 17.5, 10.5]],
    "flag": [[6, 21, 6, 4, 19, 4, 16, 9, 19, 14, 6, 14]],
    "fit": [
        [4, 9, 4, 4, 9, 4],
        [15, 4, 20, 4, 20, 9],
        [20, 15, 20, 20, 15, 20],
        [9, 20, 4, 20, 4, 15],
    ],
    "folder": [[3, 5, 9, 5, 11, 8, 21, 8, 21, 19, 3, 19, 3, 5]],
    "file": [[6, 3, 14, 3, 19, 8, 19, 21, 6, 21, 6, 3], [14, 3, 14, 8, 19, 8]],
    "paste": [[8, 5, 5, 5, 5, 21, 19, 21, 19, 5, 16, 5], [8, 3, 16, 3, 16, 7, 8, 7, 8, 3]],
    "home": [[4, 11, 12, 4, 20, 11, 20, 20, 4, 20, 4, 11]],
    "sun": [_Ring(12, 12, 4), *_spokes(8, 7.5, 9.5)],
    "settings": [_Ring(12, 12, 2.4), _Ring(12, 12, 7), *_spokes(8, 7.5, 9.6)],
    "clock": [_Ring(12, 12, 9), [12, 7, 12, 12, 15.5, 14]],
    "records": [[6, 20, 6, 13], [12, 20, 12, 4], [18, 20, 18, 9]],
    "warning": [[12, 3, 22, 20, 2, 20, 12, 3], [12, 9.5, 12, 13.5], [12, 17, 12, 17]],
    "power": [_Ring(12, 13, 8, 0.11, 0.78), [12, 3, 12, 12]],
}


def draw_icon(canvas: Canvas, name: str, x: float, y: float, size: float, color: Color) -> None:
    """Draws the icon centred on a point."""
    unit = size / _GRID
    left, top, width = x - size / 2, y - size / 2, 2 * unit
    for stroke in ICONS[name]:
        if isinstance(stroke, _Ring):
            centre = left + stroke.x * unit, top + stroke.y * unit
            start, sweep = stroke.start * math.tau, stroke.sweep * math.tau
            canvas.arc(*centre, stroke.radius * unit, color, width, start=start, sweep=sweep)
        else:
            xs, ys = [left + n * unit for n in stroke[::2]], [top + n * unit for n in stroke[1::2]]
            for a, b in pairwise(zip(xs, ys, strict=True)):
                canvas.line(*a, *b, color, width)
