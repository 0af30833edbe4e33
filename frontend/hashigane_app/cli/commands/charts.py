"""hashigane charts: the puzzles that ship with the game."""

from argparse import ArgumentParser, Namespace

from hashigane import charts, dump

from ..exits import SUCCESS
from ..output import write_data


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print puzzle records, as is the default"
    )


def run(_: Namespace) -> int:
    write_data("".join(f"{dump(chart)}\n" for chart in charts()).encode())
    return SUCCESS
