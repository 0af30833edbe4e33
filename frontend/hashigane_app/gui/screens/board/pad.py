"""The second meanings of a controller's controls, since it has fewer than a board has actions."""

from hashigane._core import Cell
from hashigane_app.genres.parts import GenreView
from hashigane_app.play.intents import Command
from hashigane_app.play.presses import TAP_SECONDS
from hashigane_app.play.view import View

from ...input.actions import EDGES, Action, ActionEvent, Device, Phase


def turns_the_page(event: ActionEvent, view: View) -> bool:
    """Whether the right stick belongs to the text beside the board, should that need scrolling."""
    is_reading = view.hint is not None or view.rules_open
    return is_reading and event.device is Device.PAD and event.action in EDGES


def goes_on(event: ActionEvent, view: View, genre: GenreView) -> bool:
    """Whether a press of Clear has nothing to clear, and stands for the next unfinished clue."""
    is_clear = (event.action, event.phase, event.device) == (Action.CLEAR, Phase.PRESS, Device.PAD)
    return is_clear and genre.clear_goes_on and not (view.focus.selection or view.hint)


class HeldLock:
    """Lock acts as it goes down. Held on a clue that is locked, it locks the rest of its group."""

    def __init__(self) -> None:
        self._held: tuple[Cell, float] | None = None

    @property
    def due(self) -> float | None:
        return self._held[1] + TAP_SECONDS if self._held else None

    def hear(self, event: ActionEvent, view: View, now: float) -> None:
        if (event.action, event.phase, event.device) == (Action.LOCK, Phase.PRESS, Device.PAD):
            self._held = view.focus.cursor, now
        elif event.action is Action.LOCK or event.phase is not Phase.RELEASE:
            self._held = None

    def let_go(self) -> None:
        self._held = None

    def take_command(self, view: View, now: float) -> Command | None:
        if not self._held or now < self._held[1] + TAP_SECONDS:
            return None
        (cell, _), self._held = self._held, None
        return Command.LOCK_GROUP if cell in view.board.locked else None
