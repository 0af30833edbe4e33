"""What can come of giving a puzzle to a solver."""

from dataclasses import dataclass, field
from enum import StrEnum


class Outcome(StrEnum):
    DECIDED = "decided"
    WRONG = "wrong"
    TIMED_OUT = "timed_out"
    CRASHED = "crashed"
    HUNG = "hung"
    GARBAGE = "garbage"
    UNSUPPORTED = "unsupported"
    SKIPPED = "skipped"


BREAKDOWNS = (Outcome.CRASHED, Outcome.HUNG, Outcome.GARBAGE)
FAILURES = (Outcome.WRONG, *BREAKDOWNS)


class NotDecidedError(Exception):
    """Any outcome but a right answer."""

    def __init__(self, outcome: Outcome, message: str = "") -> None:
        super().__init__(message)
        self.outcome = outcome


@dataclass
class Trial:
    """One solver on one puzzle, over all repeats."""

    outcome: Outcome = Outcome.SKIPPED
    message: str = ""
    verdict: str | None = None
    seconds: list[float] = field(default_factory=list)
    self_timed: bool = False
    nodes: int | None = None
    conflicts: int | None = None
