"""The real command in a real window on Windows, worked by the system's own input queue."""

import ctypes
import os
import subprocess
import time
from contextlib import nullcontext
from ctypes import wintypes

from tests.app.gui.desktop import Desktop, wait_for
from tests.command import HASHIGANE

WM_NULL, WM_CLOSE, WM_ENDSESSION, WM_ENTERSIZEMOVE, WM_EXITSIZEMOVE = 0, 0x10, 0x16, 0x231, 0x232
F11 = 0x7A
_BUTTON_DOWN = {1: 0x02, 3: 0x08}  # twice that is the same button up
_SIDE_BUTTON_UP = 0x100  # the game has no use for it
_MOVE_TO = 0x8001
_KEY_UP = 2


class WindowsDesktop(Desktop):
    def __init__(self, folder):
        self.folder, self.environment = folder, dict(os.environ)
        self.process = self.window = None
        self._user = ctypes.WinDLL("user32")
        self._user.SetProcessDPIAware()

    def _close_display(self):
        pass

    def start(self, *arguments, command=HASHIGANE, **streams):
        self.process = subprocess.Popen(
            [*command, *map(str, arguments), "--data-dir", self.folder],
            env=self.environment,
            stderr=subprocess.PIPE,
            text=True,
            **streams,
        )
        self.window = wait_for(self.find_window, timeout=120)
        self.send(WM_NULL)
        self._user.SetForegroundWindow(self.window)

    def at_once(self):
        return nullcontext()

    def send(self, message, number=0):
        """Returns when the game has handled it."""
        answered = self._user.SendMessageTimeoutW(self.window, message, number, 0, 0, 60_000, None)
        assert answered or message != WM_NULL, "the window has frozen"

    def move(self, x, y):
        left, top, _, _ = self.geometry()
        self._user.SetCursorPos(round(left + x), round(top + y))
        # The queue merges a move into the next one, unless something else lies between them.
        self._user.mouse_event(_SIDE_BUTTON_UP, 0, 0, 1, 0)
        # Wine hears of the move once more from X, and that must not come after the next one.
        time.sleep(0.03)
        self.send(WM_NULL)

    def click(self, x, y, button=1):
        self.move(x, y)
        # It names its place, in case the news of an earlier move comes later still.
        (left, top, _, _), (width, height) = self.geometry(), self.screen_size()
        place = round((left + x) / width * 2**16), round((top + y) / height * 2**16)
        self._user.mouse_event(_MOVE_TO | _BUTTON_DOWN[button] * 3, *place, 0, 0)

    def keys(self, *codes):
        for code in codes:
            for state in 0, _KEY_UP:
                self._user.keybd_event(code, self._user.MapVirtualKeyW(code, 0), state, 0)

    def place(self, x, y, width, height):
        """Of the window with its frame."""
        self._user.MoveWindow(self.window, x, y, width, height, True)

    def geometry(self):
        corner, inside = wintypes.POINT(), wintypes.RECT()
        self._user.ClientToScreen(self.window, ctypes.byref(corner))
        self._user.GetClientRect(self.window, ctypes.byref(inside))
        return corner.x, corner.y, inside.right, inside.bottom

    def screen_size(self):
        return self._user.GetSystemMetrics(0), self._user.GetSystemMetrics(1)

    def find_window(self):
        assert self.process.poll() is None, self.stop()
        found = []

        @ctypes.WINFUNCTYPE(wintypes.BOOL, ctypes.c_int, wintypes.LPARAM)
        def look_at(window, _):
            title = ctypes.create_unicode_buffer(200)
            self._user.GetWindowTextW(window, title, len(title))
            if "Hashigane" in title.value and self._user.IsWindowVisible(window):
                found.append(window)
            return True

        self._user.EnumWindows(look_at, 0)
        return next(iter(found), None)
