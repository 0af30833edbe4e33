"""hashigane explain: a whole solve by deduction, step by step."""

import re
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from hashigane import InvalidPuzzleError, Puzzle, Step
from hashigane._batch import INVALID, Row
from hashigane._core import Budget, blank_marks, slot
from hashigane._puzzle import marks_of
from hashigane._solve import explain, technique_title

from ..arguments import add_row_formats, add_timeout
from ..drawing import draw
from ..inputs import add_inputs
from ..report import report_each

_LINE_WIDTH = 92


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--boards", action="store_true", help="draw the board after every step")
    add_timeout(parser)
    add_row_formats(parser)


def run(args: Namespace) -> int:
    return report_each(
        args,
        ["finished", "grade", "steps"],
        partial(_explain, timeout=args.timeout),
        passed=lambda row: bool(row.get("finished")),
        describe=partial(_describe, boards=args.boards),
        needs_answer=True,
    )


def _explain(puzzle: Puzzle, timeout: float) -> Iterator[Row]:
    try:
        found = explain(puzzle, Budget(timeout))
    except InvalidPuzzleError as error:
        yield {"verdict": INVALID, "message": str(error)}
        return
    yield {
        "verdict": found.verdict,
        "message": found.message,
        "finished": found.finished,
        "grade": found.grade,
        "steps": [_fields(step) for step in found.steps],
    }


def _fields(step: Step) -> Row:
    return {
        "technique": step.technique,
        "text": step.text,
        "cells": step.cells,
        "sets": step.sets,
        "chain": [_fields(link) for link in step.chain],
    }


def _describe(puzzle: Puzzle, row: Row, boards: bool) -> tuple[str, str]:
    if row["verdict"] == INVALID:
        return INVALID, ""
    position = puzzle.position
    marks = blank_marks(puzzle) if position is None else marks_of(puzzle, position)
    digits = len(str(len(row["steps"])))
    margin = " " * (digits + 2)
    lines = []
    for number, step in enumerate(row["steps"], 1):
        title = technique_title(puzzle, step["technique"])
        lines.append(_wrapped(f"{title}. {step['text']}", f"{number:>{digits}}. "))
        lines += [_wrapped(link["text"], f"{margin}- ") for link in step["chain"]]
        for settled in step["sets"]:
            marks[slot(puzzle, settled[:4])] = settled[4]
        if boards:
            lines += ["", textwrap.indent(draw(puzzle, marks, cells=step["cells"]), margin)]
    if not boards:
        lines += ["", draw(puzzle, marks)]
    status = (row["grade"] or "finished") if row["finished"] else "unfinished"
    return status, "\n".join(lines).strip("\n")


def _wrapped(text: str, label: str) -> str:
    # A cell's two coordinates stay on one line.
    glued = re.sub(r"(?<=\d,) (?=\d+\))", "\0", text)
    filled = textwrap.fill(
        glued, _LINE_WIDTH, initial_indent=label, subsequent_indent=" " * len(label)
    )
    return filled.replace("\0", " ")
