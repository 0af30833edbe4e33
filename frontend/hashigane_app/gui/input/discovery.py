"""Finds pads, and notices when they come and go, without holding up the window."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import pyglet
from pyglet.event import EventDispatcher

from hashigane_app.system import IS_MAC, IS_WINDOWS

if TYPE_CHECKING:
    from collections.abc import Callable, Hashable
    from types import ModuleType

    from .pad import Pad


class Discovery(EventDispatcher):
    """Calls `found` and `lost` on the window's thread, outside pyglet's reading of devices."""

    def __init__(self, found: Callable[[Pad], None], lost: Callable[[Pad], None]) -> None:
        self._found = found
        self._lost = lost
        self._pads: dict[Hashable, Pad] = {}
        self._is_closed = False
        self._stop: Callable[[], None] = lambda: None

    def start(self) -> None:
        # Each driver has errors of its own. The game goes on without pads, and `doctor` says why.
        with suppress(Exception):
            self._stop = _devices().watch(lambda key, pad: self.post_event("on_plug", key, pad))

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
    return list(_devices().connected())


def _devices() -> ModuleType:
    # Importing one starts its system's drivers.
    if IS_WINDOWS:
        from .devices import windows

        return windows
    if IS_MAC:
        from .devices import macos

        return macos
    from .devices import linux

    return linux
