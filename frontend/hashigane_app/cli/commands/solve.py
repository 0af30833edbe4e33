"""hashigane solve: one solution of each puzzle, or all of them."""

from argparse import ArgumentParser, Namespace

from hashigane._batch import SOLVED, Row
from hashigane._puzzle import marks_of_solution

from ..arguments import add_timeout, positive_int
from ..batch import add_batch_flags, request_of, run_command
from ..drawing import draw
from ..inputs import add_inputs
from ..layout import PuzzleStyle


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--all", action="store_true", help="print every solution, as it is found")
    parser.add_argument(
        "--limit", type=positive_int, metavar="N", help="like --all, but stop after N solutions"
    )
    add_timeout(parser)
    add_batch_flags(parser)


def run(args: Namespace) -> int:
    limit = args.limit or (None if args.all else 1)
    return run_command(args, request_of("solve", args, limit=limit), SolveStyle)


class SolveStyle(PuzzleStyle):
    outcomes = (SOLVED, "not solved")

    def describe(self, row: Row) -> tuple[str, str]:
        if row["verdict"] != SOLVED:
            return row["verdict"], ""
        status = f"solution {row['number']}" if row["number"] else SOLVED
        marks = marks_of_solution(row["puzzle"], row["solution"])
        return status, draw(row["puzzle"], marks, screen=self.screen)
