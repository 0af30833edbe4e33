"""pyglet's X11 window, with repairs to its clipboard, drops, keys, timing and screen density."""

from __future__ import annotations

import ctypes
import os
import re
import time
from itertools import chain
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote_to_bytes

import pyglet
from pyglet.display.xlib import NoSuchDisplayException, XlibCanvas, XlibScreen
from pyglet.gl import glx
from pyglet.gl.glx_info import GLXInfo
from pyglet.gl.xlib import XlibDisplayConfig
from pyglet.libs.x11 import xlib
from pyglet.window import NoSuchConfigException, key
from pyglet.window.xlib import ViewEventHandler, XlibEventHandler, XlibWindow

from .input_clock import InputClock
from .system_window import SystemWindow

if TYPE_CHECKING:
    from collections.abc import Callable

# A second in all. They are counted, so that a stall of the game is not held against the owner.
_CLIPBOARD_LOOKS, _CLIPBOARD_PAUSE = 500, 0.002
_FILE_URI = re.compile(rb"^file:(//[^/]*)?")
# Where a key's list of symbols has that of the first layout and that of the second.
_UNSHIFTED = 0, 2
# These have their time stamp in the same place.
_INPUT = xlib.KeyPress, xlib.KeyRelease, xlib.ButtonPress, xlib.ButtonRelease, xlib.MotionNotify


def _dpi(screen: Any) -> int:
    """pyglet's own fails on the fractional `Xft.dpi` of a desktop scaled to 110%, say."""
    resources = xlib.XResourceManagerString(screen.display._display) or b""
    stated = re.search(rb"^Xft\.dpi:\s*(\d+(\.\d+)?)", resources, re.MULTILINE)
    return min(max(round(float(stated[1])), 48), 960) if stated else 96


XlibScreen.get_dpi = _dpi  # type: ignore[method-assign, assignment]


def _best_config(template: Any, screen: Any) -> XlibDisplayConfig:
    """pyglet's own search describes each of a hundred or more configurations to take the first."""
    names = XlibDisplayConfig.attribute_ids
    wanted = [
        (names[name], value)
        for name, value in template.get_gl_attributes()
        if name in names and value is not None
    ]
    numbers = [*chain.from_iterable(wanted), glx.GLX_X_RENDERABLE, True, 0]
    display = screen.display
    info = GLXInfo(display._display)
    found = glx.glXChooseFBConfig(  # type: ignore[has-type]
        display._display, display.x_screen, (ctypes.c_int * len(numbers))(*numbers), ctypes.c_int()
    )
    if not found:
        raise NoSuchConfigException
    return XlibDisplayConfig(XlibCanvas(display, 0), info, found[0], template)  # type: ignore[abstract, arg-type]


def _dropped_names(uri_list: bytes) -> list[str]:
    """Files become paths, and links from a browser stay whole."""
    return [
        os.fsdecode(unquote_to_bytes(_FILE_URI.sub(b"", uri)) if _FILE_URI.match(uri) else uri)
        for uri in uri_list.rstrip(b"\0").splitlines()
        if uri and not uri.startswith(b"#")
    ]


class X11Window(SystemWindow, XlibWindow):
    def __init__(self, *, screen: Any, config: Any, **options: Any) -> None:
        self._symbols_down: dict[int, int] = {}
        self._input_clock = InputClock(time.monotonic)
        self._in_input = False
        super().__init__(screen=screen, config=_best_config(config, screen), **options)

    @staticmethod
    def default_screen() -> Any:
        try:
            return SystemWindow.default_screen()
        except NoSuchDisplayException as error:
            raise pyglet.window.NoSuchDisplayException from error

    def centre_at_size(self, width: int, height: int) -> None:
        """pyglet takes pixels here, and the window manager chooses the place."""
        self.set_size(round(width * self.scale), round(height * self.scale))

    def fill_screen(self, wanted: bool, screen: Any = None) -> None:
        """A window manager keeps the window, its monitor and its size. pyglet makes a new one."""
        display, root = self._x_display, self._get_root()
        if self.fullscreen or not self._read_property(self._atom(b"_NET_SUPPORTED"), 0, root):
            super().fill_screen(wanted)
            # pyglet notes the key as held after its handler, which this may be.
            pyglet.clock.schedule_once(lambda _: self._forget_keys(), 0)
            return
        request = xlib.XEvent()
        message = request.xclient
        message.type, message.format, message.window = xlib.ClientMessage, 32, self._window
        message.message_type = self._atom(b"_NET_WM_STATE")
        message.data.l[:2] = wanted, self._atom(b"_NET_WM_STATE_FULLSCREEN")
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(display, root, False, mask, request)
        xlib.XFlush(display)

    def input_time(self) -> float:
        if not (self._in_input or xlib.XPending(self._x_display)):
            self._input_clock.catch_up()
        return self._input_clock.reached

    def stay_awake(self) -> None:
        xlib.XResetScreenSaver(self._x_display)
        xlib.XFlush(self._x_display)

    def dispatch_platform_event(self, e: Any) -> None:
        self._dispatch_timed(super().dispatch_platform_event, e)

    def dispatch_platform_event_view(self, e: Any) -> None:
        self._dispatch_timed(super().dispatch_platform_event_view, e)

    def _dispatch_timed(self, dispatch: Callable[[Any], None], event: Any) -> None:
        """pyglet drops an event's time stamp."""
        self._in_input = event.type in _INPUT
        if self._in_input and (event.xany.send_event or not event.xkey.time):
            # Another program made it up, and its stamp means nothing.
            self._input_clock.catch_up()
        elif self._in_input:
            self._input_clock.reach(event.xkey.time / 1000)
        dispatch(event)
        self._in_input = False

    def get_clipboard_text(self) -> str:
        """pyglet's own waits for ever on an owner that hangs, and fails on bad UTF-8."""
        if self._clipboard_str is not None:
            return str(self._clipboard_str)
        display, window, clipboard = self._x_display, self._window, self._clipboard_atom
        xlib.XConvertSelection(
            display, clipboard, self._utf8_atom, clipboard, window, xlib.CurrentTime
        )
        answer = xlib.XEvent()
        for _ in range(_CLIPBOARD_LOOKS):
            if xlib.XCheckTypedWindowEvent(display, window, xlib.SelectionNotify, answer):
                break
            time.sleep(_CLIPBOARD_PAUSE)
        if not answer.xselection.property:
            return ""
        return self._read_property(clipboard, self._utf8_atom).decode(errors="replace")

    @XlibEventHandler(xlib.SelectionRequest)
    def _event_selection_request(self, ev: Any) -> None:
        """pyglet's own sends as many bytes as the text has characters."""
        request = ev.xselectionrequest
        if request.target != self._utf8_atom or self._clipboard_str is None:
            super()._event_selection_request(ev)
            return
        encoded = self._clipboard_str.encode()
        data = (ctypes.c_ubyte * len(encoded)).from_buffer_copy(encoded)
        place = request.requestor, request.property, request.target
        xlib.XChangeProperty(self._x_display, *place, 8, xlib.PropModeReplace, data, len(data))
        answer = xlib.XEvent()
        answer.xany.type = xlib.SelectionNotify
        for field in "display", "requestor", "selection", "target", "property", "time":
            setattr(answer.xselection, field, getattr(request, field))
        xlib.XSendEvent(self._x_display, request.requestor, 0, 0, answer)

    def _event_drag_enter(self, ev: Any) -> None:
        """pyglet's own fails when the source offers three types or fewer."""
        source, flags, *offered = ev.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(ev)
            return
        uri_list = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = uri_list if uri_list in offered else None

    def _event_drag_drop(self, ev: Any) -> None:
        """pyglet's own fails while it declines something that is not a file."""
        if self._xdnd_format:
            super()._event_drag_drop(ev)
        else:
            self._end_drop(accepted=False)

    @XlibEventHandler(xlib.SelectionNotify)
    def _event_selection_notification(self, ev: Any) -> None:
        """pyglet's own never tells the source that the drop is over, and fails on bad UTF-8."""
        answer = ev.xselection
        if answer.selection == self._xdnd_atoms["XdndSelection"] and self._xdnd_format:
            listed = self._read_property(answer.property, answer.target) if answer.property else b""
            self._end_drop(accepted=bool(listed))
            self.dispatch_event("on_file_drop", 0, 0, _dropped_names(listed))

    def _atom(self, name: bytes) -> Any:
        return xlib.XInternAtom(self._x_display, name, False)

    def _read_property(self, name: Any, kind: Any, window: Any = None) -> bytes:
        owner: Any = window or self._window
        data, size, _ = self.get_single_property(owner, name, kind)
        content = ctypes.string_at(data, size)
        xlib.XFree(data)
        return content

    def _end_drop(self, *, accepted: bool) -> None:
        finished = xlib.XEvent()
        message = finished.xclient
        message.type, message.format = xlib.ClientMessage, 32
        message.message_type = self._xdnd_atoms["XdndFinished"]
        message.window = self._xdnd_source
        action = self._xdnd_atoms["XdndActionCopy"] if accepted else 0
        message.data.l[:3] = self._window, accepted, action
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, finished)

    def _event_text_symbol(self, ev: Any) -> tuple[str | None, int]:
        """A key comes up as what it went down as, even if Shift was let go first.

        Otherwise pyglet believes it to be held still, and ignores its next press.
        """
        text, symbol = super()._event_text_symbol(ev)
        if ev.type == xlib.KeyRelease:
            return text, self._symbols_down.pop(ev.xkey.keycode, symbol)
        if symbol and symbol not in key._key_names:
            symbol = self._plain_symbol(ev.xkey.keycode) or symbol
        return text, self._symbols_down.setdefault(ev.xkey.keycode, symbol)

    def _plain_symbol(self, keycode: int) -> int | None:
        """pyglet has no name for what Shift+Tab gives, or Z under a Cyrillic layout."""
        plain = (xlib.XKeycodeToKeysym(self._x_display, keycode, n) for n in _UNSHIFTED)
        return next((symbol for symbol in plain if symbol in key._key_names), None)

    @ViewEventHandler
    @XlibEventHandler(xlib.LeaveNotify)
    def _event_leavenotify(self, ev: Any) -> None:
        """A click-to-focus window manager grabs the pointer at each click, but it has not left."""
        if ev.xcrossing.mode != xlib.NotifyGrab:
            super()._event_leavenotify(ev)

    @XlibEventHandler(xlib.FocusOut)
    def _event_focusout(self, ev: Any) -> None:
        self._forget_keys()
        super()._event_focusout(ev)

    def _forget_keys(self) -> None:
        """Keys that are down now will come up in another window."""
        self._symbols_down.clear()
        self.pressed_keys.clear()
