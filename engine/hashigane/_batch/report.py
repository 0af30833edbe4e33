"""What a row of `validate` says about a puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from .._core.types import DEFAULT_TIMEOUT, Verdict
from .._errors import UnsupportedError
from .._solve.diagnosis import diagnose
from .._solve.solving import decide

if TYPE_CHECKING:
    from collections.abc import Mapping

    from .._core.budget import Budget
    from .._formats.entries import Entry
    from .._puzzle.puzzle import Puzzle

Row = dict[str, Any]

INVALID, UNSUPPORTED = "invalid", "unsupported"
# A verdict's place here is its number in a pending row; for the first four a solver's `Decision`.
VERDICTS = (*Verdict, INVALID, UNSUPPORTED)
COMMON_FIELDS = ("index", "source", "line", "id", "genre", "verdict", "message")


class Request(NamedTuple):
    """The flags of `validate`."""

    genre: str | None = None
    max_numbers: int | None = None
    max_bridges: int | None = None
    timeout: float = DEFAULT_TIMEOUT
    solutions: bool = False
    grade: bool = False
    explain: bool = False
    duplicates: bool = False

    def fields(self) -> list[str]:
        return [
            *COMMON_FIELDS,
            *("solution", "other") * self.solutions,
            *("grade",) * self.grade,
            *("undecided", "conflict", "complete") * self.explain,
            *("duplicate_of",) * self.duplicates,
        ]


class Style(Protocol):
    """How rows look. It travels to the workers of a cluster, so it must pickle."""

    @property
    def quotes_lists(self) -> bool:
        """Whether a filling that holds a comma or a semicolon goes in double quotes."""

    @property
    def draws_boards(self) -> bool:
        """Whether it shows a solution on the row's "puzzle", which no template can do."""

    def row(self, row: Mapping[str, Any]) -> str:
        """Any value may be a hole. Fields that are missing are null."""

    def value(self, value: Any) -> str:
        """What fills the hole for a source, or for `duplicate_of`."""


def identify(entry: Entry) -> Row:
    """The fields that every command's row starts with, but for the index."""
    row: Row = {"source": entry.source, "line": entry.line, "id": entry.id, "genre": entry.genre}
    if entry.error:
        verdict = UNSUPPORTED if isinstance(entry.error, UnsupportedError) else INVALID
        row |= {"verdict": verdict, "message": str(entry.error)}
    return row


def judge(puzzle: Puzzle, request: Request, budget: Budget) -> Row:
    result = decide(puzzle, budget)
    diagnosis = diagnose(puzzle, result, budget, grade=request.grade, reasons=request.explain)
    row: Row = {"puzzle": puzzle, "verdict": result.verdict}
    row |= {name: value for name, value in diagnosis._asdict().items() if value is not None}
    if request.solutions or request.explain:
        row |= {"solution": result.solution, "other": result.other}
    return row
