"""What a genre brings in order to have locks and a score."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..events import Values
from ..gestures import LockTarget
from ..position import Position


class ScoringRules(NamedTuple):
    # What is locked.
    noun: str
    # Why a lock cannot even be tried. It never sees the solution.
    why_not_lock: Callable[[Position, LockTarget], str | None]
    # What is joined to a target, the nearest first, and what all that is called.
    group: Callable[[Position, LockTarget], Iterable[LockTarget]]
    group_noun: str
    # The marks that the rules alone force round a target, if they finish it.
    filling: Callable[[Position, LockTarget], Values]
    # Said of a wrong lock, of the same one again, of a right one after it, and of a restart.
    wrong: str
    wrong_again: str
    unpaid: str
    kept_on_restart: str
