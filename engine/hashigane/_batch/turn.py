"""A worker's part of a batch: pieces of input become pending rows."""

from __future__ import annotations

import threading
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from .._core.budget import Budget
from .._core.symmetry import fingerprint
from .._core.types import Verdict
from .._formats.entries import entries_of
from .._formats.splitting.runs import ENDS, end_of
from .._parallel.pool import Unfinished
from .commands import rows_of
from .fast.assembler import pending_row
from .request import OUTCOMES, SOLVED
from .tasks import Task, share_out
from .templates import compiled_rows, template

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from .._core.budget import Cancel
    from .._formats.entries import Entry
    from .._formats.pieces import Piece
    from .fast.decider import Decider
    from .request import Request, Row
    from .styles import Style

# About what a puzzle's rows take as Python objects, or its solver in mid-search.
_BYTES_PER_CELL = 400

_this_thread = threading.local()


class WholeRows(NamedTuple):
    """A puzzle whose rows are not rendered until their turn."""

    rows: Iterable[Row]
    fingerprint: bytes | None
    weight: int


# For each piece of a task, its source and its pending rows: many packed together, or one puzzle's.
PendingRows = list[tuple[str, bytes | WholeRows]]


def weigh(pending: PendingRows) -> int:
    return sum(len(at) + (len(it) if isinstance(it, bytes) else it.weight) for at, it in pending)


def work(
    request: Request, style: Style, seconds: float, task: Task, cancel: Cancel
) -> PendingRows | Unfinished[Task, PendingRows]:
    """A task of many puzzles gets one short turn, and what is left after it is shared out.

    So a slow puzzle ends up in a task of its own, where it starts afresh with all of its time,
    and holds up neither the rows before it nor the puzzles after it.
    """
    alone = len(task) == 1 and task[0].puzzles == 1
    budget = Budget(request.timeout if alone else min(request.timeout, seconds), cancel)
    turn = _Turn(request, style, budget, alone)
    for number, piece in enumerate(task):
        if left := turn.decide(piece):
            return Unfinished(turn.pending, share_out([left, *task[number + 1 :]]))
    return turn.pending


class _Turn:
    def __init__(self, request: Request, style: Style, budget: Budget, alone: bool) -> None:
        self.pending: PendingRows = []
        self._request = request
        self._style = style
        self._budget = budget
        self._alone = alone
        self._decider = None if alone else _decider_for(request, style)
        self._packed: list[bytes] = []

    def decide(self, piece: Piece) -> Piece | None:
        """Returns what is left of the piece when the turn is over."""
        if piece.kind in ENDS:
            left = self._decide_run(piece)
        else:
            left = None if self._decide_one(piece) else piece
        self._flush(piece.source)
        return left

    def _decide_run(self, run: Piece) -> Piece | None:
        offset, line, left = 0, run.line, run.puzzles
        while left:
            if self._decider:
                packed, offset, line, done = self._decider.decide(run, offset, line, self._budget)
                self._packed.append(packed)
                if not (left := left - done):
                    break
            data = run.data[offset : end_of(run, offset, 1)]
            if not self._decide_one(run._replace(line=line, data=data, puzzles=1)):
                return run._replace(line=line, data=run.data[offset:], puzzles=left)
            offset, line, left = offset + len(data), line + data.count(b"\n"), left - 1
        return None

    def _decide_one(self, piece: Piece) -> bool:
        """Decides any puzzle, by way of the full reader. False if the turn ended first."""
        if self._is_over():
            return False
        request = self._request
        (entry,) = entries_of(piece, request.genre, request.max_numbers, request.max_bridges)
        coming, rows = rows_of(entry, request, self._budget), []
        for row in coming:
            if self._is_over() or (_was_cut_short(row) and not self._alone):
                return False
            if self._alone and row.get("verdict") == SOLVED and request.limit != 1:
                self._hold(entry, _Solutions(entry, request, chain([row], coming)))
                return True
            rows.append(row)
        if request.needs_whole_rows:
            self._hold(entry, rows)
            return True
        *firsts, last = (template(self._style, row) for row in rows)
        outcome = OUTCOMES.index(request.outcome(rows[-1]))
        self._packed += [pending_row(entry.line, first, None, None) for first in firsts]
        self._packed.append(pending_row(entry.line, last, outcome, self._fingerprint(entry)))
        return True

    def _hold(self, entry: Entry, rows: Iterable[Row]) -> None:
        cells = entry.puzzle.width * entry.puzzle.height if entry.puzzle else 1
        self._flush(entry.source)
        held = WholeRows(rows, self._fingerprint(entry), cells * _BYTES_PER_CELL)
        self.pending.append((entry.source, held))

    def _flush(self, source: str) -> None:
        if packed := b"".join(self._packed):
            self.pending.append((source, packed))
        self._packed.clear()

    def _fingerprint(self, entry: Entry) -> bytes | None:
        return fingerprint(entry.puzzle) if entry.puzzle and self._request.duplicates else None

    def _is_over(self) -> bool:
        return not self._alone and self._budget.is_spent()


def _was_cut_short(row: Row) -> bool:
    """A search that had only a share of the turn gives up before the turn is over."""
    return row.get("complete") is False or row.get("verdict") is Verdict.TIMEOUT


def _decider_for(request: Request, style: Style) -> Decider | None:
    rows = compiled_rows(request, style)
    if not rows:
        return None
    if not hasattr(_this_thread, "decider"):
        from .fast.decider import Decider

        _this_thread.decider = Decider()
    decider: Decider = _this_thread.decider
    outcomes = {OUTCOMES.index(it): OUTCOMES.index(request.outcome(rows[it])) for it in rows}
    decider.begin(request, outcomes, style.escapes_unicode)
    return decider


class _Solutions:
    """Rows that may have no end. Whoever writes them goes on with the search, at its own pace."""

    def __init__(self, entry: Entry, request: Request, rows: Iterator[Row] | None = None) -> None:
        self._entry = entry
        self._request = request
        self._rows = rows

    def __iter__(self) -> Iterator[Row]:
        return self._rows or rows_of(self._entry, self._request, Budget(self._request.timeout))

    def __reduce__(self) -> tuple[Any, ...]:
        """A search cannot leave its machine, so from a cluster it starts again."""
        return _Solutions, (self._entry, self._request)
