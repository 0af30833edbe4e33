"""hashigane validate: whether each puzzle has exactly one solution."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING

from hashigane import Verdict
from hashigane._batch import Request, Validation
from hashigane._parallel import open_pool

from ..arguments import add_cluster, add_jobs, add_row_formats, add_timeout
from ..inputs import Inputs, add_inputs
from ..output import write, write_data
from ..progress import Progress
from ..styles import machine_style
from ..summary import summarise
from ..terminal import Screen, plural
from .verdicts import VerdictStyle

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

_EXTRAS = {
    "solutions": "give the solution, and a second one where there are several",
    "grade": "grade each unique puzzle",
    "explain": "show where solutions differ, or which clues cannot hold together",
    "duplicates": "find puzzles that repeat an earlier one, turned or mirrored or not",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    for name, purpose in _EXTRAS.items():
        parser.add_argument(f"--{name}", action="store_true", help=purpose)
    add_timeout(parser)
    add_jobs(parser)
    add_cluster(parser)
    add_row_formats(parser)


def run(args: Namespace) -> int:
    started = time.monotonic()
    request = Request(*(getattr(args, flag) for flag in Request._fields))
    inputs = Inputs(args)
    machine = machine_style(args, request.fields())
    validation = Validation(request, machine or VerdictStyle(Screen.of(sys.stdout), request))
    with open_pool(args.jobs, args.cluster) as pool, Progress(inputs.estimated_total) as progress:
        if machine:
            write_data(machine.header.encode())
        for rows, count in validation.rows(inputs.pieces(), pool):
            if machine:
                write_data(rows)
            else:
                write(rows.decode())
            progress.advance(count)
    tally = {Verdict.UNIQUE: 0, Verdict.MULTIPLE: 0} | validation.verdicts  # these two first
    notes = [plural(validation.duplicates, "duplicate")] if request.duplicates else []
    summarise(tally, time.monotonic() - started, inputs.skipped, notes)
    return inputs.exit_code(tally[Verdict.UNIQUE] == sum(tally.values()))
