"""Pads made of a FIFO and answers to ioctl calls, which pyglet's evdev code takes for real."""

import ctypes
import os
import struct
import sys
import time
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

import pyglet
import pytest

from hashigane_app.gui.input.devices import linux

EV_SYN, EV_KEY, EV_ABS, EV_FF = 0, 1, 3, 0x15
FF_RUMBLE = 0x50
STICK, TRIGGER, HAT = (-32768, 32767), (0, 255), (-1, 1)
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True)
class Model:
    name: str
    identity: tuple[int, int, int, int]  # bus, vendor, product, version
    buttons: dict[str, int]
    axes: dict[str, tuple[int, tuple[int, int]]]
    effects: tuple[int, ...] = ()


XBOX = Model(
    "Microsoft X-Box 360 pad",
    (3, 0x045E, 0x028E, 0x0114),
    {"a": 0x130, "b": 0x131, "x": 0x133, "y": 0x134, "leftshoulder": 0x136}
    | {"rightshoulder": 0x137, "back": 0x13A, "start": 0x13B, "guide": 0x13C}
    | {"leftstick": 0x13D, "rightstick": 0x13E},
    {"leftstick-x": (0, STICK), "leftstick-y": (1, STICK), "lefttrigger": (2, TRIGGER)}
    | {"rightstick-x": (3, STICK), "rightstick-y": (4, STICK), "righttrigger": (5, TRIGGER)}
    | {"dpad-x": (0x10, HAT), "dpad-y": (0x11, HAT)},
    (FF_RUMBLE,),
)
# The codes of the kernel's own gamepad specification.
_STANDARD_BUTTONS = (
    XBOX.buttons | {"x": 0x134, "y": 0x133} | {"lefttrigger": 0x138, "righttrigger": 0x139}
)
_STICKS = {name: axis for name, axis in XBOX.axes.items() if "stick" in name}
# Its sticks rest in the middle of one byte, and its triggers are buttons as well as axes.
DUALSHOCK = Model(
    "Wireless Controller",
    (3, 0x054C, 0x09CC, 0x8111),
    {name.replace("trigger", "click"): code for name, code in _STANDARD_BUTTONS.items()},
    XBOX.axes | {name: (code, (0, 255)) for name, (code, _) in _STICKS.items()},
)
# No database knows it. Its triggers and its D-pad are buttons.
ALL_BUTTONS = Model(
    "Gamepad",
    (3, 0x1209, 0x0003, 0x0100),
    _STANDARD_BUTTONS | {f"dpad-{way}": 0x220 + n for n, way in enumerate(DIRECTIONS)},
    _STICKS,
)
# No database knows it. Its throttle rests at one end.
JOYSTICK = Model(
    "Arcade stick",
    (3, 0x1209, 0x0001, 0x0100),
    {f"button{number}": 0x11F + number for number in range(1, 11)},
    {"leftstick-x": (0, STICK), "leftstick-y": (1, STICK), "throttle": (6, TRIGGER)}
    | {"dpad-x": (0x10, HAT), "dpad-y": (0x11, HAT)},
)
KEYBOARD = Model("Keyboard", (3, 0x1209, 0x0002, 0x0100), {"q": 16, "w": 17}, {})


def run_loop(seconds: float = 0.0) -> None:
    """Lets pyglet read its devices and run what is due, until nothing is left and time is up."""
    end = time.monotonic() + seconds
    while True:
        was_busy = pyglet.app.platform_event_loop.step(0.002 if seconds else 0)
        pyglet.clock.tick()
        if not was_busy and time.monotonic() >= end:
            return


def run_until(condition, seconds: float = 20.0) -> None:
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, "it never happened"
        run_loop(0.005)


@dataclass
class VirtualPad:
    model: Model
    path: Path
    descriptor: int
    # Each effect that was uploaded, as (strong, weak, milliseconds).
    rumbles: list[tuple[int, int, int]] = field(default_factory=list)
    # It stamps the reports. Without stamps they go by the game's clock, which a test can turn.
    clock: Callable[[], float] = lambda: 0
    _unsent: list[bytes] | None = None

    @contextmanager
    def at_once(self):
        """The game finds these reports waiting together, as it would after a stall."""
        if self._unsent is not None:
            yield
            return
        self._unsent = []
        yield
        reports, self._unsent = self._unsent, None
        os.write(self.descriptor, b"".join(reports))
        run_loop()

    def set(self, levels: dict[str, float]) -> None:
        """One report. An axis goes from -1 (left or up), or from 0 for a trigger, to 1."""
        events = [self._event(control, level) for control, level in levels.items()]
        events.append((EV_SYN, 0, 0))
        stamp = divmod(round(self.clock() * 1e6), 10**6)
        with self.at_once():
            self._unsent += (struct.pack("qqHHi", *stamp, *event) for event in events)

    def hold(self, control: str, level: float = 1.0) -> None:
        group, _, direction = control.partition("-")
        if direction and control not in self.model.buttons:
            x, y = DIRECTIONS[direction]
            self.set({f"{group}-x": x * level, f"{group}-y": y * level})
        else:
            self.set({control: level})

    def release(self, control: str) -> None:
        self.hold(control, 0)

    def tap(self, *controls: str) -> None:
        for control in controls:
            self.hold(control)
            self.release(control)

    def unplug(self) -> None:
        self.path.unlink()

    def answer(self, number: int, buffer) -> None:
        model = self.model
        axes = dict(model.axes.values())
        if number == 0x02:
            _fill(buffer, struct.pack("4H", *model.identity))
        elif number == 0x06:
            _fill(buffer, model.name.encode())
        elif 0x20 <= number < 0x40:
            codes = {EV_KEY: model.buttons.values(), EV_ABS: axes, EV_FF: model.effects}
            bits = codes[number - 0x20] if number > 0x20 else [k for k in codes if codes[k]]
            _fill(buffer, sum(1 << bit for bit in bits).to_bytes(ctypes.sizeof(buffer), "little"))
        elif 0x40 <= number < 0x80:
            name = next(name for name, (code, _) in model.axes.items() if code == number - 0x40)
            _, code, at_rest = self._event(name, 0)
            _fill(buffer, struct.pack("5i", at_rest, *axes[code], 0, 0))
        elif number == 0x80 and buffer.ff_replay.length:
            motors = buffer.u.ff_rumble_effect
            self.rumbles.append(
                (motors.strong_magnitude, motors.weak_magnitude, buffer.ff_replay.length)
            )

    def _event(self, control: str, level: float) -> tuple[int, int, int]:
        if control in self.model.buttons:
            return EV_KEY, self.model.buttons[control], int(level)
        code, (lowest, highest) = self.model.axes[control]
        rest = (lowest + highest) / 2 if "stick" in control else 0
        return EV_ABS, code, round(rest + level * (highest - rest))


class Port:
    """Stands in for the machine's device folder."""

    def __init__(self, folder: Path, monkeypatch) -> None:
        if sys.platform != "linux":
            pytest.skip("its pads are evdev devices; tests/app/gui/win32 has those of Windows")
        self.folder = folder / "input"
        self._pads: dict[int, VirtualPad] = {}
        monkeypatch.setattr(linux, "DEVICE_FOLDER", self.folder)
        monkeypatch.setattr(import_module("pyglet.libs.ioctl"), "_ioctl", self._ioctl)

    def plug(self, model: Model) -> VirtualPad:
        path = self.folder / f"event{len(self._pads)}"
        self.folder.mkdir(exist_ok=True)
        unnamed = self.folder / "new"
        os.mkfifo(unnamed)
        pad = VirtualPad(model, path, os.open(unnamed, os.O_RDWR))
        self._pads[unnamed.stat().st_ino] = pad
        os.link(unnamed, path)
        unnamed.unlink()
        return pad

    def close(self) -> None:
        for pad in self._pads.values():
            os.close(pad.descriptor)

    def _ioctl(self, descriptor: int, request: int, buffer) -> None:
        self._pads[os.fstat(descriptor).st_ino].answer(request & 0xFF, buffer)


def _fill(buffer, data: bytes) -> None:
    ctypes.memmove(ctypes.addressof(buffer), data, len(data))
