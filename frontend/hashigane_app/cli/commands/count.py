"""hashigane count: how many solutions each puzzle has."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from hashigane import Puzzle, Verdict, count
from hashigane._batch import Row

from ..arguments import add_row_formats, add_timeout, positive_int
from ..inputs import add_inputs
from ..report import report_each


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--limit", type=positive_int, metavar="N", help="stop counting at N")
    add_timeout(parser)
    add_row_formats(parser)


def run(args: Namespace) -> int:
    return report_each(
        args,
        ["count", "exact"],
        partial(_count, limit=args.limit, timeout=args.timeout),
        passed=lambda row: row.get("verdict") is None,
        describe=_describe,
        outcomes=("counted", "not counted"),
    )


def _count(puzzle: Puzzle, limit: int | None, timeout: float) -> Iterator[Row]:
    result = count(puzzle, limit=limit, timeout=timeout)
    row: Row = {"count": result.count, "exact": result.exact}
    if not result.exact and result.count != limit:
        message = f"time ran out after {timeout:g} s, so the count is a lower bound"
        row |= {"verdict": Verdict.TIMEOUT, "message": message}
    yield row


def _describe(_: Puzzle, row: Row) -> tuple[str, str]:
    return f"{row['count']:,}{'' if row['exact'] else ' or more'}", ""
