"""Runs a command on a stream of input: workers leave pending rows, which are finished here."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from .fast.assembler import Assembler
from .request import OUTCOMES
from .tasks import gather
from .templates import shared_templates
from .turn import weigh, work

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence

    from .._formats.pieces import Piece
    from .._parallel.pool import Pool
    from .request import Request, Row
    from .styles import Style
    from .turn import WholeRows


class Batch:
    """One run, and its tally so far."""

    def __init__(
        self, request: Request, style: Style, observers: Sequence[Callable[[Row], None]] = ()
    ) -> None:
        """If the request needs whole rows, `observers` see each in order, and may add to it."""
        self._request = request
        self._style = style
        self._observers = observers
        self._assembler = Assembler(style, shared_templates(request, style))

    def rows(self, pieces: Iterable[Piece], pool: Pool) -> Iterator[bytes]:
        """Blocks of whole lines in UTF-8, in input order."""
        turn = partial(work, self._request, self._style, pool.task_seconds)
        for pending in pool.map(turn, gather(pieces, pool.task_bytes), weigh):
            for source, rows in pending:
                if isinstance(rows, bytes):
                    yield self._assembler.assemble(source, rows)
                else:
                    yield from map(str.encode, self._render(rows))

    def _render(self, held: WholeRows) -> Iterator[str]:
        for row in held.rows:
            row["index"] = self.done
            if held.fingerprint:
                place = row["source"], row["line"]
                row["duplicate_of"] = self._assembler.first_like(held.fingerprint, *place)
            for observer in self._observers:
                observer(row)
            yield self._style.row(row)
            yield from self._style.sequel(row)
        self._assembler.count(OUTCOMES.index(self._request.outcome(row)))

    @property
    def done(self) -> int:
        """How many puzzles have had their rows."""
        return self._assembler.puzzle_count

    @property
    def outcomes(self) -> dict[str, int]:
        """Those met so far, in that order."""
        return {OUTCOMES[number]: count for number, count in self._assembler.tally()}

    @property
    def duplicates(self) -> int:
        return self._assembler.duplicate_count
