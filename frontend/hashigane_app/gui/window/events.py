"""Hands pyglet's key, pointer and focus events to the app, in the app's own terms."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pyglet.window import key, mouse

from hashigane_app.play.intents import MouseButton

from ..input.actions import Device
from ..input.pointer import Gesture, Pointer
from ..widgets import Edit

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..shell.stack import Shell

_BUTTONS = {
    mouse.LEFT: MouseButton.LEFT,
    mouse.MIDDLE: MouseButton.MIDDLE,
    mouse.RIGHT: MouseButton.RIGHT,
}
_POINTS_TO_A_NOTCH = 40
_CTRL_KEYS = key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND
_EDITS = {
    key.MOTION_LEFT: Edit.LEFT,
    key.MOTION_RIGHT: Edit.RIGHT,
    key.MOTION_BEGINNING_OF_LINE: Edit.HOME,
    key.MOTION_END_OF_LINE: Edit.END,
    key.MOTION_BACKSPACE: Edit.BACKSPACE,
    key.MOTION_DELETE: Edit.DELETE,
}
# The keys that stay actions while a field takes the others as text.
_NEVER_TEXT = frozenset(
    {key.ENTER, key.NUM_ENTER, key.ESCAPE, key.TAB, key.UP, key.DOWN, key.PAGEUP, key.PAGEDOWN}
    | set(range(key.F1, key.F12 + 1))
)


class WindowInput:
    def __init__(self, app: Shell, window_size: Callable[[], tuple[int, int]]) -> None:
        self._app, self._window_size = app, window_size
        self._text_is_for: object = None
        self._ctrl_is_down = False
        # Where the pointer is, while it is in the window with no button down.
        self._hovering_at: tuple[float, float] | None = None

    def on_activate(self) -> None:
        self._app.on_focus(True)

    def on_deactivate(self) -> None:
        self._ctrl_is_down = False
        self._app.on_focus(False)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self._app.routes.open_files(paths)

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        symbol = symbol or 0
        self._follow_ctrl(symbol, is_down=True)
        screen = self._text_is_for = self._app.screen
        if not screen.typing or symbol in _NEVER_TEXT or modifiers & key.MOD_ACCEL:
            was_typing = screen.typing
            self._app.input.key_press(symbol, modifiers)
            if self._app.screen.typing != was_typing:
                # The key that led into a field is not also typed there.
                self._text_is_for = None
        if modifiers & key.MOD_COMMAND:
            # While Cmd is held, AppKit reports no other key coming up.
            self._app.input.release_keys()
        # Otherwise pyglet goes on to close the window on Escape.
        return True

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        symbol = symbol or 0
        self._follow_ctrl(symbol, is_down=False)
        self._app.input.key_release(symbol)

    def on_text(self, text: str) -> None:
        if text.isprintable() and self._text_is_for is self._app.screen:
            self._app.on_text(text)

    def on_text_motion(self, motion: int) -> None:
        screen = self._app.screen
        if motion in _EDITS and screen.typing and self._text_is_for is screen:
            self._app.on_text(_EDITS[motion])

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._point(Gesture.MOVE, x, y, ctrl=self._ctrl_is_down)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._point(Gesture.LEAVE, x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._point_with(Gesture.PRESS, x, y, button, modifiers)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._point_with(Gesture.RELEASE, x, y, button, modifiers)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._point_with(Gesture.DRAG, x, y, buttons, modifiers)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if scroll_y:
            self._point(Gesture.WHEEL, x, y, wheel=scroll_y)
        elif scroll_x:
            self._point(Gesture.WHEEL, x, y, pan=(-scroll_x * _POINTS_TO_A_NOTCH, 0))

    def on_trackpad_scroll(self, x: int, y: int, right: float, down: float) -> None:
        if right or down:
            points = 1 / self._app.scale
            self._point(Gesture.WHEEL, x, y, pan=(right * points, down * points))

    def _follow_ctrl(self, symbol: int, *, is_down: bool) -> None:
        """Ctrl changes what a click would make, so the preview must not wait for a movement."""
        if symbol in _CTRL_KEYS:
            self._ctrl_is_down = is_down
            if self._hovering_at and self._app.input.device is Device.MOUSE:
                self._point(Gesture.MOVE, *self._hovering_at, ctrl=is_down)

    def _point(self, gesture: Gesture, x: float, y: float, **details: Any) -> None:
        self._hovering_at = (x, y) if gesture in (Gesture.MOVE, Gesture.RELEASE) else None
        width, height = self._window_size()
        points = self._app.rect.width / max(width, 1)
        self._app.on_pointer(Pointer(gesture, x * points, (height - 1 - y) * points, **details))

    def _point_with(self, gesture: Gesture, x: int, y: int, buttons: int, modifiers: int) -> None:
        button = next((name for bit, name in _BUTTONS.items() if buttons & bit), None)
        if button is not None:
            ctrl = bool(modifiers & (key.MOD_CTRL | key.MOD_ACCEL))
            self._point(gesture, x, y, button=button, ctrl=ctrl)
