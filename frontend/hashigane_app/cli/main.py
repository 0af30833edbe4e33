"""Finds the command, runs it, and ends cleanly. Only that command's module is imported."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

from hashigane import HashiganeError, __version__
from hashigane_app.system import with_wildcards_expanded

from .exits import INTERRUPTED, PIPE_CLOSED, TROUBLE
from .terminal import safe, warn

if TYPE_CHECKING:
    from collections.abc import Sequence

# Each is a module of `commands`.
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
    "render": "write an SVG, PNG or PDF picture of each puzzle",
    "bench": "compare solvers",
    "records": "list the puzzles played on this computer",
    "desktop": "add the game to the applications menu, on Linux",
    "doctor": "show versions, graphics, controllers and the data folder",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # Every new argument makes a formatter, which would import shutil to ask for the width.
        super().__init__(**options, formatter_class=partial(argparse.HelpFormatter, width=80))

    def format_help(self) -> str:
        self.formatter_class = argparse.HelpFormatter
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        self.exit(TROUBLE, f"{self.prog}: {safe(message)}\nSee '{self.prog} --help'.\n")

    def parse_args(  # type: ignore[override]
        self, args: Sequence[str]
    ) -> argparse.Namespace:
        """Also takes inputs that stand after a flag, as in `validate a.txt --json b.txt`."""
        parsed, rest = self.parse_known_args(args)
        flags_end = rest.index("--") if "--" in rest else len(rest)
        is_flag = any(each.startswith("-") and each != "-" for each in rest[:flags_end])
        del rest[flags_end : flags_end + 1]
        if rest and (is_flag or not getattr(parsed, "takes_many_inputs", False)):
            self.error(f"unrecognized arguments: {' '.join(rest)}")
        if getattr(parsed, "takes_many_inputs", False):
            parsed.inputs = with_wildcards_expanded([*parsed.inputs, *rest])
        return parsed


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        args = _parse(list(sys.argv[1:] if argv is None else argv))
        code = int(args.run(args))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return PIPE_CLOSED
    except MemoryError:
        warn("out of memory")
        return TROUBLE
    except (HashiganeError, OSError) as error:
        warn(str(error))
        _abandon_output()
        return TROUBLE
    return code


def _parse(arguments: list[str]) -> argparse.Namespace:
    if not arguments or arguments[0].partition("=")[0] == "--data-dir":
        arguments = ["play", *arguments]
    name = arguments[0]
    if name not in COMMANDS:
        return _overview().parse_args(arguments)
    summary = COMMANDS[name]
    description = f"{summary[0].upper()}{summary[1:]}."
    # A script that shortened a flag would break once a later release added a similar one.
    parser = _Parser(prog=f"hashigane {name}", description=description, allow_abbrev=False)
    gc.disable()  # imports leave no garbage
    try:
        command = import_module(f"{__package__}.commands.{name}")
    finally:
        gc.enable()
    command.add_arguments(parser)
    parser.set_defaults(run=command.run)
    return parser.parse_args(arguments[1:])


def _overview() -> _Parser:
    """The parser for all that names no command: it prints help, the version or an error."""
    parser = _Parser(
        prog="hashigane",
        description="Play, solve, check and make Sashikazune and Hashi puzzles.",
        epilog="With no command, the game opens. Each command has its own --help.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"hashigane {__version__}")
    commands = parser.add_subparsers(required=True, title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.set_defaults(run=lambda _: parser.error("the command must come first"))
    return parser


def _prepare_streams() -> None:
    """No character may stop a command, and neither may a stream that was closed before it began."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _abandon_output() -> None:
    """Python flushes once more as it exits, and would complain if that failed."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
