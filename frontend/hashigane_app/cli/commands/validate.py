"""hashigane validate: whether each puzzle has exactly one solution."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from hashigane import Verdict
from hashigane._batch import OUTCOMES

from ..arguments import add_timeout
from ..batch import add_batch_flags, print_rows, request_of
from ..destination import require_writable
from ..exits import TROUBLE
from ..inputs import add_inputs
from ..summary import summarise
from ..terminal import Screen, plural
from .verdicts import VerdictStyle

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

_EXTRAS = {
    "solutions": "give the solution, and a second one where there are several",
    "grade": "grade and rate each unique puzzle",
    "explain": "show where solutions differ, or which clues conflict and how to mend them",
    "duplicates": "find puzzles that repeat an earlier one, turned or mirrored or not",
    "audit": "find false solutions and grades and near-duplicates, and keep the other fields",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    for name, purpose in _EXTRAS.items():
        parser.add_argument(f"--{name}", action="store_true", help=purpose)
    parser.add_argument(
        "--report",
        metavar="FILE.html",
        help="write a page that shows each puzzle that fell short, with its trouble marked",
    )
    add_timeout(parser)
    add_batch_flags(parser)


def run(args: Namespace) -> int:
    request = request_of("validate", args, report=args.report is not None)
    auditor = report = None
    if request.audit:
        from hashigane._batch import Auditor

        auditor = Auditor()
    if request.report:
        from hashigane._batch import Report

        require_writable("--report", args.report, (".html", ".htm"), args.inputs)
        report = Report()
    style = VerdictStyle(Screen.of(sys.stdout), request)
    observers = [each for each in (auditor, report) if each]
    batch, inputs, seconds = print_rows(args, request, style, observers)
    # In one order, whatever the input's.
    tally = dict.fromkeys((Verdict.UNIQUE, Verdict.MULTIPLE, *OUTCOMES), 0) | batch.outcomes
    notes = [plural(batch.duplicates, "duplicate")] if request.duplicates else []
    notes += [plural(auditor.finding_count, "finding")] if auditor else []
    summarise(tally, seconds, inputs.skipped, notes)
    if report:
        from hashigane_app.print.saving import save

        save(report.html(inputs.exit_code() == TROUBLE).encode(), Path(args.report))
    has_findings = auditor is not None and auditor.finding_count > 0
    return inputs.exit_code(tally[Verdict.UNIQUE] == batch.done and not has_findings)
