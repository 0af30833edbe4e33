"""The INPUT arguments of a command."""

from __future__ import annotations

from argparse import ArgumentTypeError
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from hashigane import HashiganeError, InputError, Puzzle
from hashigane._core import BRIDGE_LIMITS
from hashigane._formats import Inputs as InputStream
from hashigane._formats import entries_of
from hashigane._genres import GENRES

from .arguments import positive_int
from .exits import FELL_SHORT, SUCCESS, TROUBLE
from .terminal import warn

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from collections.abc import Iterator

    from hashigane._formats import Entry, Piece


def add_inputs(parser: ArgumentParser, nargs: Literal["+", "*", "?"] = "+") -> None:
    """`args.inputs` is a list, whatever `nargs` is."""
    parser.add_argument(
        "inputs",
        nargs=nargs,
        type=(lambda text: [text]) if nargs == "?" else str,
        default=[],
        metavar="INPUT",
        help="a file, folder, .gz or .zip, - for standard input, a puzzle URL or game ID, "
        "a chart's id, or builtin for all charts",
    )
    parser.add_argument(
        "--genre", type=str.lower, choices=list(GENRES), help="the genre of bare grids"
    )
    parser.add_argument(
        "--max-numbers",
        type=_number_limit,
        metavar="N",
        help="the most numbers in a Sashikazune block, for puzzles that do not say (default: 2)",
    )
    add_max_bridges(parser, "for puzzles that do not say")
    parser.set_defaults(takes_many_inputs=nargs != "?")


def add_max_bridges(parser: ArgumentParser, use: str) -> None:
    parser.add_argument(
        "--max-bridges",
        type=positive_int,
        choices=BRIDGE_LIMITS,
        metavar="N",
        help=f"the most bridges in a Hashi lane, 1 to {BRIDGE_LIMITS[-1]}, {use} (default: 2)",
    )


def _number_limit(text: str) -> int:
    limit = positive_int(text)
    if limit >= 2**31:
        raise ArgumentTypeError(f"{text} is too large")
    return limit


class Inputs:
    """Read once, in order. An input that cannot be opened is reported, and the others go on."""

    def __init__(self, args: Namespace) -> None:
        self._genre = args.genre
        self._limits = args.max_numbers, args.max_bridges
        self._failed = False
        self._unreadable = False
        self._puzzles_read = 0
        self._exhausted = False
        self._stream = InputStream(args.inputs, self._report, _report_document)

    def __iter__(self) -> Iterator[Entry]:
        for piece in self.pieces():
            yield from entries_of(piece, self._genre, *self._limits)

    def pieces(self) -> Iterator[Piece]:
        for piece in self._stream:
            self._puzzles_read += piece.puzzles
            yield piece
        self._exhausted = True

    def puzzles(self) -> Iterator[Puzzle]:
        """The puzzles that can be read. Each of the others gets a warning, and falls short."""
        for entry in self:
            if entry.puzzle is None:
                self._unreadable = True
                warn(f"{place(entry)}: {entry.error}")
            else:
                yield entry.puzzle

    @property
    def skipped(self) -> int:
        """The hidden and foreign files passed over so far."""
        return self._stream.skipped

    def estimated_total(self) -> int | None:
        """How many puzzles there are, if the rest of the bytes are like those read so far."""
        if self._exhausted:
            return self._puzzles_read
        if not (self._total_bytes and self._stream.done):
            return None
        return self._puzzles_read * self._total_bytes // self._stream.done

    def exit_code(self, all_well: bool = True) -> int:
        if self._failed:
            return TROUBLE
        return SUCCESS if all_well and not self._unreadable else FELL_SHORT

    @cached_property
    def _total_bytes(self) -> int | None:
        return self._stream.total()

    def _report(self, error: InputError) -> None:
        self._failed = True
        warn(str(error))


def _report_document(source: str) -> None:
    warn(f"{source} is skipped: if it holds puzzles, save it as CSV or text")


def first_puzzle(args: Namespace) -> Puzzle | None:
    """The first puzzle of the input, or None where no input was given. Raises what is wrong."""
    if not args.inputs:
        return None
    for piece in InputStream(args.inputs):
        entry = next(entries_of(piece, args.genre, args.max_numbers, args.max_bridges))
        if entry.puzzle is None:
            raise HashiganeError(f"{place(entry)}: {entry.error}")
        return entry.puzzle
    raise InputError(f"there is no puzzle in {args.inputs[0]}")


def place(entry: Entry) -> str:
    return f"{entry.source}:{entry.line}"
