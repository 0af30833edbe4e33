"""The loop of the commands that print rows about each puzzle of their input."""

from __future__ import annotations

import atexit
import gc
import sys
import time
from typing import TYPE_CHECKING, Any, NamedTuple

from hashigane._batch import FELL_SHORT, PASSED, Batch, Request
from hashigane._parallel import open_pool

from .arguments import USABLE_CORES, add_cluster, add_jobs, add_row_formats
from .inputs import Inputs
from .layout import PuzzleStyle
from .output import machine_style, write, write_data
from .progress import Progress
from .summary import summarise
from .terminal import Screen

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from collections.abc import Callable, Sequence

    from hashigane._batch import Row, Style


class FinishedBatch(NamedTuple):
    """What a finished loop leaves for the summary and the exit code."""

    batch: Batch
    inputs: Inputs
    seconds: float


def add_batch_flags(parser: ArgumentParser, default_jobs: str = USABLE_CORES) -> None:
    add_jobs(parser, default_jobs)
    add_cluster(parser)
    add_row_formats(parser)


def request_of(command: str, args: Namespace, **settled: Any) -> Request:
    flags = {name: value for name, value in vars(args).items() if name in Request._fields}
    return Request(command, **flags | settled)


def print_rows(
    args: Namespace,
    request: Request,
    for_people: Style,
    observers: Sequence[Callable[[Row], None]] = (),
) -> FinishedBatch:
    # Python's last collections take longer than a small batch, and the rows are out by then.
    atexit.register(gc.freeze)
    started = time.monotonic()
    inputs = Inputs(args)
    machine = machine_style(args, request.fields())
    batch = Batch(request, machine or for_people, observers)
    with open_pool(args.jobs, args.cluster) as pool, Progress(inputs.estimated_total) as progress:
        if machine:
            write_data(machine.header.encode())
        shown = 0
        for rows in batch.rows(inputs.pieces(), pool):
            if machine:
                write_data(rows)
            else:
                write(rows.decode())
            progress.advance(batch.done - shown)
            shown = batch.done
    return FinishedBatch(batch, inputs, time.monotonic() - started)


def run_command(args: Namespace, request: Request, style: type[PuzzleStyle]) -> int:
    """Prints the rows and the summary, and returns the exit code."""
    batch, inputs, seconds = print_rows(args, request, style(Screen.of(sys.stdout), request))
    failures = batch.outcomes
    passed, fell_short = failures.pop(PASSED, 0), failures.pop(FELL_SHORT, 0)
    if batch.done != 1 or inputs.skipped:
        tally = dict(zip(style.outcomes, (passed, fell_short), strict=True))
        summarise(tally | failures, seconds, inputs.skipped)
    return inputs.exit_code(passed == batch.done)
