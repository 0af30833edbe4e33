"""Everything that an INPUT argument can be, as one stream of pieces."""

import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..._errors import InputError
from ..limits import quoted
from ..naming import genres_mentioned
from ..pieces import Piece, fault
from ..programs.links import LINK
from ..structured.records import write_record
from ..text.cells import is_all_cells
from .files import FileReader, Origin, is_hidden, is_something_else, text_pieces

STANDARD_INPUT = "-"
ALL_CHARTS = "builtin"


class _Input(NamedTuple):
    name: str
    text: str | None = None  # where the argument is a puzzle, or names charts, and not a file


class Inputs:
    """Iterates over the pieces of all the inputs, in order and in bounded memory.

    An input that cannot be opened raises InputError, or goes to `on_error` while the others go
    on. A file that fails inside a folder or an archive is a faulty piece instead. `on_document`
    gets the name of each office document that is skipped.
    """

    def __init__(
        self,
        arguments: Iterable[str | os.PathLike[str]],
        on_error: Callable[[InputError], object] | None = None,
        on_document: Callable[[str], object] | None = None,
    ) -> None:
        self._on_error = on_error
        self._reader = FileReader(on_document)
        self._inputs = []
        for argument in arguments:
            try:
                self._inputs.append(_resolve(argument))
            except InputError as error:
                self._report(error)

    @property
    def skipped(self) -> int:
        """The hidden and foreign files passed over so far."""
        return self._reader.skipped

    @property
    def done(self) -> int:
        """The bytes read so far, as they are stored."""
        return self._reader.done

    def total(self) -> int | None:
        """What `done` will come to; None where an input is a pipe. It walks the folders."""
        total = 0
        for name, text in self._inputs:
            if text is not None:
                total += len(text)
            elif os.path.isdir(name) and name != STANDARD_INPUT:
                total += sum(_size(path) or 0 for path, wanted in _walk(name) if wanted)
            elif (size := _size(0 if name == STANDARD_INPUT else name)) is not None:
                total += size
            else:
                return None
        return total

    def __iter__(self) -> Iterator[Piece]:
        for name, text in self._inputs:
            try:
                if text is not None:
                    self._reader.done += len(text)
                    yield from text_pieces(text, name)
                elif name == STANDARD_INPUT:
                    with open(0, "rb", buffering=0, closefd=False) as file:
                        yield from self._reader.pieces(file, Origin(name))
                elif os.path.isdir(name):
                    yield from self._folder(name)
                else:
                    yield from self._file(name, found=False)
            except OSError as error:
                self._report(InputError(f"cannot read {name}: {_cause(error)}"))

    def _report(self, error: InputError) -> None:
        if self._on_error is None:
            raise error from None
        self._on_error(error)

    def _folder(self, folder: str) -> Iterator[Piece]:
        os.scandir(folder).close()  # unlike one within it, this folder must open
        for path, wanted in _walk(folder):
            if not wanted:
                self._reader.skip(path)
                continue
            try:
                yield from self._file(path, found=True)
            except OSError as error:
                yield fault(path, 1, f"this cannot be read: {_cause(error)}")

    def _file(self, path: str, *, found: bool) -> Iterator[Piece]:
        folder, name = os.path.split(os.path.abspath(path))
        origin = Origin(path, (name, os.path.basename(folder)), found)
        with open(path, "rb", buffering=0) as file:
            yield from self._reader.pieces(file, origin)


def _resolve(argument: str | os.PathLike[str]) -> _Input:
    name = os.fspath(argument)
    typed = isinstance(argument, str)
    if typed and name == STANDARD_INPUT:
        return _Input(name)
    if not (typed and name == ALL_CHARTS) and os.path.lexists(name):
        return _Input(os.path.join(os.curdir, name) if name == STANDARD_INPUT else name)
    if typed and _is_puzzle(name):
        return _Input(name, name)
    if typed and re.fullmatch(r"[\w-]+", name):
        from ..._puzzle.packs import chart_named, charts

        if name == ALL_CHARTS:
            return _Input(name, "".join(f"{write_record(chart)}\n" for chart in charts()))
        if chart := chart_named(name):
            return _Input(name, write_record(chart))
    shown = name if name.isprintable() and 0 < len(name) < 1000 else quoted(name)
    raise InputError(f"cannot open {shown}: there is no such file, folder or chart")


def _is_puzzle(argument: str) -> bool:
    """Whether an argument that names no file is a puzzle rather than a mistyped path."""
    text = argument.strip()
    if re.match(r'(?i)https?://|pzprv3[.\d]*[/\n]|\{\s*"', text):
        return True
    if not re.match(LINK, text):
        rows = text.removesuffix("/").split("/")
        is_rectangle = len(rows) > 1 and len(set(map(len, rows))) == 1
        return is_rectangle and is_all_cells(text) and not all(map(str.isdigit, rows))
    # puzzles/2024/03/a.txt has the form of a URL without a host.
    folder, slash, _ = text.partition("/")
    if "?" in text or not slash:
        return True
    is_path = os.path.isdir(folder or "/") or re.search(r"\.(txt|jsonl?|csv|has|gz|zip)$", text)
    return bool(genres_mentioned([folder])) or not is_path


def _walk(folder: str) -> Iterator[tuple[str, bool]]:
    """Every file under a folder, in sorted order, and whether it may hold puzzles."""
    # Each with the folders above it, so that a link back to one of them is not followed.
    pending: list[tuple[str, tuple[str, ...]]] = [(folder, ())]
    while pending:
        path, above = pending.pop()
        name = os.path.basename(path)
        if not os.path.isdir(path):
            # A broken link is worth a row; a socket or a pipe would hang the run.
            is_special = os.path.exists(path) and not os.path.isfile(path)
            yield path, not (is_special or is_something_else(name))
        elif (above and is_hidden(name)) or (real := os.path.realpath(path)) in above:
            yield path, False
        else:
            try:
                names = sorted(os.listdir(path), reverse=True)
            except OSError:
                yield path, True  # opening it fails again, with a row that says why
            else:
                pending += [(os.path.join(path, name), (*above, real)) for name in names]


def _size(file: str | int) -> int | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None


def _cause(error: OSError) -> str:
    return error.strerror.lower() if error.strerror else str(error)
