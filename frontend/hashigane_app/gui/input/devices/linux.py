"""Pads by evdev.

pyglet's own manager probes every device on the caller's thread, fails where there are none, and
overlooks plain joysticks; so a thread of ours sleeps on the device folder.
"""

from __future__ import annotations

import ctypes
import os
import select
import threading
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from .common import Report, Stop, prepare_mappings

if TYPE_CHECKING:
    from ..pad import Pad

DEVICE_FOLDER = Path("/dev/input")
# A new device becomes readable only when udev has changed its attributes.
_IN_ATTRIB, _IN_CREATE, _IN_DELETE = 0x004, 0x100, 0x200


def watch(report: Report) -> Stop:
    stop_signal, stopper = os.pipe()
    threading.Thread(target=_watch, args=(report, stop_signal), name="pads", daemon=True).start()
    return lambda: os.close(stopper)


def connected() -> list[Pad]:
    pads: list[Pad | None] = []
    _scan_folder({}, lambda _, pad: pads.append(pad))
    return [pad for pad in pads if pad]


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
            except Exception:  # one odd device must not hide the others
                continue
            known[path] = inode
            if pad:
                report(path, pad)


def _probe(path: Path) -> Pad | None:
    # Without a display, pyglet's input package can only be imported after this one.
    import_module("pyglet.window.xlib")
    prepare_mappings()
    from ..pad import Pad
    from .evdev import TimedDevice

    evdev = import_module("pyglet.input.linux.evdev")
    device = TimedDevice(None, str(path))  # type: ignore[no-untyped-call]
    controller = evdev._create_controller(device)
    buttons = {code for kind, code in device.control_map if kind == evdev.EV_KEY}
    is_joystick = not buttons.isdisjoint(range(evdev.BTN_JOYSTICK, evdev.BTN_DIGI))
    return Pad(device, controller, device.input_time) if controller or is_joystick else None
