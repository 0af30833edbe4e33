"""Xbox pads by XInput, and all others by DirectInput. pyglet needs the window's thread for both."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

import pyglet

from .common import Report, Stop, prepare_mappings, reported_at_once

if TYPE_CHECKING:
    from ..pad import Pad


def watch(report: Report) -> Stop:
    directinput = _load_directinput()
    prepare_mappings()
    from ..pad import Pad

    dinput, devices = directinput.dinput, directinput._di_manager
    kinds = "JOYSTICK", "1STPERSON", "GAMEPAD", "SUPPLEMENTAL"
    joystick_types = {getattr(dinput, f"DI8DEVTYPE_{kind}") for kind in kinds}
    manager: Any = pyglet.input.ControllerManager()

    def connect(controller: Any) -> None:
        report(controller, Pad(controller.device, controller))

    def connect_unmapped(device: Any) -> None:
        # `get_joysticks` would wrap the mapped ones as well, and replace their handlers.
        is_mapped = directinput.get_mapping(device.get_guid())
        if device._type in joystick_types and not is_mapped:
            report(device, Pad(device, None))

    def disconnect(source: Any) -> None:
        report(source, None)

    def stop() -> None:
        manager.pop_handlers()
        devices.pop_handlers()

    manager.push_handlers(on_connect=connect, on_disconnect=disconnect)
    devices.push_handlers(on_connect=connect_unmapped, on_disconnect=disconnect)
    for controller in manager.get_controllers():
        connect(controller)
    for device in devices.devices:
        connect_unmapped(device)
    return stop


def connected() -> list[Pad]:
    return reported_at_once(watch)


def _load_directinput() -> Any:
    try:
        import_module("pyglet.input")
    except (AttributeError, OSError):
        # XInput lacks a function, as Wine's does, or WMI is broken. DirectInput lists its pads.
        pyglet.options.win32_disable_xinput = True
    return import_module("pyglet.input.win32.directinput")
