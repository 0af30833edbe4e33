"""What a player can ask for with a key or a button, whichever device it came from."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Action(StrEnum):
    """The values are stored in the settings, so they never change."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    SELECT = "select"
    BACK = "back"
    CLEAR = "clear"
    MENU = "menu"
    # Change the edge on that side of the cursor.
    EDGE_UP = "edge-up"
    EDGE_DOWN = "edge-down"
    EDGE_LEFT = "edge-left"
    EDGE_RIGHT = "edge-right"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    LOCK = "lock"
    LOCK_GROUP = "lock-group"
    HINT = "hint"
    NOTES = "notes"
    TRIAL = "trial"
    RULES = "rules"
    PAUSE = "pause"
    ZOOM_IN = "zoom-in"
    ZOOM_OUT = "zoom-out"
    ZOOM_FIT = "zoom-fit"
    ZOOM_CYCLE = "zoom-cycle"
    NEXT = "next"
    PREVIOUS = "previous"
    PAGE_UP = "page-up"
    PAGE_DOWN = "page-down"
    COPY = "copy"
    PASTE = "paste"
    FULL_SCREEN = "full-screen"


class Phase(Enum):
    PRESS = auto()
    # Still held, or a stick turned without passing its centre: it may move but must not edit.
    REPEAT = auto()
    RELEASE = auto()


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()


class Signal(Enum):
    """Something that happened, to be heard and perhaps felt."""

    MOVE = auto()
    SELECT = auto()
    DRAW = auto()
    ERASE = auto()
    UNDO = auto()
    HINT = auto()
    LOCK = auto()
    REFUSE = auto()
    FINISH = auto()


@dataclass(frozen=True)
class ActionEvent:
    action: Action
    phase: Phase = Phase.PRESS
    device: Device = Device.KEYBOARD
    # What the weaker direction stands for, of a stick that is pushed diagonally.
    slant: Action | None = None


# Steps as (rows, columns).
MOVES = {Action.UP: (-1, 0), Action.DOWN: (1, 0), Action.LEFT: (0, -1), Action.RIGHT: (0, 1)}
EDGES = {
    Action.EDGE_UP: (-1, 0),
    Action.EDGE_DOWN: (1, 0),
    Action.EDGE_LEFT: (0, -1),
    Action.EDGE_RIGHT: (0, 1),
}
REPEATING = frozenset({*MOVES, Action.UNDO, Action.REDO})

TITLES = {
    Action.UP: "Move up",
    Action.DOWN: "Move down",
    Action.LEFT: "Move left",
    Action.RIGHT: "Move right",
    Action.SELECT: "Select",
    Action.BACK: "Back",
    Action.CLEAR: "Clear the selection",
    Action.MENU: "Menu",
    Action.EDGE_UP: "Draw above",
    Action.EDGE_DOWN: "Draw below",
    Action.EDGE_LEFT: "Draw to the left",
    Action.EDGE_RIGHT: "Draw to the right",
    Action.UNDO: "Undo",
    Action.REDO: "Redo",
    Action.RESTART: "Restart",
    Action.LOCK: "Lock",
    Action.LOCK_GROUP: "Lock all that is joined",
    Action.HINT: "Hint",
    Action.NOTES: "Note mode",
    Action.TRIAL: "Trial",
    Action.RULES: "Rules",
    Action.PAUSE: "Pause",
    Action.ZOOM_IN: "Zoom in",
    Action.ZOOM_OUT: "Zoom out",
    Action.ZOOM_FIT: "Fit the board",
    Action.ZOOM_CYCLE: "Zoom closer, then fit",
    Action.NEXT: "Next item, or next unfinished",
    Action.PREVIOUS: "Previous item, or previous unfinished",
    Action.PAGE_UP: "Page up",
    Action.PAGE_DOWN: "Page down",
    Action.COPY: "Copy",
    Action.PASTE: "Paste",
    Action.FULL_SCREEN: "Full screen",
}
