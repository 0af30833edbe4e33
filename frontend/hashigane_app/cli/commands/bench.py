"""hashigane bench: solvers side by side."""

import os
import signal
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from hashigane import UnsupportedError, UsageError
from hashigane._batch import CsvStyle
from hashigane._formats import dump_in_file
from hashigane_app.bench.contest import Contest
from hashigane_app.bench.contestant import Method
from hashigane_app.bench.machine import describe_machine
from hashigane_app.bench.scores import FIELDS, LATER_FIELDS, RUN_FIELDS, Score
from hashigane_app.bench.sets import SUITES, PuzzleSet
from hashigane_app.bench.solvers import PEERS, Solver, ours, peer
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.print import file_stem, make_folder, numbered_paths, save
from hashigane_app.system import IS_WINDOWS

from ..arguments import add_row_formats, add_timeout, positive_int
from ..destination import require_writable
from ..inputs import Inputs, add_inputs
from ..output import RowWriter, write
from ..progress import Progress
from ..terminal import warn
from .bench_table import preamble, score_table

_PLOT_SUFFIXES = (".png", ".svg", ".pdf")
_GET_THE_EXTRA = "pip install '.[bench]' in Hashigane's folder adds it"


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Each INPUT is one set. With none, sets are generated, of one --genre or both."
    add_inputs(parser, nargs="*")
    add = parser.add_argument
    add(
        "--solver",
        type=_outside_solver,
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help="a program of your own, which answers each puzzle record with one line of JSON",
    )
    add(
        "--peers",
        type=_peer_names,
        default=list(PEERS),
        metavar="NAMES",
        help=f"the built-in peers to run, with commas, or none (default: {','.join(PEERS)})",
    )
    add(
        "--repeats",
        type=positive_int,
        default=3,
        metavar="N",
        help="timed passes over each set; a puzzle's time is their median (default: %(default)s)",
    )
    add(
        "--warmup",
        type=_count,
        default=3,
        metavar="N",
        help="puzzles of each set to solve first, untimed (default: %(default)s)",
    )
    add("--suite", choices=SUITES, help="which sets to generate (default: default)")
    add("--save-sets", type=Path, metavar="FOLDER", help="also write each set as JSON Lines")
    add("--runs", metavar="FILE.csv", help="also write a row for each single run")
    add("--seed", type=int, default=1, metavar="S", help="for the generated sets (default: 1)")
    add("--plot", type=Path, metavar="FILE", help="also draw the times, as .png, .svg or .pdf")
    add_timeout(parser)
    add_row_formats(parser)


def run(args: Namespace) -> int:
    if IS_WINDOWS:
        raise UnsupportedError("bench needs Linux, macOS or, on Windows, WSL")
    if args.suite and args.inputs:
        raise UsageError("--suite generates its own sets, so it cannot go with an input")
    if not args.inputs and (args.max_numbers or args.max_bridges):
        warn("--max-numbers and --max-bridges are for inputs; generated sets keep their own limits")
    if args.plot:
        _check_plot(args.plot, args.inputs)
    if args.runs is not None:
        require_writable("--runs", args.runs, (".csv",), args.inputs)
    solvers = _solvers(args)
    method = Method(args.timeout, args.warmup, args.repeats)
    inputs = [Inputs(Namespace(**vars(args) | {"inputs": [name]})) for name in args.inputs]
    if inputs:
        sets = _given_sets(args.inputs, inputs)
    else:
        genres = [args.genre] if args.genre else list(GENRE_PARTS)
        sets = SUITES[args.suite or "default"](args.seed, genres)
    if args.save_sets:
        make_folder(args.save_sets)
        sets = _saved(sets, args.save_sets, args.inputs)
    # Solvers are out of the terminal's reach, so these signals must pass through our clean-up.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), _exit_on_signal)
    scores = _compete(args, solvers, method, sets)
    if args.plot and scores:
        from hashigane_app.bench.plot import plot

        plot(scores, args.plot)
    all_well = bool(scores) and not any(score.failures() for score in scores)
    return max([int(not all_well), *(each.exit_code(all_well) for each in inputs)])


def _compete(
    args: Namespace, solvers: Sequence[Solver], method: Method, sets: Iterator[PuzzleSet]
) -> list[Score]:
    machine = describe_machine()
    setting = {
        "timeout_s": method.timeout if method.timeout < float("inf") else None,
        "warmup": method.warmup,
        "repeats": method.repeats,
        "seed": None if args.inputs else args.seed,
        **asdict(machine),
    }
    writer = RowWriter(args, [*FIELDS, *setting, *LATER_FIELDS])
    for_people = not (args.json or args.csv)
    if for_people:
        write(preamble(machine, solvers, method))
    scores: list[Score] = []
    with Contest(solvers, method) as contest:
        for puzzle_set in sets:
            with Progress(len(puzzle_set.puzzles) * len(solvers) * method.repeats) as bar:
                latest = contest.run(puzzle_set, bar.advance)
            if for_people:
                write(score_table(latest))
            for score in latest:
                writer.write(score.row(ours=latest[0]) | setting)
            scores += latest
            if args.runs:  # after each set, so that an interrupted run keeps what it has
                _save_runs(scores, method.repeats, Path(args.runs))
    return scores


def _save_runs(scores: Sequence[Score], repeats: int, path: Path) -> None:
    style = CsvStyle(RUN_FIELDS)
    rows = (style.row(row) for score in scores for row in score.raw_rows(repeats))
    save("".join([style.header, *rows]).encode(), path)


def _saved(sets: Iterator[PuzzleSet], folder: Path, inputs: Sequence[str]) -> Iterator[PuzzleSet]:
    """No file replaces another of these, an input, or a file in a folder that is an input."""
    taken = set(map(_place, inputs))

    def is_free(path: Path) -> bool:
        return not (path.exists() and any(map(_place(path).is_relative_to, taken)))

    for puzzle_set in sets:
        stem = file_stem(Path(puzzle_set.name).name.removesuffix(".jsonl")) or "set"
        path = next(filter(is_free, numbered_paths(folder, stem, ".jsonl")))
        taken.add(_place(path))
        lines = (dump_in_file(puzzle, "jsonl", first=False) for puzzle in puzzle_set.puzzles)
        save("".join(lines).encode(), path)
        yield puzzle_set


def _place(path: str | Path) -> Path:
    return Path(os.path.realpath(path).casefold())


def _given_sets(names: Sequence[str], inputs: Sequence[Inputs]) -> Iterator[PuzzleSet]:
    for name, source in zip(names, inputs, strict=True):
        if puzzles := list(source.puzzles()):
            yield PuzzleSet(name, puzzles)
        elif not source.exit_code():  # or else a warning has given the cause
            warn(f"there is no puzzle in {name}")


def _solvers(args: Namespace) -> list[Solver]:
    solvers = [ours()]
    for name in args.peers:
        if installed := peer(name):
            solvers.append(installed)
        else:
            warn(f"{name} is left out, as {PEERS[name].distribution} is missing: {_GET_THE_EXTRA}")
    for solver in args.solver:
        if solver.name in (other.name for other in solvers):
            raise UsageError(f"two solvers are named {solver.name}")
        solvers.append(solver)
    return solvers


def _check_plot(path: Path, inputs: list[str]) -> None:
    """Before the run, so that none is wasted."""
    if path.suffix.lower() not in _PLOT_SUFFIXES:
        raise UsageError(f"the plot's name must end in one of {', '.join(_PLOT_SUFFIXES)}")
    require_writable("--plot", str(path), _PLOT_SUFFIXES, inputs)
    if not find_spec("matplotlib"):
        raise UsageError(f"--plot needs matplotlib: {_GET_THE_EXTRA}")


def _outside_solver(text: str) -> Solver:
    name, _, command = (part.strip() for part in text.partition("="))
    if not name or not command:
        raise ArgumentTypeError(f"{text!r} does not have the form NAME=COMMAND")
    return Solver(name, command)


def _peer_names(text: str) -> list[str]:
    names = [] if text == "none" else list(dict.fromkeys(text.lower().split(",")))
    if unknown := [name for name in names if name not in PEERS]:
        raise ArgumentTypeError(f"{unknown[0]!r} is not {', '.join(PEERS)} or none")
    return names


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def _exit_on_signal(number: int, _: object) -> NoReturn:
    raise SystemExit(128 + number)
