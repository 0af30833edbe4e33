"""hashigane explain: a whole solve by deduction, step by step."""

import re
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from time import monotonic

from hashigane._batch import Row
from hashigane._core import blank_marks, slot
from hashigane._puzzle import marks_of
from hashigane._solve import technique_title

from ..arguments import add_timeout
from ..batch import add_batch_flags, request_of, run_command
from ..drawing import draw
from ..inputs import add_inputs
from ..layout import PuzzleStyle, indented

_LINE_WIDTH = 92


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--boards", action="store_true", help="draw the board after every step")
    add_timeout(parser)
    add_batch_flags(parser, "1, or all usable cores with --cluster local")


def run(args: Namespace) -> int:
    # Steps are put into words under the GIL, so threads would only use up each other's time.
    args.jobs = args.jobs or (None if args.cluster else 1)
    boards = args.boards and not (args.json or args.csv)
    return run_command(args, request_of("explain", args, boards=boards), ExplainStyle)


class ExplainStyle(PuzzleStyle):
    outcomes = ("finished", "unfinished")

    def describe(self, row: Row) -> tuple[str, str]:
        status = (row["grade"] or "finished") if row["finished"] else "unfinished"
        return status, "" if self.request.boards else "".join(self._steps(row)).strip("\n")

    def sequel(self, row: Row) -> Iterator[str]:
        """Boards are too slow and too large to wait for each other."""
        if self.request.boards and row.get("steps"):
            yield "\n"
            yield from map(indented, self._steps(row))

    def _steps(self, row: Row) -> Iterator[str]:
        """Each with its board, if those are asked for and time is left; else the last board."""
        puzzle, steps = row["puzzle"], row["steps"]
        position = puzzle.position
        marks = blank_marks(puzzle) if position is None else marks_of(puzzle, position)
        digits = len(str(len(steps)))
        margin = " " * (digits + 2)
        boards, seconds_left = self.request.boards, row["seconds_left"]
        for number, step in enumerate(steps, 1):
            started = monotonic()
            if boards and seconds_left <= 0:
                boards = False
                yield "Time ran out, so the steps from here on have no boards.\n\n"
            title = technique_title(puzzle, step["technique"])
            text = _wrapped(f"{title}. {step['text']}", f"{number:>{digits}}. ")
            text += "".join(_wrapped(link["text"], f"{margin}- ") for link in step["chain"])
            for settled in step["sets"]:
                marks[slot(puzzle, settled[:4])] = settled[4]
            if boards:
                board = draw(puzzle, marks, cells=step["cells"], screen=self.screen)
                text += f"\n{textwrap.indent(board, margin)}\n"
            # The wait for a slow reader is not counted.
            seconds_left -= monotonic() - started
            yield text
        if not boards:
            yield f"\n{draw(puzzle, marks, screen=self.screen)}\n"


def _wrapped(text: str, label: str) -> str:
    # A cell's two coordinates stay on one line.
    glued = re.sub(r"(?<=\d,) (?=\d+\))", "\0", text)
    filled = textwrap.fill(
        glued, _LINE_WIDTH, initial_indent=label, subsequent_indent=" " * len(label)
    )
    return filled.replace("\0", " ") + "\n"
