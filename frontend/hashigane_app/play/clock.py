"""An attempt's clock."""

from collections.abc import Callable


class Clock:
    def __init__(self, now: Callable[[], float], seconds: float = 0.0) -> None:
        self._now = now
        self._banked = seconds
        self._running_since: float | None = None

    @property
    def running(self) -> bool:
        return self._running_since is not None

    @property
    def seconds(self) -> float:
        if self._running_since is None:
            return self._banked
        return self._banked + self._now() - self._running_since

    def start(self) -> None:
        if not self.running:
            self._running_since = self._now()

    def stop(self) -> None:
        self._banked = self.seconds
        self._running_since = None


def clock_text(seconds: float) -> str:
    """A time such as 3:07 or 1:02:45."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
