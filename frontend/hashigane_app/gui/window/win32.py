"""pyglet's window on Windows, with repairs to its loop, full screen and the end of a session."""

from __future__ import annotations

import ctypes
from typing import TYPE_CHECKING, Any

import pyglet
from pyglet.libs.win32 import constants
from pyglet.window.win32 import Win32EventHandler
from pyglet.window.win32 import Win32Window as PygletWindow

from .system_window import SleepingLoop, SystemWindow

if TYPE_CHECKING:
    from collections.abc import Callable

    from pyglet.display.base import Screen

_ES_DISPLAY_REQUIRED = 2


class _Loop(SleepingLoop):
    # Ctrl-C does not end a sleep here, and a wake is lost while the window is being dragged.
    longest_sleep = 0.2

    def _blocking_timer(self) -> None:
        """Windows runs its own loop during a drag. pyglet's timer would swap an undrawn buffer."""
        self.enter_blocking()


class Win32Window(SystemWindow, PygletWindow):
    def run_loop(self, step: Callable[[], float]) -> None:
        pyglet.app.event_loop = _Loop(step)
        pyglet.app.event_loop.run(None)

    def stay_awake(self) -> None:
        ctypes.windll.kernel32.SetThreadExecutionState(_ES_DISPLAY_REQUIRED)  # type: ignore[attr-defined]

    def fill_screen(self, wanted: bool, screen: Screen | None = None) -> None:
        """The monitor that the window is on, and not the one where it opened."""
        monitor: Any = self.get_window_screen
        super().fill_screen(wanted, monitor() if wanted else None)

    @Win32EventHandler(constants.WM_ENDSESSION)
    def _event_end_session(self, message: int, is_ending: int, reason: int) -> int:
        if is_ending:
            self.dispatch_event("on_terminate")
        return 0
