"""What the mouse, or a finger that acts as one, does."""

from enum import Enum, auto
from typing import NamedTuple

from hashigane_app.play.intents import MouseButton


class Gesture(Enum):
    MOVE = auto()
    PRESS = auto()
    DRAG = auto()
    RELEASE = auto()
    WHEEL = auto()
    LEAVE = auto()


class Pointer(NamedTuple):
    gesture: Gesture
    x: float
    y: float
    button: MouseButton | None = None
    ctrl: bool = False
    wheel: float = 0
    """Notches turned away from the player."""
    pan: tuple[float, float] = (0, 0)
    """In place of notches: how far a trackpad or a tilted wheel moves things right and down."""
