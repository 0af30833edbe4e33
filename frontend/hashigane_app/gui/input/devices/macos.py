"""Pads by IOKit, whose callbacks come on the window's thread."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from pyglet.input import Controller
from pyglet.input.controller import get_mapping

from ..pad import Pad
from .common import Report, Stop, prepare_mappings, reported_at_once

_hid: Any = import_module("pyglet.input.macos.darwin_hid")

_BLUETOOTH = "05"
# The usage pages of sticks and of pedals. Mappings number the axes without a maker's own.
_AXIS_PAGES = [1, 2]


class _Device(_hid.PygletDevice):  # type: ignore[misc]
    def device_value_changed(self, source: Any, value: Any) -> None:
        """pyglet's own fails on each report of an axis that was left out."""
        if value.intvalue is not None and value.element.cookie in self._controls:
            super().device_value_changed(source, value)


def watch(report: Report) -> Stop:
    prepare_mappings()

    def connect(source: Any) -> None:
        if source.is_joystick() or source.is_gamepad() or source.is_multi_axis():
            device, guid = _Device(None, source, _AXIS_PAGES), source.get_guid()
            # pyglet says that every pad is on USB, and knows the DualSense only on Bluetooth.
            mapping = get_mapping(guid) or get_mapping(_BLUETOOTH + guid[2:])
            report(source, Pad(device, Controller(device, mapping) if mapping else None))

    def disconnect(source: Any) -> None:
        report(source, None)

    manager = _hid._hid_manager
    manager.push_handlers(on_connect=connect, on_disconnect=disconnect)
    for source in list(manager.devices):
        connect(source)
    return lambda: manager.pop_handlers()


def connected() -> list[Pad]:
    return reported_at_once(watch)
