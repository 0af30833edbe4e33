"""The desktop's window: it hands events to the app, and shows a frame when the app wants one."""

from __future__ import annotations

import gc
import sys
import time
from typing import TYPE_CHECKING, Any

import pyglet
from pyglet import gl
from pyglet.app.base import EventLoop
from pyglet.window import key, mouse

from hashigane_app.play.intents import MouseButton

from .input.actions import Device
from .paint.renderer import Renderer
from .patches import ShowPatch, patch_shower
from .pointer import Gesture, Pointer
from .widgets import Edit
from .window_icon import WindowIcon

if TYPE_CHECKING:
    from .app import App

if sys.platform in ("win32", "cygwin", "darwin"):
    from pyglet.window import NoSuchDisplayException

    class Window(pyglet.window.Window):
        # pyglet drops the time stamps of input here.
        input_time = staticmethod(time.monotonic)

        def stay_awake(self) -> None:
            """pyglet offers no way to ask for it here."""

else:
    from .x11 import NoSuchDisplayException
    from .x11 import X11Window as Window

__all__ = ["GameWindow", "NoSuchDisplayException"]

_SIZE = 1100, 760
_LEAST_SIZE = 480, 360
_BUTTONS = {
    mouse.LEFT: MouseButton.LEFT,
    mouse.MIDDLE: MouseButton.MIDDLE,
    mouse.RIGHT: MouseButton.RIGHT,
}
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


class GameWindow(Window):
    def __init__(self) -> None:
        screen = pyglet.display.get_display().get_default_screen()
        room = screen.width / screen.get_scale(), screen.height / screen.get_scale()
        super().__init__(
            width=int(min(_SIZE[0], room[0])),
            height=int(min(_SIZE[1], room[1] * 0.92)),
            caption="Hashigane",
            screen=screen,
            resizable=True,
            file_drops=True,
            config=gl.Config(  # type: ignore[abstract]
                double_buffer=True,
                red_size=8,
                green_size=8,
                blue_size=8,
                alpha_size=8,
                major_version=3,
                minor_version=3,
            ),
        )
        self.set_minimum_size(*_LEAST_SIZE)
        self._renderer = Renderer()
        self._renderer.warm_up()
        self._exposed = True
        self._size_shown = self.get_framebuffer_size()
        self._show_patch: ShowPatch | None = None
        self._text_is_for: object = None
        self._ctrl_is_down = False
        # Where the pointer is, while it is in the window with no button down.
        self._hovering_at: tuple[float, float] | None = None

    def attach(self, app: App) -> None:
        self._app = app
        self.show_full_screen(app.settings.full_screen)

    def run(self) -> None:
        pyglet.clock.schedule_once(self._settle_in, 0.15)
        pyglet.app.event_loop = loop = _Loop(self)
        loop.run(None)

    def step(self) -> float:
        """Does what is due, and returns the seconds until more will be."""
        app = self._app
        app.tick()
        if app.frame_due <= self.now():
            frame = app.frame()
            patches = self._renderer.render(frame)
            if (size := (frame.width, frame.height)) != self._size_shown:
                # Mesa's back buffer takes the window's new size only when it is swapped.
                self._show_whole()
            self._size_shown = size
            if self._exposed or (patches and not self._show_patch):
                self._show_whole()
            elif self._show_patch:
                for left, top, right, bottom in patches:
                    self._renderer.present((left, top, right, bottom))
                    self._show_patch(left, frame.height - bottom, right - left, bottom - top)
            self._exposed = False
        return max(app.frame_due - self.now(), 0)

    # The app's host

    now = staticmethod(time.monotonic)

    def wake(self) -> None:
        pyglet.app.platform_event_loop.notify()

    def show_full_screen(self, full_screen: bool) -> None:
        if full_screen != self.fullscreen:
            self.set_fullscreen(full_screen)
            self.switch_to()
        self._measure()

    def quit(self) -> None:
        pyglet.app.event_loop.exit()

    # pyglet's events

    def on_close(self) -> None:
        self.quit()

    def on_expose(self) -> None:
        self._exposed = True
        self._app.redraw()

    def on_activate(self) -> None:
        self._app.on_focus(True)

    def on_deactivate(self) -> None:
        self._ctrl_is_down = False
        self._app.on_focus(False)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self._app.on_drop(paths)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._follow_ctrl(symbol, is_down=True)
        screen = self._text_is_for = self._app.screen
        if not screen.typing or symbol in _NEVER_TEXT or modifiers & key.MOD_ACCEL:
            was_typing = screen.typing
            self._app.input.key_press(symbol, modifiers)
            if self._app.screen.typing != was_typing:
                # The key that led into a field is not also typed there.
                self._text_is_for = None

    def on_key_release(self, symbol: int, modifiers: int) -> None:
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

    # pyglet's shader and projection are never used, and compiling them delays the first frame.

    def _create_projection(self) -> None:
        pass

    def _on_internal_resize(self, width: int, height: int) -> None:
        self._measure()

    def _on_internal_scale(self, scale: float, dpi: int) -> None:
        self._measure()

    def _show_whole(self) -> None:
        self._renderer.present()
        self.flip()  # type: ignore[no-untyped-call]

    def _measure(self) -> None:
        self._app.resize(*self.get_framebuffer_size(), density=self.scale)
        self._exposed = True

    def _follow_ctrl(self, symbol: int, *, is_down: bool) -> None:
        """Ctrl changes what a click would make, so the preview must not wait for a movement."""
        if symbol in _CTRL_KEYS:
            self._ctrl_is_down = is_down
            if self._hovering_at and self._app.input.device is Device.MOUSE:
                self._point(Gesture.MOVE, *self._hovering_at, ctrl=is_down)

    def _point(self, gesture: Gesture, x: float, y: float, **details: Any) -> None:
        self._hovering_at = (x, y) if gesture in (Gesture.MOVE, Gesture.RELEASE) else None
        width, height = self.get_size()
        points = self._app.rect.width / max(width, 1)
        self._app.on_pointer(Pointer(gesture, x * points, (height - 1 - y) * points, **details))

    def _point_with(self, gesture: Gesture, x: int, y: int, buttons: int, modifiers: int) -> None:
        button = next((name for bit, name in _BUTTONS.items() if buttons & bit), None)
        if button is not None:
            ctrl = bool(modifiers & (key.MOD_CTRL | key.MOD_ACCEL))
            self._point(gesture, x, y, button=button, ctrl=ctrl)

    def _settle_in(self, _: float) -> None:
        """What can wait until the first frame is out."""
        gc.freeze()
        gc.enable()
        self._app.input.start_pads()
        self._show_patch = patch_shower(self)
        self.set_icon(WindowIcon(self._app.canvas, self._renderer))  # type: ignore[arg-type]
        self._app.redraw()


class _Loop(EventLoop):
    """Sleeps until an event comes or a frame is due, so that an idle game uses no processor."""

    def __init__(self, window: GameWindow) -> None:
        super().__init__()
        self._window = window

    def idle(self) -> float:
        super().idle()
        timers = self.clock.get_sleep_time(True)
        return min(self._window.step(), 3600 if timers is None else timers)
