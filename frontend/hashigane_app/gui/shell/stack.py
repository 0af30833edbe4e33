"""The stack of screens, and the services that they share. It knows no window, only a `Host`."""

from __future__ import annotations

import math
import threading
from dataclasses import replace
from pathlib import Path
from typing import Any

from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.shapes.frame import Frame
from hashigane_app.draw.theme import PLAIN_THEMES, Theme
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.jobs import Jobs
from hashigane_app.play.intents import MouseButton
from hashigane_app.store import Store

from ..input.actions import Action, ActionEvent, Device, Phase, Signal
from ..input.hub import InputHub
from ..input.pointer import Gesture, Pointer
from ..sound import Sound
from ..widgets import Edit
from .hooks import ScreenHooks
from .host import Host
from .routes import Routes
from .toasts import Toasts

FRAME = 1 / 60
# In points. Every screen is laid out to fit the smallest, and beyond the largest it is magnified.
SMALLEST = 400, 300
_LARGEST = 1200, 820
_FOCUS_CLICK_SECONDS = 0.05


class Shell:
    def __init__(self, host: Host, folder: Path, routes: Routes) -> None:
        self.host, self.routes = host, routes
        self.now = host.now
        self.folder = folder
        self._job_ended = threading.Event()
        self.store = Store(folder, host.wake)
        self.jobs = Jobs(self._on_job_ended)
        self.settings = self.store.settings()
        self.input = InputHub(
            self.settings, self.on_action, self.redraw, self._on_pad_lost, self.toast
        )
        self.canvas = Canvas()
        self.toasts = Toasts(self)
        self.screens: list[ScreenHooks] = []
        self.focused = True
        """Some window systems never say, so it holds until one says otherwise."""
        self.frame_due = -math.inf
        """When the next frame is wanted, on the host's clock."""
        self._sound = Sound()
        self._buttons_down: set[MouseButton | None] = set()
        self._drawn_on_top: ScreenHooks | None = None
        # When the window got the focus back, unless the pointer has done something since.
        self._refocused_at = -math.inf
        self.resize(*SMALLEST, density=1)

    @property
    def screen(self) -> ScreenHooks:
        return self.screens[-1]

    def in_view(self) -> list[ScreenHooks]:
        covering = [index for index, screen in enumerate(self.screens) if not screen.overlay]
        return self.screens[max(covering, default=0) :]

    # For screens

    def push(self, screen: ScreenHooks) -> None:
        self._restack([*self.screens, screen])

    def swap(self, old: ScreenHooks, new: ScreenHooks) -> None:
        """Closes a screen and all above it, and opens another in its place."""
        self._restack([*self.screens[: self.screens.index(old)], new])

    def close(self, screen: ScreenHooks) -> None:
        """Closes a screen and all above it. Below the last there is always Home."""
        if screen in self.screens:
            self._restack(self.screens[: self.screens.index(screen)] or [self.routes.home()])

    def return_to(self, screen: ScreenHooks) -> None:
        """Closes all above a screen."""
        self._restack(self.screens[: self.screens.index(screen) + 1])

    def back(self) -> None:
        self.close(self.screen)

    def toast(self, text: str) -> None:
        self.toasts.add(text)
        self.redraw()

    def tell(self, title: str, text: str) -> None:
        """A message that stays until it is dismissed."""
        self.routes.message(title, text)

    def signal(self, signal: Signal) -> None:
        self.input.rumble(signal)
        if self.settings.sound:
            self._sound.play(signal)

    def clipboard_text(self) -> str:
        return self.host.get_clipboard_text()

    def theme_of(self, genre: str | None) -> Theme:
        return (GENRE_PARTS[genre].view.themes if genre else PLAIN_THEMES)[self.settings.theme]

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        self.store.save_settings(self.settings)
        self.input.configure(self.settings)
        if self.settings.full_screen != before.full_screen:
            self.host.show_full_screen(self.settings.full_screen)
        self.resize(*self._pixels, density=self.density)

    def redraw(self, delay: float = 0) -> None:
        """Asks for a frame within so many seconds. Each frame forgets all earlier requests."""
        self.frame_due = min(self.frame_due, self.now() + delay)

    def lay_out(self) -> None:
        """A quick player is ahead of the frames, and a screen is laid out only by drawing it."""
        self.frame()
        self.redraw()

    def await_job(self, seconds: float) -> None:
        """Gives work that is about to end a moment in which to do so."""
        self._job_ended.wait(seconds)
        self._take_jobs()

    def input_time(self) -> float:
        """When the input being handled happened. The host knows nothing of a controller's."""
        if self.input.device is not Device.PAD:
            return self.host.input_time()
        return self.input.pad.input_time(self.now()) if self.input.pad else self.now()

    def progress(self, since: float, duration: float) -> float:
        """How far an animation has come, from 0 to 1. It keeps frames coming until it ends."""
        elapsed = self.now() - since
        if self.settings.reduced_motion or elapsed >= duration:
            return 1
        self.redraw(FRAME)
        return max(elapsed / duration, 0)

    # For the host

    def start(self) -> None:
        """Puts Home under whatever has been opened, unless that is a screen in its own right."""
        if all(screen.overlay for screen in self.screens):
            self._restack([self.routes.home(), *self.screens])

    def resize(self, width: int, height: int, *, density: float) -> None:
        """The size in pixels, and how many of them the desktop counts as one."""
        self._pixels = width, height = max(width, 1), max(height, 1)
        self.density = density
        # In steps of an eighth, so that dragging the window's corner does not redo every glyph.
        magnified = math.floor(8 * min(width / _LARGEST[0], height / _LARGEST[1])) / 8
        wanted = max(density, magnified) * self.settings.text_scale
        self.scale = min(wanted, width / SMALLEST[0], height / SMALLEST[1])
        self.rect = Rect(0, 0, width / self.scale, height / self.scale)
        self.redraw()

    def tick(self) -> None:
        """Takes in what other threads have finished."""
        self._take_jobs()
        for notice in self.store.take_notices():
            self.tell("Your saved games", notice)

    def frame(self) -> Frame:
        self.frame_due = math.inf
        self._drawn_on_top = self.screen
        ground = self.theme_of(self.in_view()[0].genre).paper
        return self.canvas.compose(*self._pixels, self.scale, ground, self._draw)

    def on_action(self, event: ActionEvent) -> None:
        self._prepare_for_input()
        pressed = event.phase is Phase.PRESS
        if pressed and event.device is Device.PAD:
            self.host.stay_awake()
        if event.action is Action.FULL_SCREEN:
            if pressed:
                self.change_settings(full_screen=not self.settings.full_screen)
        elif not self.screen.on_action(event) and pressed and event.action is Action.BACK:
            self.back()

    def on_pointer(self, pointer: Pointer) -> None:
        self._prepare_for_input()
        gesture, button = pointer.gesture, pointer.button
        if gesture is not Gesture.LEAVE:
            self.input.pointer_used()
            if self._only_brings_focus(gesture):
                return
        if gesture is Gesture.PRESS:
            self._buttons_down.add(button)
        elif gesture in (Gesture.DRAG, Gesture.RELEASE) and button not in self._buttons_down:
            pointer = Pointer(Gesture.MOVE, pointer.x, pointer.y)
        elif gesture is Gesture.RELEASE:
            self._buttons_down.remove(button)
        self.screen.on_pointer(pointer)

    def on_text(self, entry: str | Edit) -> None:
        self._prepare_for_input()
        self.screen.on_text(entry)

    def on_focus(self, focused: bool) -> None:
        self.redraw()
        if focused and not self.focused and self.screens and self.screen.hides_without_focus:
            self._refocused_at = self.now()
        self.focused = focused
        self.input.set_focused(focused)
        if not focused:
            self._interrupt()
        for screen in self.in_view():
            screen.on_focus(focused)

    def shut_down(self) -> None:
        self._restack([])
        for service in self.input, self.jobs, self._sound, self.store:
            service.close()

    def _prepare_for_input(self) -> None:
        # A lock that waited behind a slow frame must find the verdict that came meanwhile.
        self._take_jobs()
        if self._drawn_on_top is not self.screen:
            self.lay_out()
        self.redraw()

    def _take_jobs(self) -> None:
        if self._job_ended.is_set():
            self._job_ended.clear()
            self.jobs.poll()
            self.redraw()

    def _only_brings_focus(self, gesture: Gesture) -> bool:
        """The click that raises a hidden board was not aimed at anything on it."""
        since, self._refocused_at = self._refocused_at, -math.inf
        return gesture is Gesture.PRESS and self.host.input_time() < since + _FOCUS_CLICK_SECONDS

    def _on_job_ended(self) -> None:
        self._job_ended.set()
        self.host.wake()

    def _on_pad_lost(self) -> None:
        self._interrupt()
        for screen in self.in_view():
            screen.on_pad_lost()

    def _interrupt(self) -> None:
        self.input.forget_held()
        self._buttons_down.clear()
        if self.screens:
            self.screen.on_interrupt()

    def _restack(self, screens: list[ScreenHooks]) -> None:
        self._interrupt()
        stacked, seen = self.screens, self.in_view()
        self.screens = screens
        in_view = self.in_view()
        for screen in reversed(stacked):
            if screen in seen and screen not in in_view:
                screen.on_hide()
            if screen not in screens:
                screen.on_close()
        for screen in in_view:
            if screen not in seen:
                screen.on_show()
        self.redraw()

    def _draw(self, canvas: Canvas) -> None:
        for screen in self.in_view():
            screen.draw(canvas, self.rect)
        above_prompts = self.rect._replace(height=self.rect.height - self.screen.foot_height)
        self.toasts.draw(canvas, above_prompts, self.theme_of(self.screen.genre))
