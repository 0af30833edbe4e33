"""hashigane solve: one solution of each puzzle, or all of them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from hashigane import OutOfTimeError, Puzzle, Verdict, solutions
from hashigane._batch import Row
from hashigane._core import Budget
from hashigane._puzzle import marks_of_solution
from hashigane._solve import decide, message_within

from ..arguments import add_row_formats, add_timeout, positive_int
from ..drawing import draw
from ..inputs import add_inputs
from ..report import report_each

_SOLVED = "solved"


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--all", action="store_true", help="print every solution, as it is found")
    parser.add_argument(
        "--limit", type=positive_int, metavar="N", help="like --all, but stop after N solutions"
    )
    add_timeout(parser)
    add_row_formats(parser)


def run(args: Namespace) -> int:
    limit = args.limit or (None if args.all else 1)
    return report_each(
        args,
        ["solution"],
        partial(_solutions, limit=limit, timeout=args.timeout),
        passed=lambda row: row["verdict"] == _SOLVED,
        describe=_describe,
        outcomes=(_SOLVED, "not solved"),
    )


def _solutions(puzzle: Puzzle, limit: int | None, timeout: float) -> Iterator[Row]:
    budget = Budget(timeout)
    found = 0
    try:
        for found, solution in enumerate(solutions(puzzle, limit=limit, timeout=timeout), 1):
            yield {"verdict": _SOLVED, "solution": solution, "number": limit != 1 and found}
    except OutOfTimeError as error:
        yield {"verdict": Verdict.TIMEOUT, "message": str(error)}
    else:
        if not found:
            result = decide(puzzle, budget)
            cause = message_within(result, budget) if result.verdict is Verdict.UNSOLVABLE else None
            yield {"verdict": Verdict.UNSOLVABLE, "message": cause}


def _describe(puzzle: Puzzle, row: Row) -> tuple[str, str]:
    if row["verdict"] != _SOLVED:
        return row["verdict"], ""
    status = f"solution {row['number']}" if row["number"] else _SOLVED
    return status, draw(puzzle, marks_of_solution(puzzle, row["solution"]))
