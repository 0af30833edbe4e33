"""hashigane check: judges what has been drawn by the rules alone."""

from argparse import ArgumentParser, Namespace
from math import inf

from hashigane import InvalidPuzzleError, Puzzle
from hashigane._batch import Row
from hashigane._puzzle import marks_of, marks_of_solution

from ..batch import add_batch_flags, request_of, run_command
from ..drawing import draw
from ..inputs import add_inputs
from ..layout import PuzzleStyle
from ..terminal import plural, table


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    add_batch_flags(parser)


def run(args: Namespace) -> int:
    return run_command(args, request_of("check", args, timeout=inf), CheckStyle)


class CheckStyle(PuzzleStyle):
    outcomes = ("solved", "not solved")

    def describe(self, row: Row) -> tuple[str, str]:
        if row["solved"]:
            return "solved", ""
        puzzle, faults = row["puzzle"], row["faults"]
        cells = [cell for fault in faults for cell in fault["cells"] if _is_inside(puzzle, *cell)]
        board = draw(puzzle, _marks(puzzle), cells=cells, screen=self.screen)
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
