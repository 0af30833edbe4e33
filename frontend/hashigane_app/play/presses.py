"""Tells a click from a drag and from a hold."""

from dataclasses import dataclass
from math import dist

from .intents import MouseButton
from .layout import Point

CLICK_SECONDS = 0.3
CLICK_PIXELS = 6.0
# A thumb rests on a button for longer than a finger on a mouse.
TAP_SECONDS = 0.8
HOLD_SECONDS = 2.0
# How far a trembling hand may drift during a hold.
HOLD_PIXELS = 12.0


@dataclass(slots=True)
class Press:
    """A pointer button from its going down. It is a click unless it has become a drag."""

    start: Point
    button: MouseButton
    ctrl: bool = False
    # Once it has strayed it stays a drag, even if it comes back.
    is_drag: bool = False

    def strays(self, pixel: Point) -> bool:
        return dist(self.start, pixel) > CLICK_PIXELS

    def move(self, pixel: Point) -> None:
        self.is_drag = self.is_drag or self.strays(pixel)
