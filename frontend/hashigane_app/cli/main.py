"""Finds the command and runs it. Only that command's module is imported."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from hashigane import HashiganeError, __version__

# Each is a module of this package with `add_arguments(parser)` and `run(args) -> exit code`.
COMMANDS = {
    "play": "open the game, or one puzzle in it",
    "edit": "open the puzzle editor",
    "validate": "decide whether puzzles have exactly one solution",
    "solve": "print solutions",
    "count": "count solutions",
    "check": "judge a position by the rules",
    "explain": "solve step by step, by deduction",
    "generate": "make new puzzles",
    "convert": "write puzzles in another format",
    "charts": "list the puzzles that ship with the game",
    "print": "lay puzzles out as a PDF or SVG booklet",
    "bench": "compare solvers",
    "records": "list the puzzles played on this computer",
    "doctor": "show versions, graphics, controllers and the data folder",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv) or ["play"]
    parser = argparse.ArgumentParser(prog="hashigane", description="Sashikazune and Hashi.")
    parser.add_argument("--version", action="version", version=f"hashigane {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        if name == arguments[0]:
            command = import_module(f"{__package__}.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    args = parser.parse_args(arguments)
    try:
        return int(args.run(args))
    except HashiganeError as error:
        print(f"hashigane: {error}", file=sys.stderr)
        return 2
