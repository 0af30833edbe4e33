"""pyglet's window on macOS, with repairs to its loop, keys, scrolling, full screen and quitting."""

from __future__ import annotations

import string
from importlib import import_module
from typing import TYPE_CHECKING, Any

import pyglet
from pyglet.app.cocoa import CocoaAlternateEventLoop
from pyglet.libs.darwin import quartzkey
from pyglet.window import key
from pyglet.window.cocoa import CocoaWindow as PygletWindow

from .system_window import SystemWindow

if TYPE_CHECKING:
    from collections.abc import Callable

    from pyglet.display.base import Screen

_objc: Any = import_module("pyglet.libs.darwin.cocoapy")

_TICK = 1 / 120
_FULL_SCREEN_STYLE, _FULL_SCREEN_PRIMARY = 1 << 14, 1 << 7
_POINTS_TO_A_NOTCH = 40
# What an American keyboard has at each place.
_SYMBOLS = {
    getattr(quartzkey, f"QZ_{sign}"): ord(sign) for sign in string.ascii_lowercase + string.digits
}


class _TerminationObserver:
    """Cmd+Q, the Dock's Quit and logging out all end the process without leaving the loop."""

    subclass = _objc.ObjCSubclass("NSObject", "HashiganeTerminationObserver")

    @subclass.method("v@")  # type: ignore[untyped-decorator]
    def willTerminate_(self, notification: object) -> None:  # noqa: N802
        for window in list(pyglet.app.windows):
            window.dispatch_event("on_terminate")


class _Loop(CocoaAlternateEventLoop):
    """AppKit's own loop, with a timer. Fetching events through ctypes fails on Apple silicon."""

    def __init__(self, step: Callable[[], float]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._step = step

    def idle(self) -> None:
        super().idle()
        self._step()

    @staticmethod
    def _redraw_windows(dt: float) -> None:
        """A step draws what has changed."""


class CocoaWindow(SystemWindow, PygletWindow):
    def __init__(self, **options: Any) -> None:
        self._symbols_down: dict[int, int] = {}
        super().__init__(**options)

    @staticmethod
    def room_on(screen: Screen) -> tuple[float, float]:
        return screen.width, screen.height

    def run_loop(self, step: Callable[[], float]) -> None:
        self._observer = _objc.ObjCClass("HashiganeTerminationObserver").alloc().init()
        centre = _objc.ObjCClass("NSNotificationCenter").defaultCenter()
        centre.addObserver_selector_name_object_(
            self._observer,
            _objc.get_selector("willTerminate:"),
            _objc.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )
        pyglet.app.event_loop = _Loop(step)
        pyglet.app.event_loop.run(_TICK)

    def fills_screen(self) -> bool:
        window: Any = self._nswindow
        return bool(window.styleMask() & _FULL_SCREEN_STYLE)

    def fill_screen(self, wanted: bool, screen: Screen | None = None) -> None:
        """AppKit's full screen comes back to the same size. pyglet's captures the display."""

        def toggle(_: float) -> None:
            window: Any = self._nswindow
            if wanted != self.fills_screen():
                window.setCollectionBehavior_(_FULL_SCREEN_PRIMARY)
                window.toggleFullScreen_(None)

        # It has to wait for the loop.
        pyglet.clock.schedule_once(toggle, 0)

    def dispatch_event(self, *event: Any) -> None:
        """pyglet's view drops details, which the event that AppKit is handing out still has."""
        match event:
            case ("on_key_press" | "on_key_release" as kind, symbol, modifiers):
                event = kind, self._symbol(symbol, is_down=kind == "on_key_press"), modifiers
            case ("on_mouse_scroll", x, y, _, _):
                event = self._scroll(x, y)
        super().dispatch_event(*event)

    def _symbol(self, symbol: int | None, *, is_down: bool) -> int:
        """pyglet has none for é or я. A key comes up as it went down, whatever Shift does."""
        place = _current_event().keyCode()
        symbol = symbol or _SYMBOLS.get(place) or key.user_key(place)
        if not is_down:
            return self._symbols_down.pop(place, symbol)
        self._symbols_down[place] = symbol
        return symbol

    def _scroll(self, x: float, y: float) -> tuple[Any, ...]:
        """AppKit's deltas move the content right and down, with "natural scrolling" applied."""
        event = _current_event()
        if not event.hasPreciseScrollingDeltas():
            # A slow notch is a tenth of a line, and a fast one many lines.
            right, down = ((delta > 0) - (delta < 0) for delta in (event.deltaX(), event.deltaY()))
            return "on_mouse_scroll", x, y, -right, down
        right, down = event.scrollingDeltaX(), event.scrollingDeltaY()
        if event.modifierFlags() & _objc.NSCommandKeyMask:
            return "on_mouse_scroll", x, y, 0, down / _POINTS_TO_A_NOTCH
        return "on_trackpad_scroll", x, y, right * self.scale, down * self.scale


def _current_event() -> Any:
    return _objc.ObjCClass("NSApplication").sharedApplication().currentEvent()
