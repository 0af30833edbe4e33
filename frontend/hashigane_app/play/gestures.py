"""What the genres' gestures share: they read intents, keep the focus, and ask for actions."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from hashigane._core import Cell, Edge

from .events import Values
from .intents import (
    Arrow,
    Command,
    Direction,
    EditSide,
    Intent,
    PointerDown,
    PointerLeave,
    PointerMove,
    PointerUp,
)
from .layout import Layout, Point
from .notes import Place
from .position import Position
from .presses import Press
from .view import Focus


@dataclass(frozen=True)
class Edit:
    """One undoable step, begun at `origin`."""

    values: Values
    origin: Cell | None = None
    notes: tuple[tuple[Place, int], ...] = ()


@dataclass(frozen=True)
class LockTarget:
    """What a lock or an auto-complete acts on."""

    cell: Cell
    edges: tuple[Edge, ...]


@dataclass(frozen=True)
class TryLock:
    target: LockTarget
    with_group: bool = False


@dataclass(frozen=True)
class Hold:
    """A press on a clue that will auto-complete it, if it lasts."""

    target: LockTarget
    since: float
    # Until then it is still a click or a tap.
    counts_from: float


@dataclass(frozen=True)
class Remark:
    """Why a gesture did nothing."""

    text: str


Action: TypeAlias = Edit | TryLock | Remark


class Gestures(ABC):
    def __init__(
        self, position: Position, layout: Layout, now: Callable[[], float], cursor: Cell
    ) -> None:
        self._position = position
        self._layout = layout
        self._now = now
        self._press: Press | None = None
        self._ctrl = False
        self.cursor = cursor
        self.cursor_shown = False
        self.selection: Cell | None = None
        self.hover: Cell | None = None
        self.hold: Hold | None = None
        self.note_mode = False

    def handle(self, intent: Intent) -> Action | None:
        match intent:
            case PointerMove(x, y, ctrl):
                self._ctrl = ctrl
                self._move_pointer((x, y))
            case PointerDown(x, y, button, ctrl):
                # A second button abandons the first one's gesture.
                interrupts = self._press is not None and self._press.button is not button
                self.let_go()
                self._ctrl = ctrl
                self._move_pointer((x, y))
                if not interrupts and self._layout.is_in_sight(x, y):
                    self._press = Press((x, y), button, ctrl)
                    self._pressed(self._press)
            case PointerUp(x, y, button) if self._press and self._press.button is button:
                self._move_pointer((x, y))
                action = self._released(self._press, (x, y)) if self._press else None
                self.let_go()
                return action
            case PointerLeave():
                self._hover_at(None)
            case Arrow() | EditSide() | Command.SELECT_DOWN | Command.SELECT_UP:
                return self._handle_key(intent)
            case Command.CLEAR_SELECTION:
                self.let_go()
                self.selection = None
            case Command.SHOW_CURSOR:
                self.cursor_shown = True
        return None

    def let_go(self) -> None:
        """Abandons any press, so that its release does nothing."""
        self._press = self.hold = None

    def go_to(self, cell: Cell) -> None:
        self.put_cursor(cell)
        self._layout.follow(cell)

    def put_cursor(self, cell: Cell) -> None:
        """Puts the cursor on a cell that it can stand on, and shows it."""
        self.let_go()
        self.cursor, self.selection, self.cursor_shown = cell, None, True

    def can_stand_on(self, cell: Cell) -> bool:
        return self._layout.has(cell)

    @property
    def subject(self) -> Cell:
        """The cell that the player is attending to."""
        return self.selection or (None if self.cursor_shown else self.hover) or self.cursor

    @property
    def lock_target(self) -> LockTarget | None:
        """What Lock and Auto-complete would act on."""
        return None

    @abstractmethod
    def focus(self) -> Focus: ...

    def _move_pointer(self, pixel: Point) -> None:
        self.cursor_shown = False
        self._hover_at(pixel if self._layout.is_in_sight(*pixel) else None)
        if self._press:
            self._press.move(pixel)
            self._dragged(self._press, pixel)

    def _handle_key(self, intent: Intent) -> Action | None:
        if self._press:
            self.let_go()
        action = None
        match intent:
            case Arrow():
                action = self._arrow(intent)
            case EditSide(direction):
                action = self._edit_side(direction)
            case Command.SELECT_DOWN:
                action = self._select_down()
            case _:
                return self._select_up()
        self.cursor_shown = True
        self._layout.follow(self.cursor)
        return action

    @abstractmethod
    def _hover_at(self, pixel: Point | None) -> None: ...

    @abstractmethod
    def _pressed(self, press: Press) -> None: ...

    @abstractmethod
    def _dragged(self, press: Press, pixel: Point) -> None:
        """The pointer moved during a press, which need not have become a drag yet."""

    @abstractmethod
    def _released(self, press: Press, pixel: Point) -> Action | None: ...

    @abstractmethod
    def _arrow(self, arrow: Arrow) -> Action | None: ...

    @abstractmethod
    def _edit_side(self, direction: Direction) -> Action | None: ...

    @abstractmethod
    def _select_down(self) -> Action | None: ...

    @abstractmethod
    def _select_up(self) -> Action | None: ...
