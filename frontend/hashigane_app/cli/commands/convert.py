"""hashigane convert: writes puzzles in another format."""

from argparse import ArgumentParser, Namespace

from hashigane import UnsupportedError, UsageError
from hashigane._formats import FORMATS, Entry, dump_in_file, entries_of

from ..inputs import Inputs, add_inputs, place
from ..output import write_data
from ..puzzle_format import add_puzzle_format, puzzle_format
from ..terminal import plural, warn


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    add_puzzle_format(parser, "the format to write; a puzzle that it cannot hold is refused")


def run(args: Namespace) -> int:
    if not (to := puzzle_format(args)):
        raise UsageError(f"convert needs --to, with one of {', '.join(FORMATS)}")
    inputs = Inputs(args)
    written = refused = 0
    for piece in inputs.pieces():
        texts = []
        for entry in entries_of(piece, args.genre, args.max_numbers, args.max_bridges):
            if text := _converted(entry, to, first=not written):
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
    return inputs.exit_code(not refused)


def _converted(entry: Entry, to: str, *, first: bool) -> str | None:
    """The puzzle's text, or None after a warning that says why there is none."""
    name = place(entry) if entry.id is None else f"{place(entry)} ({entry.id})"
    if entry.puzzle is None:
        warn(f"{name}: {entry.error}")
        return None
    try:
        text = dump_in_file(entry.puzzle, to, first=first)
    except UnsupportedError as error:
        warn(f"{name}: {error}")
        return None
    if entry.answer_error:
        warn(f"{name}: written without its answer: {entry.answer_error}")
    return text
