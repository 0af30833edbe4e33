"""When input happened, which after a slow frame is well before it is handled."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable


class InputClock:
    """Puts a window system's time stamps on our own clock. Its readings never go back."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._offset = math.inf
        self.reached = now()
        """All input from before this time has been handled."""

    def reach(self, stamp: float) -> None:
        """Moves on to an event, which has a time in seconds on some other clock."""
        # It happened before now and after the last reading. The two bounds find the offset between
        # the clocks, and find it anew if they drift apart or the stamps wrap round.
        self._offset = max(min(self._offset, self._now() - stamp), self.reached - stamp)
        self.reached = stamp + self._offset

    def catch_up(self) -> None:
        """Moves on to the present, when no input is waiting."""
        self.reached = self._now()
