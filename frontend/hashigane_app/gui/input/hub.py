"""Where keys and pads meet: one stream of actions, and prompts for the device used last."""

from __future__ import annotations

import time
from functools import partial
from typing import TYPE_CHECKING

import pyglet

from .actions import REPEATING, Action, ActionEvent, Device, Phase, Signal
from .bindings import BUTTONS, DIRECTIONS, KEYS, Bindings
from .discovery import Discovery
from .gates import Gates
from .keys import chord_label, chord_name
from .layouts import GROUP_LABELS, control_label

if TYPE_CHECKING:
    from collections.abc import Callable, Hashable, Iterable

    from hashigane_app.play.settings import Settings

    from .pad import Pad

REPEAT_DELAY = 0.38
REPEAT_INTERVAL = 0.09
# Any delay puts a call off until the event loop has read its devices again.
_NEXT_TURN = 0.001


class InputHub:
    def __init__(
        self,
        settings: Settings,
        on_action: Callable[[ActionEvent], object],
        on_change: Callable[[], object],
        on_pad_lost: Callable[[], object],
        on_notice: Callable[[str], object],
    ) -> None:
        self.device = Device.MOUSE  # the one that prompts are for
        self._used_last: Device | None = None
        self.pad: Pad | None = None  # the one used last, or else found first
        # While set, it is given each pressed control, and those that it takes are no actions.
        self.listener: Callable[[Device, str], bool] | None = None
        self._on_action = on_action
        self._on_change = on_change
        self._on_pad_lost = on_pad_lost
        self._on_notice = on_notice
        self._gates: dict[Pad, Gates] = {}
        self._held: dict[Hashable, ActionEvent] = {}
        self._repeating: Hashable | None = None
        self._repeat_at = 0.0
        self._is_focused = True
        self._discovery = Discovery(self._add_pad, self._remove_pad)
        self.configure(settings)

    @property
    def pads(self) -> list[Pad]:
        return list(self._gates)

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self._keys = Bindings(KEYS, settings.keys)
        self._buttons = Bindings(BUTTONS, settings.buttons)
        for pad in self.pads:
            if pad.own_layout != settings.joysticks.get(pad.guid):
                self.forget_held()
                self._attach(pad)
            self._gates[pad].dead_zone = settings.dead_zone

    def start_pads(self) -> None:
        self._discovery.start()

    def close(self) -> None:
        self.forget_held()
        self._discovery.close()

    def key_press(self, symbol: int, modifiers: int) -> bool:
        """Whether the key meant anything."""
        chord = chord_name(symbol, modifiers)
        if chord is None:
            return False
        self._use(Device.KEYBOARD)
        if self.listener and self.listener(Device.KEYBOARD, chord):
            return True
        # Some layouts need Shift to type a sign or a digit.
        action = self._keys.action(chord) or self._keys.action(chord.removeprefix("shift+"))
        if action:
            self._press(symbol, ActionEvent(action, Phase.PRESS, Device.KEYBOARD))
        return action is not None

    def key_release(self, symbol: int) -> None:
        self._release(symbol)

    def release_keys(self) -> None:
        for source in [s for s, held in self._held.items() if held.device is Device.KEYBOARD]:
            self._release(source)

    def pointer_used(self) -> None:
        self._use(Device.MOUSE)

    def set_focused(self, is_focused: bool) -> None:
        """Pads report to every program, so they count only while this window has the focus."""
        self._is_focused = is_focused
        if not is_focused:
            self.forget_held()

    def forget_held(self) -> None:
        """What is held now will neither repeat nor be reported as released."""
        self._held.clear()
        self._stop_repeating()

    def rumble(self, signal: Signal) -> None:
        if self._used_last is Device.PAD and self.pad:
            self.pad.rumble(signal)

    def bindings(self, device: Device | None = None) -> Bindings:
        return self._buttons if (device or self.device) is Device.PAD else self._keys

    def label(self, control: str, device: Device | None = None) -> str:
        if (device or self.device) is not Device.PAD:
            return chord_label(control)
        return self.pad.label(control) if self.pad else control_label(control)

    def prompts(self, action: Action, device: Device | None = None) -> list[str]:
        labels = (self.label(control, device) for control in self.bindings(device).controls(action))
        return [label for label in labels if label]

    def prompt(self, action: Action, device: Device | None = None) -> str:
        return next(iter(self.prompts(action, device)), "")

    def group_prompt(self, actions: Iterable[Action], device: Device | None = None) -> str:
        """One name for four actions, given as up, down, left and right."""
        four = list(actions)
        bindings = self.bindings(device)
        for first in bindings.controls(four[0]):
            prefix = first.removesuffix(DIRECTIONS[0])
            if self.label(first, device) and four == [
                bindings.action(prefix + direction) for direction in DIRECTIONS
            ]:
                return GROUP_LABELS.get(prefix[:-1]) or chord_label(prefix + "arrows")
        return " ".join(filter(None, (self.prompt(action, device) for action in four)))

    def _use(self, device: Device, pad: Pad | None = None) -> None:
        self._used_last = device
        if device is not self.device or (pad and pad is not self.pad):
            self.device = device
            self.pad = pad or self.pad
            self._on_change()

    def _press(self, source: Hashable, event: ActionEvent) -> None:
        # Set up first: the handler may change the screen, and with it forget what is held.
        self._held[source] = event
        self._stop_repeating()
        if event.action in REPEATING:
            self._repeating = source
            self._repeat_in(REPEAT_DELAY)
        self._on_action(event)

    def _release(self, source: Hashable) -> None:
        if source == self._repeating:
            self._stop_repeating()
        if held := self._held.pop(source, None):
            self._on_action(ActionEvent(held.action, Phase.RELEASE, held.device))

    def _repeat_in(self, seconds: float) -> None:
        self._repeat_at = time.monotonic() + seconds
        pyglet.clock.schedule_once(self._await_repeat, seconds)

    def _await_repeat(self, _: float) -> None:
        # pyglet counts a delay from its last tick, which may be 0.2 s ago.
        if (left := self._repeat_at - time.monotonic()) > 0:
            pyglet.clock.schedule_once(self._await_repeat, left)
        else:
            # After a stall, the release may be waiting unread.
            pyglet.clock.schedule_once(self._repeat, _NEXT_TURN)

    def _repeat(self, _: float) -> None:
        if held := self._held.get(self._repeating):
            self._repeat_in(REPEAT_INTERVAL)
            slant = self._slant(*self._repeating) if isinstance(self._repeating, tuple) else None
            self._on_action(ActionEvent(held.action, Phase.REPEAT, held.device, slant))

    def _slant(self, pad: Pad, control: str) -> Action | None:
        weaker = self._gates[pad].slant(control) if pad in self._gates else None
        return self._buttons.action(weaker) if weaker else None

    def _stop_repeating(self) -> None:
        self._repeating = None
        pyglet.clock.unschedule(self._await_repeat)
        pyglet.clock.unschedule(self._repeat)

    def _attach(self, pad: Pad) -> None:
        self._gates[pad] = Gates(partial(self._on_control, pad), self._settings.dead_zone)
        pad.own_layout = self._settings.joysticks.get(pad.guid)
        pad.on_levels = partial(self._on_levels, pad, self._gates[pad])

    def _add_pad(self, pad: Pad) -> None:
        self._attach(pad)
        self.pad = self.pad or pad
        # Someone who has touched nothing else is waiting to be told which button to press.
        if self._used_last in (None, Device.PAD):
            self.device = Device.PAD
        if not (pad.is_mapped or pad.own_layout):
            self._on_notice(f"{pad.name} connected. Set it up in Settings.")
        elif self._used_last:
            self._on_notice(f"{pad.name} connected")
        self._on_change()

    def _remove_pad(self, pad: Pad) -> None:
        del self._gates[pad]
        was_in_use = pad is self.pad and self._used_last is Device.PAD
        if pad is self.pad:
            self.pad = next(iter(self._gates), None)
        if self.device is Device.PAD and not self.pad:
            self.device = Device.KEYBOARD
        if was_in_use:
            self.forget_held()
            self._on_pad_lost()
        self._on_notice(f"{pad.name} disconnected")
        self._on_change()

    def _on_levels(self, pad: Pad, gates: Gates, levels: dict[str, float]) -> None:
        gates.set_levels(levels, pad.input_time(time.monotonic()))
        pyglet.clock.unschedule(self._settle)
        pyglet.clock.schedule_once(self._settle, 0)

    def _settle(self, _: float) -> None:
        for gates in list(self._gates.values()):
            gates.settle()

    def _on_control(self, pad: Pad, control: str, phase: Phase) -> None:
        if phase is Phase.RELEASE:
            self._release((pad, control))
        elif self._is_focused:
            self._use(Device.PAD, pad)
            if self.listener and self.listener(Device.PAD, control):
                return
            action = self._buttons.action(control)
            if action and (phase is Phase.PRESS or action in REPEATING):
                event = ActionEvent(action, phase, Device.PAD, self._slant(pad, control))
                self._press((pad, control), event)
