"""The flags of the commands that write puzzles rather than rows."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from hashigane import UsageError
from hashigane._formats import FORMATS


def add_puzzle_format(parser: ArgumentParser, purpose: str, names: Iterable[str] = FORMATS) -> None:
    parser.add_argument("--to", type=str.lower, choices=list(names), help=purpose)
    parser.add_argument("--json", action="store_true", help="the same as --to jsonl")


def puzzle_format(args: Namespace) -> str | None:
    to: str | None = args.to
    if args.json and to not in (None, "jsonl"):
        raise UsageError(f"--json writes records, so it cannot go with --to {to}")
    return "jsonl" if args.json else to
