"""What the game asks of a window beyond pyglet's own. Each system's file overrides what differs."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import pyglet
from pyglet.app.base import EventLoop
from pyglet.window import BaseWindow

if TYPE_CHECKING:
    from collections.abc import Callable

    from pyglet.display.base import Screen


class SleepingLoop(EventLoop):
    """Sleeps until an event comes or a frame is due, so that an idle game uses no processor."""

    longest_sleep = 3600.0

    def __init__(self, step: Callable[[], float]) -> None:
        super().__init__()
        self._step = step

    def idle(self) -> float:
        # On Windows pyglet hands these out just before a sleep whose length it has settled.
        pyglet.app.platform_event_loop.dispatch_posted_events()
        super().idle()
        until_frame = self._step()
        until_timer = self.clock.get_sleep_time(True)
        sleep = min(until_frame, self.longest_sleep)
        return sleep if until_timer is None else min(sleep, until_timer)


class SystemWindow(BaseWindow):
    @staticmethod
    def default_screen() -> Screen:
        return pyglet.display.get_display().get_default_screen()

    @staticmethod
    def room_on(screen: Screen) -> tuple[float, float]:
        """Its size in points."""
        return screen.width / screen.get_scale(), screen.height / screen.get_scale()

    def size_in_points(self) -> tuple[int, int]:
        width, height = self.get_framebuffer_size()
        return round(width / self.scale), round(height / self.scale)

    def centre_at_size(self, width: int, height: int) -> None:
        """The size is in points."""
        self.set_size(width, height)
        # These are in the system's own unit, as the screen's are.
        screen, own_width, own_height = self.screen, self._width or 0, self._height or 0
        left, top = (screen.width - own_width) // 2, (screen.height - own_height) // 2
        self.set_location(screen.x + left, screen.y + top)

    def fills_screen(self) -> bool:
        return self.get_framebuffer_size() == (self.screen.width, self.screen.height)

    def run_loop(self, step: Callable[[], float]) -> None:
        """`step` does what is due, and returns the seconds until more will be."""
        pyglet.app.event_loop = SleepingLoop(step)
        pyglet.app.event_loop.run(None)

    def input_time(self) -> float:
        return time.monotonic()

    def stay_awake(self) -> None:
        """Only some systems can be told."""

    def fill_screen(self, wanted: bool, screen: Screen | None = None) -> None:
        if wanted == self.fullscreen:
            return
        if wanted:
            # pyglet comes back to the size that was last requested, in points, and rounds it down.
            points = [(pixels + 0.5) / self.scale for pixels in self.get_size()]
            self._requested_width, self._requested_height = points  # type: ignore[assignment]
        self.set_fullscreen(wanted, screen)
        self.switch_to()


# At (x, y), two fingers moved the content so many pixels right and down.
SystemWindow.register_event_type("on_trackpad_scroll")
# The system will end the process as soon as the handler returns.
SystemWindow.register_event_type("on_terminate")
