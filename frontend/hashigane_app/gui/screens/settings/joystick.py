"""The set-up of a joystick, one control at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pyglet

from hashigane_app.draw.theme import CAPS, SMALL, TITLE

from ...input.actions import Device, Signal
from ...input.layouts import control_label
from ...input.setup import Setup
from ...shell.dialogs import Dialog
from ...widgets import Button, Column, Flow, Label, Meter, Row, Widget

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...input.pad import Pad
    from ...shell.stack import Shell

# Someone with nothing but a joystick that lacks a needed control gets out by waiting.
IDLE_SECONDS = 20


class JoystickSetup(Dialog):
    widest = 500.0
    title = "Set up a controller"

    def __init__(self, app: Shell, pad: Pad) -> None:
        super().__init__(app)
        self._pad = pad
        self._setup = Setup()
        app.input.listener = lambda device, _: device is Device.PAD
        pad.on_own_levels = lambda levels: self._advance(lambda: self._setup.set_levels(levels))
        pyglet.clock.schedule_once(self._give_up, IDLE_SECONDS)

    def build(self) -> Widget:
        setup = self._setup
        place = f"{self._pad.name} · {setup.step + 1} of {setup.step_count}"
        return Column(
            Label(place.upper(), CAPS, "muted", one_line=True),
            Meter((setup.step + 1) / setup.step_count),
            Column(Label(setup.request, TITLE), Label(setup.remark, tone="muted"), gap=2),
            self._choices(),
            gap=14,
        )

    def on_pad_lost(self) -> None:
        self.cancel()

    def on_close(self) -> None:
        self.app.input.listener = None
        self._pad.on_own_levels = lambda levels: None
        pyglet.clock.unschedule(self._give_up)

    def _choices(self) -> Widget:
        setup = self._setup
        select, back = (control_label(name, layout=setup.layout) for name in "ab")
        # Every press on a pad is an answer, so a pad could not choose this button.
        cancel = None if self.app.input.device is Device.PAD else Button("Cancel", self.cancel)
        if not setup.is_usable:
            ways = "press the one that you gave for Back, or wait" if back else "wait"
            return Row(Label(f"To cancel, {ways} {IDLE_SECONDS} seconds.", SMALL, "muted"), cancel)
        return Flow(
            Button("Skip", lambda: self._advance(setup.skip), prompt=select),
            Button("Finish", lambda: self._advance(setup.finish), prompt=back, style="primary"),
            cancel,
            align="right",
        )

    def _advance(self, act: Callable[[], object]) -> None:
        step = self._setup.step
        act()
        if self._setup.is_done:
            self.finish(self._store)
        elif self._setup.is_cancelled:
            self.cancel()
        elif self._setup.step != step:
            self.app.signal(Signal.SELECT)
            self.panel.refresh()
            pyglet.clock.unschedule(self._give_up)
            pyglet.clock.schedule_once(self._give_up, IDLE_SECONDS)

    def _store(self) -> None:
        layouts = {**self.app.settings.joysticks, self._pad.guid: self._setup.layout}
        self.app.change_settings(joysticks=layouts)
        self.app.toast(f"{self._pad.name} is set up.")

    def _give_up(self, _: float) -> None:
        if self.app.screen is self and not self._setup.is_usable:
            self.cancel()
