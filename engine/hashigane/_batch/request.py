"""What a command asks about each puzzle, and the fields of the rows that answer it."""

from typing import Any, NamedTuple

from .._core.types import DEFAULT_TIMEOUT, Verdict

Row = dict[str, Any]

INVALID, UNSUPPORTED = "invalid", "unsupported"
SOLVED = "solved"
# What became of a puzzle under a command that is not after its verdict.
PASSED, FELL_SHORT = "passed", "fell short"
# An outcome's place here is its number in a pending row.
OUTCOMES = (*Verdict, INVALID, UNSUPPORTED, PASSED, FELL_SHORT)
COMMON_FIELDS = ("index", "source", "line", "id", "genre", "verdict", "message")

_FAILURES = (Verdict.UNSOLVABLE, Verdict.TIMEOUT, INVALID, UNSUPPORTED)
_OWN_FIELDS = {
    "solve": ("solution",),
    "count": ("count", "exact"),
    "check": ("solved", "faults"),
    "explain": ("finished", "grade", "steps"),
}


class Request(NamedTuple):
    """A command and its flags."""

    command: str = "validate"
    genre: str | None = None
    max_numbers: int | None = None
    max_bridges: int | None = None
    timeout: float = DEFAULT_TIMEOUT
    # Of `validate`.
    solutions: bool = False
    grade: bool = False
    explain: bool = False
    duplicates: bool = False
    audit: bool = False
    report: bool = False
    # Of `solve` and `count`: how many solutions are enough, or None for all.
    limit: int | None = None
    # Of `explain`.
    boards: bool = False

    def fields(self) -> list[str]:
        """In the order in which they were introduced, since scripts count CSV's columns."""
        return [
            *COMMON_FIELDS,
            *_OWN_FIELDS.get(self.command, ()),
            *("solution", "other") * self.solutions,
            *("grade",) * self.grade,
            *("undecided", "conflict", "complete") * self.explain,
            *("duplicate_of",) * self.duplicates,
            "warning",
            *("rating",) * self.grade,
            *("fixes",) * self.explain,
            *("findings", "extra") * self.audit,
        ]

    @property
    def needs_whole_rows(self) -> bool:
        """Whether more is to be done with a row, in its turn, than filling in its holes."""
        return self.audit or self.report or self.boards

    def outcome(self, row: Row) -> str:
        """What became of a puzzle, by its last row."""
        verdict = row.get("verdict")
        match self.command:
            case "validate":
                return str(verdict)
            case "solve" if verdict == SOLVED:
                return PASSED
            case "count" if verdict is None:
                return PASSED
            case "check" | "explain" if row.get("solved") or row.get("finished"):
                return PASSED
        return str(verdict) if verdict in _FAILURES else FELL_SHORT
