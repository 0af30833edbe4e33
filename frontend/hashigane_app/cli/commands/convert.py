"""hashigane convert: writes puzzles in another format."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path

from hashigane import InvalidPuzzleError, Puzzle, UnsupportedError, UsageError, Verdict
from hashigane._core import Budget
from hashigane._formats import (
    TARGETS,
    Entry,
    dump_in_file,
    entries_of,
    loses_answer,
    needs_solving,
    with_solution,
    with_solver_output,
)

from ..arguments import add_timeout
from ..inputs import Inputs, add_inputs, place
from ..output import write_data
from ..puzzle_format import add_puzzle_format, puzzle_format
from ..terminal import plural, warn

_LONGEST_OUTPUT = 64 * 2**20
_NOT_UNIQUE = {
    Verdict.MULTIPLE: "it has several solutions, and one of them is written",
    Verdict.UNSOLVABLE: "written without a solution, since it has none",
    Verdict.TIMEOUT: "time ran out before it was known to have exactly one solution",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    add_puzzle_format(
        parser, "the format to write; a puzzle that it cannot hold is refused", TARGETS
    )
    parser.add_argument(
        "--solutions",
        action="store_true",
        help="solve each puzzle, and write the solution too where the format has room",
    )
    parser.add_argument(
        "--solver-output",
        type=Path,
        metavar="FILE",
        help="what a solver printed for the puzzle's cnf or asp, to be written as its solution",
    )
    add_timeout(parser)


def run(args: Namespace) -> int:
    if not (to := puzzle_format(args) or ("jsonl" if args.solver_output else None)):
        raise UsageError(f"convert needs --to, with one of {', '.join(TARGETS)}")
    if args.solutions and not TARGETS[to].holds_answer:
        warn(f"the format {to} has no room for solutions")
    if args.solver_output and (args.solutions or not TARGETS[to].holds_answer):
        raise UsageError("--solver-output needs a format with room for it, and no --solutions")
    output = args.solver_output and _read_output(args.solver_output)
    inputs = Inputs(args)
    written = refused = unsolved = 0
    for piece in inputs.pieces():
        texts = []
        for entry in entries_of(piece, args.genre, args.max_numbers, args.max_bridges):
            puzzle = entry.puzzle
            if puzzle and args.solver_output:
                try:
                    puzzle = with_solver_output(puzzle, output)
                except (InvalidPuzzleError, UnsupportedError) as error:
                    warn(f"{_name(entry)}: {args.solver_output}: {error}")
                    refused += 1
                    continue
            if puzzle and needs_solving(puzzle, to, solutions=args.solutions):
                puzzle, verdict = with_solution(puzzle, to, Budget(args.timeout))
                if verdict in _NOT_UNIQUE:
                    warn(f"{_name(entry)}: {_NOT_UNIQUE[verdict]}")
                unsolved += args.solutions and verdict in (Verdict.UNSOLVABLE, Verdict.TIMEOUT)
            if text := _converted(entry, puzzle, to, first=not written):
                texts.append(text)
                written += 1
            else:
                refused += 1
        write_data("".join(texts).encode())
    if refused or inputs.skipped:
        warn(
            f"{plural(written, 'puzzle')} written, {refused:,} not written, "
            f"{plural(inputs.skipped, 'file')} skipped"
        )
    return inputs.exit_code(not refused and not unsolved)


def _read_output(path: Path) -> str:
    with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
        data = file.read(_LONGEST_OUTPUT + 1)
    if len(data) > _LONGEST_OUTPUT:
        raise UsageError(f"{path} is larger than {_LONGEST_OUTPUT // 2**20} MiB")
    # PowerShell redirects output as UTF-16.
    return data.decode("utf-16" if data[:2] == b"\xff\xfe" else "utf-8-sig", errors="replace")


def _name(entry: Entry) -> str:
    return place(entry) if entry.id is None else f"{place(entry)} ({entry.id})"


def _converted(entry: Entry, puzzle: Puzzle | None, to: str, *, first: bool) -> str | None:
    """The puzzle's text, or None after a warning that says why there is none."""
    name = _name(entry)
    if puzzle is None:
        warn(f"{name}: {entry.error}")
        return None
    try:
        text = dump_in_file(puzzle, to, first=first)
    except UnsupportedError as error:
        warn(f"{name}: {error}")
        return None
    if entry.warning:
        warn(f"{name}: warning: {entry.warning}")
    if entry.malformed_field and getattr(puzzle, entry.malformed_field) is None:
        warn(f"{name}: written without its {entry.malformed_field}: {entry.answer_error}")
    elif loses_answer(puzzle, to):
        warn(f"{name}: written without its answer, which the format {to} cannot show")
    return text
