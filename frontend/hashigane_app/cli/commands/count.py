"""hashigane count: how many solutions each puzzle has."""

from argparse import ArgumentParser, Namespace
from decimal import Decimal

from hashigane._batch import Row

from ..arguments import add_timeout, positive_int
from ..batch import add_batch_flags, request_of, run_command
from ..inputs import add_inputs
from ..layout import PuzzleStyle


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--limit", type=positive_int, metavar="N", help="stop counting at N")
    add_timeout(parser)
    add_batch_flags(parser)


def run(args: Namespace) -> int:
    return run_command(args, request_of("count", args), CountStyle)


class CountStyle(PuzzleStyle):
    outcomes = ("counted", "not counted")

    def describe(self, row: Row) -> tuple[str, str]:
        # Python refuses to write an int of more than 4,300 digits.
        return f"{Decimal(row['count']):,}{'' if row['exact'] else ' or more'}", ""
