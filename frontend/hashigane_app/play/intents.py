"""What a player asks of a board, whatever the device.

Pixels are the window's logical pixels, measured from its top left corner.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from hashigane._core import Cell


class Direction(Enum):
    """A step on the grid, as (rows, columns)."""

    UP = (-1, 0)
    DOWN = (1, 0)
    LEFT = (0, -1)
    RIGHT = (0, 1)

    @classmethod
    def of(cls, dx: float, dy: float) -> Direction:
        """The direction nearest to a movement on the screen."""
        if abs(dx) >= abs(dy):
            return cls.RIGHT if dx > 0 else cls.LEFT
        return cls.DOWN if dy > 0 else cls.UP

    def step(self, cell: Cell) -> Cell:
        rows, columns = self.value
        return cell[0] + rows, cell[1] + columns


class MouseButton(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class Command(Enum):
    """The intents that carry no data."""

    # Space, Enter or A going down and coming up. A session times the hold between the two.
    SELECT_DOWN = auto()
    SELECT_UP = auto()
    CLEAR_SELECTION = auto()
    # Before any key has moved it, for a player who came by keyboard or controller.
    SHOW_CURSOR = auto()
    NEXT_UNFINISHED = auto()
    PREVIOUS_UNFINISHED = auto()
    # Abandons a hold, drag or pan that is under way, as when a menu opens over the board.
    LET_GO = auto()
    BACK = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    REPLAY = auto()
    HINT = auto()
    # One page back, and straight to the move.
    HINT_BACK = auto()
    PLAY_HINT = auto()
    SHOW_MISTAKES = auto()
    REWIND = auto()
    TRIAL = auto()
    # The two ends of a trial, without the question that TRIAL asks.
    KEEP_TRIAL = auto()
    DROP_TRIAL = auto()
    NOTE_MODE = auto()
    LOCK = auto()
    LOCK_GROUP = auto()
    # The single press that stands for the hold.
    AUTO_COMPLETE = auto()
    PAUSE = auto()
    RULES = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    ZOOM_FIT = auto()
    # Closer, closer again, then the whole board: for a device with one button to spare.
    ZOOM_CYCLE = auto()


@dataclass(frozen=True, slots=True)
class Arrow:
    """An arrow key, the D-pad or the left stick. A repeat moves the cursor but never edits."""

    direction: Direction
    repeat: bool = False
    # The weaker direction of a stick that is pushed diagonally.
    slant: Direction | None = None


@dataclass(frozen=True, slots=True)
class EditSide:
    """Shift+arrow or a flick of the right stick: changes the edge on that side of the cursor."""

    direction: Direction


@dataclass(frozen=True, slots=True)
class PointerMove:
    """The pointer moved, with or without a button down."""

    x: float
    y: float
    ctrl: bool = False


@dataclass(frozen=True, slots=True)
class PointerDown:
    x: float
    y: float
    button: MouseButton = MouseButton.LEFT
    ctrl: bool = False


@dataclass(frozen=True, slots=True)
class PointerUp:
    x: float
    y: float
    button: MouseButton = MouseButton.LEFT


@dataclass(frozen=True, slots=True)
class PointerLeave:
    """The pointer left the window, or went over something that lies above the board."""


@dataclass(frozen=True, slots=True)
class Wheel:
    """Zooms in by some steps (out, if negative) around a point."""

    x: float
    y: float
    steps: float


@dataclass(frozen=True, slots=True)
class Pan:
    """Moves the board so far right and down."""

    right: float
    down: float


@dataclass(frozen=True, slots=True)
class Resize:
    """The part of the window that the board may use."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Answer:
    """Picks one of the open question's options."""

    option: int


class HideReason(Enum):
    """Why the board is hidden and the clock stopped."""

    PAUSE = auto()
    OTHER_SCREEN = auto()
    NO_FOCUS = auto()


@dataclass(frozen=True, slots=True)
class Hide:
    reason: HideReason


@dataclass(frozen=True, slots=True)
class Show:
    """Lifts one reason for hiding the board. It is back in sight when none is left."""

    reason: HideReason


PointerIntent: TypeAlias = PointerMove | PointerDown | PointerUp | PointerLeave
Intent: TypeAlias = (
    Command | Arrow | EditSide | PointerIntent | Wheel | Pan | Resize | Answer | Hide | Show
)
