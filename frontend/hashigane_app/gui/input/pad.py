"""One controller or joystick, read as the levels of a standard pad's controls."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pyglet.input import AbsoluteAxis, Button, DeviceException

from .actions import Signal
from .gates import direction_levels
from .layouts import Layout, control_label, guessed_layout

if TYPE_CHECKING:
    from collections.abc import Callable

    from pyglet.input import Controller, Device
    from pyglet.math import Vec2

# The weak motor, the strong one, and seconds.
_RUMBLES = {
    Signal.LOCK: (0.7, 0.0, 0.08),
    Signal.REFUSE: (0.0, 0.6, 0.16),
    Signal.FINISH: (0.8, 0.4, 0.45),
}
# A hat that is one control counts these off clockwise, as (right, down).
_COMPASS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_CENTRED_AXES = ("x", "y", "hat_x", "hat_y")


class Pad:
    """It goes by the player's layout, else by pyglet's mapping, else by a guess."""

    def __init__(
        self,
        device: Device,
        controller: Controller | None,
        input_time: Callable[[float], float] = lambda now: now,
    ) -> None:
        """Given the present, `input_time` tells when the input being handled happened."""
        self.input_time = input_time
        name = (controller.name if controller else None) or device.name or "Joystick"
        self.name = "".join(letter for letter in name if letter.isprintable())
        self.guid = controller.guid if controller else device.get_guid()
        self.is_mapped = controller is not None
        self.own_layout: Layout | None = None
        self.on_levels: Callable[[dict[str, float]], None] = lambda levels: None
        self.on_own_levels: Callable[[dict[str, float]], None] = lambda levels: None
        self._device = device
        self._controller = controller
        self._own_controls: set[str] = set()

    @property
    def layout(self) -> Layout | None:
        if self.own_layout or self.is_mapped:
            return self.own_layout or None
        return guessed_layout(self._own_controls)

    def label(self, control: str) -> str:
        return control_label(control, self.guid, self.layout)

    def open(self) -> bool:
        try:
            (self._controller or self._device).open()
        except Exception:  # each driver has errors of its own
            # It may be only the motors that refused.
            if not self._device.is_open:
                return False
        if self._controller:
            self._controller.push_handlers(
                on_button_press=partial(self._on_level, level=1.0),
                on_button_release=partial(self._on_level, level=0.0),
                on_trigger_motion=self._on_level,
                on_stick_motion=self._on_stick,
                on_dpad_motion=self._on_dpad,
            )
        self._listen_to_own_controls()
        return True

    def close(self) -> None:
        # Some platforms hand the same objects out again when the pad comes back.
        self.on_levels = self.on_own_levels = lambda levels: None
        with suppress(DeviceException, OSError):
            self._device.close()

    def rumble(self, signal: Signal) -> None:
        if signal not in _RUMBLES or not self._controller or not self._device.is_open:
            return
        weak, strong, seconds = _RUMBLES[signal]
        with suppress(OSError):
            if weak:
                self._controller.rumble_play_weak(weak, seconds)
            if strong:
                self._controller.rumble_play_strong(strong, seconds)

    def _on_level(self, _: Controller, control: str, level: float) -> None:
        if not self.own_layout:
            self.on_levels({control: level})

    def _on_stick(self, _: Controller, stick: str, push: Vec2) -> None:
        if not self.own_layout:
            self.on_levels(direction_levels(stick, push.x, push.y))

    def _on_dpad(self, controller: Controller, push: Vec2) -> None:
        self._on_stick(controller, "dpad", push)

    def _listen_to_own_controls(self) -> None:
        controls = self._device.get_controls()
        for number, button in enumerate((c for c in controls if isinstance(c, Button)), 1):
            self._own_controls.add(f"button{number}")
            button.push_handlers(on_change=partial(self._on_own_button, f"button{number}"))
        axes = (c for c in controls if isinstance(c, AbsoluteAxis) and c.max > c.min)
        for number, axis in enumerate(axes, 1):
            name = axis.name or f"axis{number}"
            if name == "hat":
                self._own_controls.update(_halves("hat_x", 0), _halves("hat_y", 0))
                axis.push_handlers(on_change=partial(self._on_own_hat, axis))
                continue
            # A trigger or a throttle rests at one end, which must not count as a press.
            rest = 0 if name in _CENTRED_AXES or axis.value is None else _push(axis, axis.value)
            self._own_controls.update(h for h, level in _halves(name, rest).items() if level < 0.5)
            axis.push_handlers(on_change=partial(self._on_own_axis, name, axis))

    def _on_own_button(self, name: str, is_down: bool) -> None:
        self._on_own({name: float(is_down)})

    def _on_own_axis(self, name: str, axis: AbsoluteAxis, value: float) -> None:
        self._on_own(_halves(name, _push(axis, value)))

    def _on_own_hat(self, hat: AbsoluteAxis, value: float) -> None:
        if hat.max > 0xFFFF:
            # DirectInput counts hundredths of a degree, and sets the low half when it is centred.
            point = -1 if int(value) & 0xFFFF == 0xFFFF else round(value / 4500) % 8
        elif hat.max - hat.min == 3:
            point = round(2 * (value - hat.min))
        else:
            point = round((value - hat.min) * 7 / (hat.max - hat.min))
        right, down = _COMPASS[point] if 0 <= point < len(_COMPASS) else (0, 0)
        self._on_own(_halves("hat_x", right) | _halves("hat_y", down))

    def _on_own(self, levels: dict[str, float]) -> None:
        layout = self.layout or {}
        # The set-up hears first: the press that starts it must not be its first answer.
        self.on_own_levels({own: to for own, to in levels.items() if own in self._own_controls})
        self.on_levels({name: levels[own] for name, own in layout.items() if own in levels})


def _push(axis: AbsoluteAxis, value: float) -> float:
    return 2 * (value - axis.min) / (axis.max - axis.min) - 1


def _halves(axis: str, push: float) -> dict[str, float]:
    return {f"{axis}-": max(0.0, -push), f"{axis}+": max(0.0, push)}
