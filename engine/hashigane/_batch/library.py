"""What `validate --audit` and `--report` give, for puzzles that a program holds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .._core.budget import Budget
from .._core.types import DEFAULT_TIMEOUT, Verdict
from .._errors import OutOfTimeError, UsageError
from .._formats.entries import Entry
from .._puzzle.puzzle import Puzzle, require_puzzle
from .audit import Auditor
from .commands import rows_of
from .report.page import Report
from .request import Request, Row


@dataclass(frozen=True, slots=True)
class AuditFinding:
    """A `wrong-solution`, a `wrong-grade` or a `near-duplicate`."""

    kind: str
    message: str


def audit(
    puzzles: Iterable[Puzzle], *, timeout: float | None = DEFAULT_TIMEOUT
) -> list[tuple[AuditFinding, ...]]:
    """The findings about each puzzle, in order. Raises OutOfTimeError if a grade stays unchecked.

    >>> import hashigane as hg
    >>> first = hg.Puzzle("hashi", [[1, 0, 1]], grade="hard")
    >>> second = hg.Puzzle("hashi", [[1], [0], [0], [1]])
    >>> [[finding.kind for finding in each] for each in hg.audit([first, second])]
    [['wrong-grade'], ['near-duplicate']]
    """
    found = []
    for row in _rows(puzzles, Request(timeout=Budget(timeout).timeout, audit=True)):
        may_be_proper = row["verdict"] in (Verdict.UNIQUE, Verdict.TIMEOUT)
        if may_be_proper and row["puzzle"].grade and not row["grade"]:
            raise OutOfTimeError(f"time ran out before the grade at index {row['index']} was found")
        found.append(tuple(AuditFinding(**finding) for finding in row["findings"]))
    return found


def report(
    puzzles: Iterable[Puzzle], *, audit: bool = False, timeout: float | None = DEFAULT_TIMEOUT
) -> str:
    """One HTML page: a summary, then each puzzle that fell short, with its trouble marked.

    >>> import hashigane as hg
    >>> page = hg.report([hg.Puzzle("hashi", [[1, 0, 2]], id="Reef")])
    >>> "Reef" in page and "Change the 2 at (0, 2) to 1" in page
    True
    """
    page = Report()
    for row in _rows(puzzles, Request(timeout=Budget(timeout).timeout, audit=audit, report=True)):
        page(row)
    return page.html()


def _rows(puzzles: Iterable[Puzzle], request: Request) -> Iterator[Row]:
    if not isinstance(puzzles, Iterable):
        raise UsageError(f"expected a list of puzzles, not {type(puzzles).__name__}")
    auditor = Auditor()
    for index, puzzle in enumerate(map(require_puzzle, puzzles)):
        entry = Entry("", 0, puzzle.id, puzzle.genre, puzzle, None, extra=puzzle.extra)
        (row,) = rows_of(entry, request, Budget(request.timeout))
        row["index"] = index
        auditor(row)
        yield row
