"""Which key or button stands for which action: the defaults, and the player's changes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from hashigane_app.system import IS_MAC

from .actions import EDGES, MOVES, Action

# A control is named "ctrl+shift+z" on the keyboard, and "a" or "leftstick-up" on a pad.
Table: TypeAlias = Mapping[Action, tuple[str, ...]]
Changes: TypeAlias = dict[str, tuple[str, ...]]

# Without these a player could not get back to the screen that changes bindings.
ESSENTIAL = frozenset({*MOVES, Action.SELECT, Action.BACK, Action.MENU})

DIRECTIONS = ("up", "down", "left", "right")


def _each_direction(actions: Iterable[Action], *prefixes: str) -> Table:
    return {
        action: tuple(prefix + direction for prefix in prefixes)
        for action, direction in zip(actions, DIRECTIONS, strict=True)
    }


KEYS: Table = {
    **_each_direction(MOVES, ""),
    **_each_direction(EDGES, "shift+"),
    Action.SELECT: ("space", "enter"),
    Action.BACK: ("escape",),
    Action.CLEAR: ("delete", "backspace"),
    Action.MENU: ("m", "f10"),
    Action.UNDO: ("z", "ctrl+z"),
    Action.REDO: ("y", "ctrl+y", "ctrl+shift+z"),
    Action.RESTART: ("r",),
    Action.LOCK: ("l",),
    Action.LOCK_GROUP: ("shift+l",),
    Action.HINT: ("h",),
    Action.NOTES: ("n",),
    Action.TRIAL: ("t",),
    Action.RULES: ("f1",),
    Action.PAUSE: ("p",),
    Action.ZOOM_IN: ("plus",),
    Action.ZOOM_OUT: ("minus",),
    Action.ZOOM_FIT: ("0",),
    Action.ZOOM_CYCLE: ("v",),
    Action.NEXT: ("tab",),
    Action.PREVIOUS: ("shift+tab",),
    Action.PAGE_UP: ("pageup",),
    Action.PAGE_DOWN: ("pagedown",),
    Action.COPY: ("ctrl+c",),
    Action.PASTE: ("ctrl+v",),
    # A Mac keeps F11 for showing its desktop.
    Action.FULL_SCREEN: ("control+ctrl+f", "f11") if IS_MAC else ("f11",),
}

BUTTONS: Table = {
    **_each_direction(MOVES, "dpad-", "leftstick-"),
    **_each_direction(EDGES, "rightstick-"),
    Action.SELECT: ("a",),
    Action.BACK: ("b",),
    Action.CLEAR: ("x",),
    Action.MENU: ("start",),
    Action.UNDO: ("y", "leftshoulder"),
    Action.REDO: ("rightshoulder",),
    Action.LOCK: ("righttrigger",),
    Action.HINT: ("lefttrigger",),
    Action.RULES: ("back",),
    Action.NOTES: ("rightstick",),
    Action.ZOOM_CYCLE: ("leftstick",),
}


class Bindings:
    """One device's table. A control stands for one action at most.

    `changes` is what the settings hold. The methods that edit return its next value.
    """

    def __init__(self, defaults: Table, changes: Mapping[str, Sequence[str]]) -> None:
        self._defaults = defaults
        changed = {action: changes[action] for action in Action if action in changes}
        self._actions: dict[str, Action] = {}
        for table in (changed, {a: own for a, own in defaults.items() if a not in changed}):
            for action, controls in table.items():
                for control in controls:
                    self._actions.setdefault(control, action)
        if not ESSENTIAL.issubset(self._actions.values()):
            self._actions = {control: a for a, own in defaults.items() for control in own}

    def action(self, control: str) -> Action | None:
        return self._actions.get(control)

    def controls(self, action: Action) -> tuple[str, ...]:
        return tuple(control for control, owner in self._actions.items() if owner is action)

    def assign(self, action: Action, controls: Sequence[str]) -> Changes | None:
        """Gives the action exactly these controls, taking them from other actions.

        An action that loses its last control gets one that was freed. The answer is None if an
        essential action would be left with nothing.
        """
        freed = [control for control in self.controls(action) if control not in controls]
        table = {action: tuple(dict.fromkeys(controls))}
        for other in Action:
            if other is not action:
                had = self.controls(other)
                kept = tuple(control for control in had if control not in controls)
                table[other] = (freed.pop(0),) if had and freed and not kept else kept
        if not all(table[essential] for essential in ESSENTIAL):
            return None
        return {a.value: own for a, own in table.items() if own != self._defaults.get(a, ())}

    def reset(self, action: Action) -> Changes | None:
        return self.assign(action, self._defaults.get(action, ()))
