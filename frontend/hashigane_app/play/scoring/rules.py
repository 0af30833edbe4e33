"""What a genre brings in order to have locks and a score."""

from collections.abc import Callable
from typing import NamedTuple

from ..gestures import LockTarget
from ..position import Position


class ScoringRules(NamedTuple):
    # What is locked.
    noun: str
    # Why a lock cannot even be tried. It never sees the solution.
    why_not_lock: Callable[[Position, LockTarget], str | None]
    # Said of a wrong lock, of the same one again, of a right one after it, and of a restart.
    wrong: str
    wrong_again: str
    unpaid: str
    kept_on_restart: str
