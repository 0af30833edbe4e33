"""pyglet's evdev device, mended so that reports that have waited keep their order and times."""

import time

from pyglet.input.linux.evdev import EvdevDevice, InputEvent

# More than the kernel keeps waiting for a pad, so one read takes all.
_EventBuffer = InputEvent * 1024


class TimedDevice(EvdevDevice):
    _is_reading = False
    # All reports from before this time have been handled. None until one has had a time stamp.
    _reached: float | None = None

    def input_time(self, now: float) -> float:
        """When the report being handled happened. While others wait, time stands still."""
        if not self._is_reading:
            if self._reached is not None and not self.poll():  # type: ignore[no-untyped-call]
                self._reached = now
        elif self._event_queue and (stamp := self._event_queue[-1].time).tv_sec:
            # Stamps are on the wall clock, which may be set at any time.
            age = max(time.time() - stamp.tv_sec - stamp.tv_usec / 1e6, 0)
            self._reached = max(now - age, self._reached or 0)
        return now if self._reached is None else self._reached

    def select(self) -> None:
        # pyglet queues views into its buffer, and the next read would turn them into later events.
        self._event_buffer = _EventBuffer()
        self._is_reading = True
        super().select()  # type: ignore[no-untyped-call]
        self._is_reading = False
