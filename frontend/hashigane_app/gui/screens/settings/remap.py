"""The keys or the buttons of every action, and the means to change them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pyglet

from hashigane_app.draw.theme import HEADING, SMALL

from ...input.actions import EDGES, MOVES, TITLES, Action, Device, Signal
from ...shell.dialogs import Dialog, Menu, Question
from ...shell.page import Page
from ...widgets import Button, Column, Flow, Keys, Label, ListItem, Option, Row, Section, Widget
from .joystick import JoystickSetup

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane_app.draw.shapes import Canvas, Rect

    from ...input.bindings import Bindings, Changes
    from ...input.pad import Pad
    from ...shell.stack import Shell

CAPTURE_SECONDS = 5
_MOST_CONTROLS = 3
_SECTIONS = {
    "Getting about": (*MOVES, Action.SELECT, Action.BACK, Action.MENU),
    "On the board": (
        *EDGES,
        *(Action.CLEAR, Action.UNDO, Action.REDO, Action.RESTART, Action.LOCK),
        *(Action.LOCK_GROUP, Action.HINT, Action.NOTES, Action.TRIAL, Action.RULES, Action.PAUSE),
    ),
    "The view": (
        *(Action.ZOOM_IN, Action.ZOOM_OUT, Action.ZOOM_FIT, Action.ZOOM_CYCLE),
        Action.FULL_SCREEN,
    ),
    "Lists and text": (
        *(Action.NEXT, Action.PREVIOUS, Action.PAGE_UP, Action.PAGE_DOWN),
        *(Action.COPY, Action.PASTE),
    ),
}


class RemapScreen(Page):
    def __init__(self, app: Shell, device: Device) -> None:
        self._device = device
        is_pad = device is Device.PAD
        self.title = "Controller buttons" if is_pad else "Keys"
        self._noun = "button" if is_pad else "key"
        self._setting = "buttons" if is_pad else "keys"
        self._pads_shown: tuple[object, ...] = ()
        super().__init__(app)

    def build(self) -> Widget:
        parts = [self._controllers()] if self._device is Device.PAD else []
        for name, actions in _SECTIONS.items():
            parts.append(Section(name, *map(self._line, actions)))
        is_changed = getattr(self.app.settings, self._setting)
        reset = Button("Reset all", self._ask_to_reset if is_changed else None, icon="restart")
        return Column(*parts, Flow(reset), gap=18)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        pads = (self.app.input.pad, *self.app.input.pads)
        if pads != self._pads_shown:
            self._pads_shown = pads
            self.refresh()
        super().draw(canvas, rect)

    @property
    def _bindings(self) -> Bindings:
        return self.app.input.bindings(self._device)

    def _line(self, action: Action) -> Widget:
        prompts = self.app.input.prompts(action, self._device)
        trailing = Keys(*prompts) if prompts else Label("None", SMALL, "muted", grows=False)
        return ListItem(TITLES[action], partial(self._offer, action), trailing=trailing)

    def _controllers(self) -> Widget:
        lines = [self._controller(number, pad) for number, pad in enumerate(self.app.input.pads)]
        absent = ListItem("No controller is connected", None, detail="Plug one in at any time.")
        return Section("Controllers", *(lines or [absent]))

    def _controller(self, number: int, pad: Pad) -> Widget:
        def set_up() -> None:
            self.app.push(JoystickSetup(self.app, pad))

        def forget() -> None:
            layouts = dict(self.app.settings.joysticks)
            layouts.pop(pad.guid, None)
            self.app.change_settings(joysticks=layouts)

        def offer() -> None:
            options = [Option("Set it up again", set_up), Option("Forget its set-up", forget)]
            self.app.push(Menu(self.app, pad.name, options))

        if pad.own_layout:
            detail = "It follows your set-up."
        elif pad.is_mapped:
            detail = "Ready. Set it up only if its buttons are mixed up."
        else:
            detail = "Its buttons are a guess until it is set up."
        return ListItem(
            pad.name,
            offer if pad.own_layout else set_up,
            detail=detail,
            trailing=Label("Set up", SMALL, "accent", grows=False),
            key=("pad", number),
        )

    def _offer(self, action: Action) -> None:
        controls = self._bindings.controls(action)
        if not controls:
            self._capture(action, ())
            return
        options = [
            Option(f"Change the {self._noun}", partial(self._capture, action, ()), "pencil"),
            Option(
                f"Add a {self._noun}",
                partial(self._capture, action, controls),
                "plus",
                enabled=len(controls) < _MOST_CONTROLS,
            ),
            Option(
                "Remove",
                lambda: self._store(action, self._bindings.assign(action, ())),
                "minus",
                enabled=self._bindings.assign(action, ()) is not None,
            ),
            Option("Reset", lambda: self._store(action, self._bindings.reset(action)), "restart"),
        ]
        self.app.push(Menu(self.app, TITLES[action], options))

    def _capture(self, action: Action, kept: tuple[str, ...]) -> None:
        def take(control: str) -> None:
            self._store(action, self._bindings.assign(action, (*kept, control)))

        request = f"Press a {self._noun} for “{TITLES[action]}”"
        self.app.push(Capture(self.app, request, self._device, take))

    def _store(self, action: Action, changes: Changes | None) -> None:
        if changes is None:
            self.app.signal(Signal.REFUSE)
            self.app.toast(f"That {self._noun} is needed to get about, and has no stand-in.")
            return
        before = self._bindings
        self.app.change_settings(**{self._setting: changes})
        for other in Action:
            if other is not action and before.controls(other) != self._bindings.controls(other):
                prompts = ", ".join(self.app.input.prompts(other, self._device))
                self.app.toast(f"“{TITLES[other]}” now has {prompts or f'no {self._noun}'}.")

    def _ask_to_reset(self) -> None:
        reset = Option("Reset", lambda: self.app.change_settings(**{self._setting: {}}))
        text = f"Every action goes back to the {self._noun}s that it came with."
        self.app.push(Question(self.app, "Reset all?", text, [reset], cancel="Cancel"))


class Capture(Dialog):
    """Takes the next key or button. Any button may be meant, so a pad cancels by waiting."""

    def __init__(
        self, app: Shell, title: str, device: Device, on_control: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self.title, self._device, self._on_control = title, device, on_control
        app.input.listener = self._hear
        pyglet.clock.schedule_once(self._give_up, CAPTURE_SECONDS)

    def build(self) -> Widget:
        in_use = self.app.input.device
        ways = "wait" if in_use is Device.PAD else "press Esc or wait"
        way_out = Label(f"To cancel, {ways} {CAPTURE_SECONDS} seconds.", SMALL, "muted")
        # Whoever chose Cancel with the device that is being heard would bind Select instead.
        cancel = None if in_use is self._device else Button("Cancel", self.cancel)
        return Column(Label(self.title, HEADING), Row(way_out, cancel))

    def on_close(self) -> None:
        self.app.input.listener = None
        pyglet.clock.unschedule(self._give_up)

    def _hear(self, device: Device, control: str) -> bool:
        if control == "escape":
            self.cancel()
        elif device is self._device:
            self.finish(lambda: self._on_control(control))
        else:
            return False
        return True

    def _give_up(self, _: float) -> None:
        if self.app.screen is self:
            self.cancel()
