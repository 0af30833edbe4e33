"""The desktop's window: it shows a frame when the app wants one."""

from __future__ import annotations

import gc
import os
import time
from typing import TYPE_CHECKING

import pyglet
from pyglet import gl

from hashigane_app.system import IS_LINUX, IS_MAC

from .heap import give_back_free_memory
from .icon import WindowIcon
from .partial_present import PresentPart, partial_presenter
from .renderer import Renderer

if TYPE_CHECKING:
    from ..shell.stack import Shell

if TYPE_CHECKING or IS_LINUX:
    from .x11 import X11Window as Window
elif IS_MAC:
    from .cocoa import CocoaWindow as Window
else:
    from .win32 import Win32Window as Window

_SIZE = 1100, 760
_LEAST_SIZE = 480, 360
_SECONDS_AT_ONE_SIZE = 0.5


class GameWindow(Window):
    def __init__(self) -> None:
        screen = self.default_screen()
        room = self.room_on(screen)
        self._largest = int(room[0]), int(room[1] * 0.92)
        width, height = map(min, _SIZE, self._largest)
        super().__init__(
            width=width,
            height=height,
            visible=False,  # until the settings have given its size
            caption="Hashigane",
            screen=screen,
            resizable=True,
            file_drops=True,
            config=gl.Config(  # type: ignore[abstract]
                double_buffer=True,
                red_size=8,
                green_size=8,
                blue_size=8,
                alpha_size=8,
                major_version=3,
                minor_version=3,
            ),
        )
        if self.context.get_info().get_version() < (3, 3):
            # Windows hands out whatever it has.
            self.close()
            raise gl.ContextException
        self.set_minimum_size(*_LEAST_SIZE)
        self._renderer = Renderer()
        self._renderer.warm_up()
        self._exposed = True
        self._size_shown = self.get_framebuffer_size()
        self._present_part: PresentPart | None = None

    def attach(self, app: Shell) -> None:
        # Imported late, with the rest of the game, while the graphics driver loads.
        from .events import WindowInput

        self._app = app
        self.input = WindowInput(app, self.get_size)
        self.push_handlers(self.input)
        if app.settings.window_size:
            width, height = map(min, map(max, app.settings.window_size, _LEAST_SIZE), self._largest)
            self.centre_at_size(width, height)
        self._size_saved = self.size_in_points()
        self.set_visible(True)
        self.activate()
        self.show_full_screen(app.settings.full_screen)

    def run(self) -> None:
        pyglet.clock.schedule_once(self._settle_in, 0.15)
        self.run_loop(self.step)

    def step(self) -> float:
        """Does what is due, and returns the seconds until more will be."""
        app = self._app
        app.tick()
        if app.frame_due <= self.now():
            frame = app.frame()
            patches = self._renderer.render(frame)
            if (size := (frame.width, frame.height)) != self._size_shown:
                # Mesa's back buffer takes the window's new size only when it is swapped.
                self._show_whole()
            self._size_shown = size
            if self._exposed or (patches and not self._present_part):
                self._show_whole()
            elif self._present_part:
                for left, top, right, bottom in patches:
                    self._renderer.present((left, top, right, bottom))
                    self._present_part(left, frame.height - bottom, right - left, bottom - top)
            self._exposed = False
        return max(app.frame_due - self.now(), 0)

    # The app's host

    now = staticmethod(time.monotonic)

    def wake(self) -> None:
        pyglet.app.platform_event_loop.notify()

    def show_full_screen(self, full_screen: bool) -> None:
        self.fill_screen(full_screen)
        self._measure()

    def quit(self) -> None:
        self._save_size()
        pyglet.app.event_loop.exit()

    # pyglet's events

    def on_close(self) -> None:
        self.quit()

    def on_terminate(self) -> None:
        self._app.shut_down()
        os._exit(0)

    def on_expose(self) -> None:
        self._exposed = True
        self._app.redraw()

    # pyglet's shader and projection are never used, and compiling them delays the first frame.

    def _create_projection(self) -> None:
        pass

    def _on_internal_resize(self, width: int, height: int) -> None:
        self._measure()

    def _on_internal_scale(self, scale: float, dpi: int) -> None:
        self._measure()

    def _show_whole(self) -> None:
        self._renderer.present()
        self.flip()  # type: ignore[no-untyped-call]

    def _measure(self) -> None:
        self._app.resize(*self.get_framebuffer_size(), density=self.scale)
        self._exposed = True
        pyglet.clock.unschedule(self._save_size)
        pyglet.clock.schedule_once(self._save_size, _SECONDS_AT_ONE_SIZE)

    def _save_size(self, _: float = 0) -> None:
        size = self.size_in_points()
        if size != self._size_saved and not (self._app.settings.full_screen or self.fills_screen()):
            self._size_saved = size
            self._app.change_settings(window_size=size)

    def _settle_in(self, _: float) -> None:
        """What can wait until the first frame is out."""
        gc.freeze()
        gc.enable()
        give_back_free_memory()
        self._app.input.start_pads()
        self._present_part = partial_presenter(self)
        self.set_icon(WindowIcon(self._app.canvas, self._renderer))  # type: ignore[arg-type]
        self._app.redraw()
