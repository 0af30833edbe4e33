"""Finds pads, and notices when they come and go, without holding up the window."""

from __future__ import annotations

import ctypes
import os
import select
import sys
import threading
import warnings
from collections.abc import Callable, Hashable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import pyglet
from pyglet.event import EventDispatcher

if TYPE_CHECKING:
    from pyglet.input import Controller

    from .pad import Pad

# Told of a pad that has come, or with None that the one under this key has gone.
Report = Callable[[Hashable, "Pad | None"], object]

DEVICE_FOLDER = Path("/dev/input")
# A new device becomes readable only when udev has changed its attributes.
_IN_ATTRIB, _IN_CREATE, _IN_DELETE = 0x004, 0x100, 0x200


class Discovery(EventDispatcher):
    """Calls `found` and `lost` on the window's thread, outside pyglet's reading of devices."""

    def __init__(self, found: Callable[[Pad], None], lost: Callable[[Pad], None]) -> None:
        self._found = found
        self._lost = lost
        self._pads: dict[Hashable, Pad] = {}
        self._is_closed = False
        self._stop: Callable[[], None] = lambda: None

    def start(self) -> None:
        watcher = _FolderWatcher if sys.platform == "linux" else _ManagerWatcher
        self._stop = watcher(lambda key, pad: self.post_event("on_plug", key, pad)).stop

    def close(self) -> None:
        if not self._is_closed:
            self._stop()
        self._is_closed = True
        while self._pads:
            self._pads.popitem()[1].close()

    def on_plug(self, key: Hashable, pad: Pad | None) -> None:
        # Closing a device while the event loop goes through its devices would break the loop.
        pyglet.clock.schedule_once(self._replace, 0, key, pad)

    def _replace(self, _: float, key: Hashable, pad: Pad | None) -> None:
        if old := self._pads.pop(key, None):
            old.close()
            self._lost(old)
        if pad and not self._is_closed and pad.open():
            self._pads[key] = pad
            self._found(pad)


Discovery.register_event_type("on_plug")


def connected_pads() -> list[Pad]:
    """The pads that are plugged in now, unopened."""
    pads: list[Pad | None] = []
    if sys.platform == "linux":
        _scan_folder({}, lambda _, pad: pads.append(pad))
    else:
        _ManagerWatcher(lambda _, pad: pads.append(pad)).stop()
    return [pad for pad in pads if pad]


class _FolderWatcher:
    """Linux. pyglet's own manager probes every device on the caller's thread, fails where there
    are none, and overlooks plain joysticks; so a thread of ours sleeps on the device folder."""

    def __init__(self, report: Report) -> None:
        stop_signal, self._stopper = os.pipe()
        threading.Thread(
            target=self._watch, args=(report, stop_signal), name="pads", daemon=True
        ).start()

    def stop(self) -> None:
        os.close(self._stopper)

    @staticmethod
    def _watch(report: Report, stop_signal: int) -> None:
        libc = ctypes.CDLL(None)
        changes = libc.inotify_init1(os.O_CLOEXEC)
        signals = [stop_signal] if changes < 0 else [stop_signal, changes]
        known: dict[Path, int] = {}
        while True:
            # The folder itself appears with the machine's first input device.
            libc.inotify_add_watch(changes, bytes(DEVICE_FOLDER.parent), _IN_CREATE)
            mask = _IN_ATTRIB | _IN_CREATE | _IN_DELETE
            libc.inotify_add_watch(changes, bytes(DEVICE_FOLDER), mask)
            _scan_folder(known, report)
            if stop_signal in select.select(signals, [], [])[0]:
                break
            os.read(changes, 1 << 16)
        for signal in signals:
            os.close(signal)


def _scan_folder(known: dict[Path, int], report: Report) -> None:
    """Reports what has changed. `known` has the inode of each device that was probed."""
    present = {}
    for path in sorted(DEVICE_FOLDER.glob("event*")) if os.access(DEVICE_FOLDER, os.R_OK) else ():
        try:
            present[path] = path.stat().st_ino
        except OSError:
            continue
    for path in [path for path, inode in known.items() if present.get(path) != inode]:
        del known[path]
        report(path, None)
    for path, inode in present.items():
        if path not in known and os.access(path, os.R_OK | os.W_OK):
            try:
                pad = _probe(path)
            except OSError:
                continue
            known[path] = inode
            if pad:
                report(path, pad)


def _probe(path: Path) -> Pad | None:
    # Without a display, pyglet's input package can only be imported after this one.
    import_module("pyglet.window.xlib")
    prepare_mappings()
    from .pad import Pad

    evdev = import_module("pyglet.input.linux.evdev")
    device = evdev.EvdevDevice(None, str(path))
    controller = evdev._create_controller(device)
    buttons = {code for kind, code in device.control_map if kind == evdev.EV_KEY}
    is_joystick = not buttons.isdisjoint(range(evdev.BTN_JOYSTICK, evdev.BTN_DIGI))
    return Pad(device, controller) if controller or is_joystick else None


class _ManagerWatcher:
    """Windows and macOS, where pyglet's manager must live on the window's thread."""

    def __init__(self, report: Report) -> None:
        prepare_mappings()
        from .pad import Pad

        def connect(controller: Controller) -> None:
            report(controller, Pad(controller.device, controller))

        self._manager = pyglet.input.ControllerManager()
        self._manager.push_handlers(on_connect=connect, on_disconnect=lambda c: report(c, None))
        controllers = self._manager.get_controllers()
        for controller in controllers:
            connect(controller)
        mapped = {controller.device.get_guid() for controller in controllers}
        for joystick in pyglet.input.get_joysticks():
            if joystick.device.get_guid() not in mapped:
                report(joystick, Pad(joystick.device, None))

    def stop(self) -> None:
        self._manager.pop_handlers()


@cache
def prepare_mappings() -> None:
    from pyglet.input.controller import add_mappings_from_string

    # It warns about every pad that it has to guess at.
    warnings.filterwarnings("ignore", module=r"pyglet\.input")
    # Left to itself, it reads several lines of this variable as one mapping.
    add_mappings_from_string(os.environ.get("SDL_GAMECONTROLLERCONFIG", ""))
