"""What can come of giving a puzzle to a solver."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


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


class Run(NamedTuple):
    """One solver on one puzzle, once. The last three are None where they are not known."""

    outcome: Outcome
    wall_s: float | None = None
    self_s: float | None = None
    search_s: float | None = None
    # The most that the solver's processes have used since they started.
    memory_mb: float | None = None


@dataclass
class Trial:
    """One solver on one puzzle, over all repeats."""

    outcome: Outcome = Outcome.SKIPPED
    message: str = ""
    verdict: str | None = None
    runs: list[Run] = field(default_factory=list)
    nodes: int | None = None
    conflicts: int | None = None
