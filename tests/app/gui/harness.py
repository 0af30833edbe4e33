"""The game without a window: real screens, store and OpenGL, with a clock that the test turns."""

# ruff: noqa: E402

from __future__ import annotations

import sys
import threading
import time
from functools import cache
from pathlib import Path

import pyglet
from PIL import Image

# pyglet chooses its kind of window when the game's modules first import it.
pyglet.options.headless = sys.platform == "linux"

from hashigane_app.draw.shapes import Rect
from hashigane_app.gui.app import App
from hashigane_app.gui.input.actions import Action, ActionEvent, Device, Phase
from hashigane_app.gui.input.pointer import Gesture, Pointer
from hashigane_app.gui.widgets import Panel, Widget
from hashigane_app.gui.window.renderer import Renderer
from hashigane_app.play.intents import MouseButton


@cache
def open_gl_context():
    """One context for the whole run: by EGL on Linux, and elsewhere in a hidden window."""
    return pyglet.window.Window(16, 16, visible=False)


@cache
def renderer():
    return Renderer()


def render(frame) -> Image.Image:
    open_gl_context().switch_to()
    renderer().render(frame)
    return Image.frombytes("RGBA", (frame.width, frame.height), renderer().pixels()).convert("RGB")


def _panels_in(holder, seen):
    if isinstance(holder, Panel):
        yield holder
        return
    if isinstance(holder, dict):
        held = holder.values()
    elif isinstance(holder, list | tuple):
        held = holder
    elif type(holder).__module__.startswith("hashigane_app.gui"):
        held = getattr(holder, "__dict__", {}).values()
    else:
        return
    for value in held:
        if id(value) not in seen:
            seen.add(id(value))
            yield from _panels_in(value, seen)


class Game:
    """An app and its host. Places are in points, as the screens have them."""

    _rendered_last = None

    def __init__(self, folder: Path, size=(800, 600), **settings):
        self.clock = 1000.0
        # How long ago the input that is being handled happened.
        self.input_lag = 0.0
        self.clipboard = ""
        self.full_screen = False
        self.has_quit = False
        self._woken = threading.Event()
        self.app = App(self, folder)
        self.app.change_settings(**{"sound": False, **settings})
        self.app.resize(*size, density=1)

    def now(self):
        return self.clock

    def input_time(self):
        return self.clock - self.input_lag

    def wake(self):
        self._woken.set()

    def get_clipboard_text(self):
        return self.clipboard

    def set_clipboard_text(self, text):
        self.clipboard = text

    def show_full_screen(self, full_screen):
        self.full_screen = full_screen

    def stay_awake(self):
        pass

    def quit(self):
        self.has_quit = True

    def close(self):
        self.app.shut_down()

    @property
    def screen(self):
        return self.app.screen

    def open(self, screen_class, *arguments, **options):
        screen = screen_class(self.app, *arguments, **options)
        self.app.push(screen)
        self.step()
        return screen

    # Time

    def step(self, seconds=0.0):
        """Moves the clock on, and lays out a frame as the window would."""
        self.clock += seconds
        self.app.tick()
        return self.app.frame()

    def wait_until(self, condition, timeout=60):
        """Waits in real time for work on other threads."""
        deadline = time.monotonic() + timeout
        while self.step() and not condition():
            assert time.monotonic() < deadline, "gave up waiting"
            self._woken.wait(0.02)
            self._woken.clear()

    def screenshot(self, settle=1.0) -> Image.Image:
        if Game._rendered_last is not self:
            # The renderer has another game's glyphs.
            self.app.canvas.forget_glyphs()
            Game._rendered_last = self
        return render(self.step(settle))

    # Keys and buttons

    def press(self, *actions: Action, device=Device.KEYBOARD):
        self.app.input.device = device
        for action in actions:
            screen = self.screen
            self.app.on_action(ActionEvent(action, Phase.PRESS, device))
            if self.screen is screen:
                self.app.on_action(ActionEvent(action, Phase.RELEASE, device))
            self.step()

    def type(self, text):
        for character in text:
            self.app.on_text(character)
        self.step()

    # The pointer

    def point(self, gesture, x, y, button=None, **details):
        self.app.on_pointer(Pointer(gesture, x, y, button, **details))
        self.step()

    def click_at(self, x, y, button=MouseButton.LEFT, **details):
        self.point(Gesture.MOVE, x, y)
        self.point(Gesture.PRESS, x, y, button, **details)
        self.point(Gesture.RELEASE, x, y, button, **details)

    def click(self, key):
        """Clicks the top screen's widget with this key, which is usually its text."""
        self.click_at(*self.place_of(key).centre)

    def place_of(self, key) -> Rect:
        """Where a widget is on the screen, once it is scrolled into view."""
        panel, widget = self._find(key)
        panel.scroll.reveal(widget.rect, 0)
        self.step()
        return widget.rect.moved(0, -panel.scroll.offset)

    # What is on the screen

    def panels(self) -> list[Panel]:
        """The top screen's, however deep it keeps them."""
        self.step()
        panels = list(_panels_in(self.screen, {id(self.app)}))
        assert panels, f"{self.screen} has no panel"
        return panels

    def widgets(self) -> list[Widget]:
        return [widget for panel in self.panels() for widget in panel.root.walk()]

    def widget(self, key) -> Widget:
        return self._find(key)[1]

    def text(self) -> str:
        """All that the top screen's widgets say, a line each."""
        text = "\n".join(widget.text for widget in self.widgets() if hasattr(widget, "text"))
        assert text.strip(), "a check that something is not said would pass on nothing"
        return text

    def _find(self, key):
        for panel in self.panels():
            for widget in panel.root.walk():
                if widget.key == key and panel.scroll.view.width:
                    return panel, widget
        keys = [widget.key for widget in self.widgets() if widget.key is not None]
        raise AssertionError(f"{key!r} is not among {keys}")
