"""hashigane validate: whether each puzzle has exactly one solution."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from hashigane import Verdict
from hashigane._batch import OUTCOMES

from ..arguments import add_timeout
from ..batch import add_batch_flags, print_rows, request_of
from ..inputs import add_inputs
from ..summary import summarise
from ..terminal import Screen, plural
from .verdicts import VerdictStyle

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

_EXTRAS = {
    "solutions": "give the solution, and a second one where there are several",
    "grade": "grade and rate each unique puzzle",
    "explain": "show where solutions differ, or which clues cannot hold together",
    "duplicates": "find puzzles that repeat an earlier one, turned or mirrored or not",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    for name, purpose in _EXTRAS.items():
        parser.add_argument(f"--{name}", action="store_true", help=purpose)
    add_timeout(parser)
    add_batch_flags(parser)


def run(args: Namespace) -> int:
    request = request_of("validate", args)
    batch, inputs, seconds = print_rows(args, request, VerdictStyle(Screen.of(sys.stdout), request))
    # In one order, whatever the input's.
    tally = dict.fromkeys((Verdict.UNIQUE, Verdict.MULTIPLE, *OUTCOMES), 0) | batch.outcomes
    notes = [plural(batch.duplicates, "duplicate")] if request.duplicates else []
    summarise(tally, seconds, inputs.skipped, notes)
    return inputs.exit_code(tally[Verdict.UNIQUE] == batch.done)
