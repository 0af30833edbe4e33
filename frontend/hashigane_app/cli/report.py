"""The loop of a command that takes the puzzles one by one and prints rows about each."""

from __future__ import annotations

import sys
import time
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from hashigane import Verdict
from hashigane._batch import COMMON_FIELDS, INVALID, UNSUPPORTED, identify

from .inputs import Inputs
from .layout import heading, set_off
from .output import RowWriter
from .progress import Progress
from .summary import summarise
from .terminal import Screen, Tone

if TYPE_CHECKING:
    from argparse import Namespace
    from collections.abc import Callable, Iterable, Sequence

    from hashigane import Puzzle
    from hashigane._batch import Row

_FAILURES = (Verdict.UNSOLVABLE, Verdict.TIMEOUT, INVALID, UNSUPPORTED)


def report_each(
    args: Namespace,
    fields: Sequence[str],
    examine: Callable[[Puzzle], Iterable[Row]],
    *,
    passed: Callable[[Row], bool],
    describe: Callable[[Puzzle, Row], tuple[str, str]],
    needs_answer: bool = False,
    outcomes: tuple[str, str] = ("finished", "unfinished"),
) -> int:
    """Returns the exit code.

    `examine` gives a puzzle's rows, as the command's own `fields` and, where they apply, "verdict"
    and "message". For people, `describe` gives a row's status word and the text below its heading.
    With `needs_answer`, a puzzle whose position or solution is malformed is invalid. The summary
    counts puzzles under their verdict if that is a failure, and else under one of the `outcomes`.
    """
    started = time.monotonic()
    inputs = Inputs(args)
    writer = RowWriter(args, [*COMMON_FIELDS, *fields])
    screen = Screen.of(sys.stdout)
    tally = Counter(dict.fromkeys(outcomes, 0))

    def for_people(puzzle: Puzzle | None, row: Row, well: bool) -> str:
        status, body = (row["verdict"], "") if puzzle is None else describe(puzzle, row)
        tone = Tone.GOOD if well else Tone.BAD
        return heading(screen, row, status, tone) + (set_off(body) if body else "")

    with Progress(inputs.estimated_total) as progress:
        for index, entry in enumerate(inputs):
            if needs_answer and entry.answer_error:
                entry = entry._replace(puzzle=None, error=entry.answer_error)
            puzzle, start = entry.puzzle, {"index": index} | identify(entry)
            outcome = outcomes[0]
            for found in [{}] if puzzle is None else examine(puzzle):
                row = start | found
                well = puzzle is not None and passed(row)
                writer.write(row, partial(for_people, puzzle, row, well))
                if not well:
                    verdict = str(row.get("verdict"))
                    outcome = verdict if verdict in _FAILURES else outcomes[1]
            tally[outcome] += 1
            progress.advance()
    if tally.total() != 1 or inputs.skipped:
        summarise(tally, time.monotonic() - started, inputs.skipped)
    return inputs.exit_code(tally[outcomes[0]] == tally.total())
