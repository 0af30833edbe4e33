"""hashigane render: a picture of each puzzle."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from itertools import count, islice
from pathlib import Path
from unicodedata import normalize

from hashigane import Puzzle, UsageError, Verdict, solve
from hashigane._formats import Entry
from hashigane_app.print import (
    PICTURE_FORMATS,
    PictureStyle,
    PrintError,
    file_stem,
    make_folder,
    save,
)

from ..arguments import add_timeout, positive_int
from ..destination import require_writable
from ..inputs import Inputs, add_inputs, place
from ..progress import Progress
from ..terminal import plural, safe, tell, warn
from .print import FAULTS

_SOLUTION = "-solution"


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser)
    add = parser.add_argument
    where = "where the files go; for one puzzle, it may be a file such as one.png"
    add("-o", "--output", required=True, metavar="FOLDER", help=where)
    add("--format", type=str.lower, choices=PICTURE_FORMATS, help="(default: the file's, or svg)")
    add("--width", type=positive_int, metavar="N", help="in pixels for PNG, otherwise in points")
    add("--solutions", action="store_true", help="also write a file for each solution")
    add_timeout(parser)


def run(args: Namespace) -> int:
    output, file_format = Path(args.output), _format_of_file(args)
    format = file_format or args.format or "svg"
    style, inputs = PictureStyle(format, args.width), Inputs(args)
    entries = _only_entry(inputs, args.output) if file_format else inputs
    taken: dict[str, Iterator[int]] = {}
    written, all_well = 0, True
    with Progress(inputs.estimated_total) as bar:
        for number, found in enumerate(entries, 1):
            bar.advance()
            if found.warning:
                warn(f"{place(found)}: {found.warning}")
            if found.puzzle is None:
                warn(f"{place(found)}: left out: {found.error}")
                all_well = False
                continue
            stem = _unused(file_stem(found.puzzle.id) or f"puzzle-{number}", taken)
            try:
                pictures, fault = _pictures(found.puzzle, style, args)
            except PrintError as error:
                pictures, fault = {}, f"is left out: {error}"
            if fault:
                warn(f"{place(found)}: {stem} {fault}")
            all_well &= len(pictures) == 1 + args.solutions
            for ending, content in pictures.items():
                if file_format:
                    save(content, output.with_stem(output.stem + ending))
                else:
                    make_folder(output)
                    save(content, output / f"{stem}{ending}.{format}")
            written += len(pictures)
    tell(f"Wrote {plural(written, 'file')} to {safe(str(output))}")
    return inputs.exit_code(all_well and written > 0)


def _format_of_file(args: Namespace) -> str | None:
    """None where the output is a folder."""
    path: str = args.output
    format = os.path.splitext(path)[1][1:].lower()
    if format not in PICTURE_FORMATS or os.path.isdir(path):
        return None
    if args.format not in (None, format):
        raise UsageError(f"--format {args.format} does not go with the file {path}")
    require_writable("-o", path, (f".{format}",), args.inputs)
    return format


def _only_entry(inputs: Inputs, path: str) -> Iterable[Entry]:
    entries = list(islice(inputs, 2))
    if len(entries) > 1:
        raise UsageError(f"{path} holds one puzzle: for several, name a folder, or use print")
    return entries


def _pictures(puzzle: Puzzle, style: PictureStyle, args: Namespace) -> tuple[dict[str, bytes], str]:
    """Each by the end of its name, and what is wrong with the puzzle."""
    pictures = {"": style.draw(puzzle)}
    if not args.solutions:
        return pictures, ""
    result = solve(puzzle, timeout=args.timeout)
    if result.solution is not None:
        pictures[_SOLUTION] = style.draw(puzzle, result.solution)
    return pictures, "" if result.verdict is Verdict.UNIQUE else FAULTS[result.verdict]


def _unused(stem: str, taken: dict[str, Iterator[int]]) -> str:
    """Some systems take names that differ only in case or in their accents' form for one file."""

    def keys(name: str) -> list[str]:
        return [normalize("NFC", name + ending).casefold() for ending in ("", _SOLUTION)]

    name, copies = stem, taken.get(keys(stem)[0], count(2))
    while not taken.keys().isdisjoint(keys(name)):
        name = f"{stem}-{next(copies)}"
    taken |= {key: count(2) for key in keys(name)}
    return name
