"""Another program on the test's X server: it sets resources, drops files and takes the focus."""

import ctypes

from pyglet.libs.x11 import xlib

from tests.app.gui.desktop import wait_for

_XDND_VERSION = 5


class Neighbour:
    def __init__(self, desktop):
        self._desktop = desktop
        self._display = xlib.XOpenDisplay(desktop.display.encode())
        self._root = xlib.XDefaultRootWindow(self._display)
        self._window = xlib.XCreateSimpleWindow(self._display, self._root, 1270, 890, 9, 9, 0, 0, 0)
        # The window manager would put it in the middle, over the game.
        unmanaged = xlib.XSetWindowAttributes(override_redirect=True)
        xlib.XChangeWindowAttributes(
            self._display, self._window, xlib.CWOverrideRedirect, unmanaged
        )
        xlib.XMapWindow(self._display, self._window)
        xlib.XSync(self._display, False)

    def close(self):
        xlib.XCloseDisplay(self._display)

    def set_resources(self, text):
        self._write(self._root, self._atom("RESOURCE_MANAGER"), self._atom("STRING"), text.encode())

    def take_focus(self):
        self._desktop.xdotool("windowfocus", "--sync", self._window)

    def start_screen_saver(self):
        # Xvfb cannot blank its screen, so ask for the kind that covers it.
        xlib.XSetScreenSaver(self._display, 600, 0, xlib.DontPreferBlanking, xlib.AllowExposures)
        xlib.XForceScreenSaver(self._display, xlib.ScreenSaverActive)
        xlib.XSync(self._display, False)

    def ask_to_close(self):
        """What a window manager does for the close button."""
        self._send("WM_PROTOCOLS", self._atom("WM_DELETE_WINDOW"))

    def drop(self, kind, text):
        """Offers one type, in the message itself. Returns whether the game asked for the data."""
        self.own("XdndSelection")
        self._send("XdndEnter", self._window, _XDND_VERSION << 24, self._atom(kind))
        self._send("XdndPosition", self._window, 0, 100 << 16 | 100)
        self._wait(xlib.ClientMessage)
        self._send("XdndDrop", self._window)
        event = self._wait(xlib.SelectionRequest, xlib.ClientMessage)
        if event.type == xlib.SelectionRequest:
            self._answer(event, text.encode())
            self._wait(xlib.ClientMessage)
        return event.type == xlib.SelectionRequest

    def paste(self, data):
        """Presses Ctrl+V in the game, and serves it these bytes, or with None never answers."""
        self.own("CLIPBOARD")
        self._desktop.keys("ctrl+v")
        request = self._wait(xlib.SelectionRequest)
        if data is not None:
            self._answer(request, data)

    def own(self, selection):
        xlib.XSetSelectionOwner(self._display, self._atom(selection), self._window, 0)
        xlib.XSync(self._display, False)

    def owns(self, selection):
        return xlib.XGetSelectionOwner(self._display, self._atom(selection)) == self._window

    def _atom(self, name):
        return xlib.XInternAtom(self._display, name.encode(), False)

    def _write(self, window, name, kind, data):
        buffer = (ctypes.c_ubyte * len(data)).from_buffer_copy(data)
        xlib.XChangeProperty(self._display, window, name, kind, 8, 0, buffer, len(data))
        xlib.XSync(self._display, False)

    def _send(self, name, *numbers):
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.format = xlib.ClientMessage, 32
        message.window, message.message_type = int(self._desktop.window), self._atom(name)
        message.data.l[: len(numbers)] = numbers
        self._deliver(message.window, event)

    def _answer(self, event, data):
        request, answer = event.xselectionrequest, xlib.XEvent()
        self._write(request.requestor, request.property, request.target, data)
        answer.xany.type = xlib.SelectionNotify
        for field in "requestor", "selection", "target", "property", "time":
            setattr(answer.xselection, field, getattr(request, field))
        self._deliver(request.requestor, answer)

    def _deliver(self, window, event):
        xlib.XSendEvent(self._display, window, False, xlib.NoEventMask, event)
        xlib.XSync(self._display, False)

    def _wait(self, *kinds):
        event = xlib.XEvent()
        wait_for(lambda: any(xlib.XCheckTypedEvent(self._display, kind, event) for kind in kinds))
        return event
