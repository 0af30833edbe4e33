"""Flags and argument types that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError

from hashigane._core import DEFAULT_TIMEOUT

USABLE_CORES = "the cores that this process may use"


def positive_int(text: str) -> int:
    try:
        number = int(text)
    except ValueError:
        number = 0
    if number < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number, 1 or more")
    return number


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = -1
    if not number >= 0:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds")
    return number


def add_timeout(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=DEFAULT_TIMEOUT,
        metavar="S",
        help="seconds allowed for each puzzle, or inf (default: %(default)g)",
    )


def add_jobs(parser: ArgumentParser, default: str = USABLE_CORES) -> None:
    parser.add_argument(
        "--jobs",
        type=positive_int,
        metavar="N",
        help=f"how many puzzles to work on at once (default: {default})",
    )


def add_cluster(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--cluster",
        metavar="ADDRESS|local",
        help="run on the Dask scheduler at this address, or on --jobs local worker processes",
    )


def add_row_formats(parser: ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print one JSON object on each line")
    formats.add_argument("--csv", action="store_true", help="print the same fields as CSV columns")


def add_data_dir(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        metavar="DIR",
        help="where saves, records and settings are kept (default: the platform's data folder)",
    )
