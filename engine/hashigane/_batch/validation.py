"""Validates a stream of input: pieces become pending rows on the workers, and rows back here."""

from __future__ import annotations

import threading
from functools import partial
from typing import TYPE_CHECKING

from .._core.budget import Budget
from .._core.symmetry import fingerprint
from .._formats.entries import entries_of
from .._formats.pieces import Kind
from .._genres import GENRES
from .._parallel.pool import Unfinished
from .fast.assembler import Assembler
from .fast.decider import Decider
from .report import VERDICTS, identify, judge
from .tasks import Task, gather, lines_from, share_out
from .templates import shared_templates, template

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from .._core.budget import Cancel
    from .._formats.pieces import Piece
    from .._parallel.pool import Pool
    from .report import Request, Style

# For each piece of a task, its source and its pending rows.
PendingRows = list[tuple[str, bytes]]

_this_thread = threading.local()


class Validation:
    """One run, and its tally so far."""

    def __init__(self, request: Request, style: Style) -> None:
        self._request = request
        self._style = style
        self._assembler = Assembler(style, shared_templates(style, request))

    def rows(self, pieces: Iterable[Piece], pool: Pool) -> Iterator[tuple[bytes, int]]:
        """Blocks of rows in UTF-8, in input order, each with the number of rows in it."""
        work = partial(_work, self._request, self._style, pool.task_seconds)
        for pending in pool.map(work, gather(pieces, pool.task_bytes), _weigh):
            for source, packed in pending:
                before = self._assembler.row_count
                yield self._assembler.assemble(source, packed), self._assembler.row_count - before

    @property
    def verdicts(self) -> dict[str, int]:
        return {name: self._assembler.verdict_count(at) for at, name in enumerate(VERDICTS)}

    @property
    def duplicates(self) -> int:
        return self._assembler.duplicate_count


def _weigh(pending: PendingRows) -> int:
    return sum(len(source) + len(packed) for source, packed in pending)


def _work(
    request: Request, style: Style, seconds: float, task: Task, cancel: Cancel
) -> PendingRows | Unfinished[Task, PendingRows]:
    """A task of many puzzles gets one short turn, and what is left after it is shared out.

    So a slow puzzle ends up in a task of its own, where it starts afresh with all of its time,
    and holds up neither the rows before it nor the puzzles after it.
    """
    alone = len(task) == 1 and task[0].puzzles == 1
    budget = Budget(request.timeout if alone else min(request.timeout, seconds), cancel)
    turn = _Turn(request, style, budget, alone)
    pending = []
    for number, piece in enumerate(task):
        packed, left = turn.decide(piece)
        pending.append((piece.source, packed))
        if left:
            return Unfinished(pending, share_out([left, *task[number + 1 :]]))
    return pending


class _Turn:
    def __init__(self, request: Request, style: Style, budget: Budget, alone: bool) -> None:
        if not hasattr(_this_thread, "decider"):
            _this_thread.decider = Decider(list(GENRES.values()))
        self._decider: Decider = _this_thread.decider
        self._request = request
        self._style = style
        self._budget = budget
        self._alone = alone
        needs_python = request.grade or (request.solutions and style.draws_boards)
        self._compiled = not (alone or needs_python)

    def decide(self, piece: Piece) -> tuple[bytes, Piece | None]:
        """The pending rows made in time, and what is left of the piece."""
        self._decider.begin(self._request)
        if piece.kind is Kind.LINES:
            left = self._decide_lines(piece)
        else:
            left = None if self._decide_one(piece) else piece
        return self._decider.take(), left

    def _decide_lines(self, piece: Piece) -> Piece | None:
        data, offset, line = piece.data, 0, piece.line
        while True:
            if self._compiled:
                offset, line = self._decider.decide_lines(data, offset, line, self._budget)
            if offset == len(data):
                return None
            end = data.find(b"\n", offset) + 1 or len(data)
            if not self._decide_one(piece._replace(line=line, data=data[offset:end], puzzles=1)):
                return lines_from(piece, offset, line)
            offset, line = end, line + 1

    def _decide_one(self, piece: Piece) -> bool:
        """Decides any puzzle, by way of the full reader. False if the turn ended first."""
        if self._is_over():
            return False
        request = self._request
        (entry,) = entries_of(piece, request.genre, request.max_numbers, request.max_bridges)
        row, identity = identify(entry), None
        if entry.puzzle is not None:
            row |= judge(entry.puzzle, request, self._budget)
            if self._is_over() or (row.get("complete") is False and not self._alone):
                return False
            identity = fingerprint(entry.puzzle) if request.duplicates else None
        verdict = VERDICTS.index(row["verdict"])
        self._decider.add(entry.line, verdict, template(self._style, row), identity)
        return True

    def _is_over(self) -> bool:
        return not self._alone and self._budget.is_spent()
