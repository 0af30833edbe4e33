"""hashigane check: judges what has been drawn by the rules alone."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from hashigane import InvalidPuzzleError, Puzzle, check
from hashigane._batch import INVALID, Row
from hashigane._puzzle import marks_of, marks_of_solution

from ..arguments import add_row_formats
from ..drawing import draw
from ..inputs import add_inputs
from ..report import report_each
from ..terminal import plural, table


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    add_row_formats(parser)


def run(args: Namespace) -> int:
    return report_each(
        args,
        ["solved", "faults"],
        _check,
        passed=lambda row: bool(row.get("solved")),
        describe=_describe,
        outcomes=("solved", "not solved"),
        needs_answer=True,
    )


def _check(puzzle: Puzzle) -> Iterator[Row]:
    try:
        result = check(puzzle)
    except InvalidPuzzleError as error:
        yield {"verdict": INVALID, "message": str(error)}
        return
    faults = [
        {"rule": fault.rule, "cells": fault.cells, "message": fault.message}
        for fault in result.faults
    ]
    is_blank = puzzle.position is None and puzzle.solution is None
    message = "no position or solution is given, so the empty board was judged"
    yield {"solved": result.solved, "faults": faults, "message": message if is_blank else None}


def _describe(puzzle: Puzzle, row: Row) -> tuple[str, str]:
    if row.get("verdict") or row["solved"]:
        return row.get("verdict") or "solved", ""
    faults = row["faults"]
    cells = [cell for fault in faults for cell in fault["cells"] if _is_inside(puzzle, *cell)]
    board = draw(puzzle, _marks(puzzle), cells=cells)
    listed = table([[fault["rule"], fault["message"]] for fault in faults])
    return plural(len(faults), "fault"), f"{board}\n{listed}"


def _is_inside(puzzle: Puzzle, row: int, column: int) -> bool:
    return 0 <= row < puzzle.height and 0 <= column < puzzle.width


def _marks(puzzle: Puzzle) -> bytearray | None:
    try:
        if puzzle.position is not None:
            return marks_of(puzzle, puzzle.position)
        return None if puzzle.solution is None else marks_of_solution(puzzle, puzzle.solution)
    except InvalidPuzzleError:
        return None
