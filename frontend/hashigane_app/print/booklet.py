"""From puzzles to a file."""

import locale
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from hashigane import Puzzle
from hashigane_app.draw.paper.canvas import MM, PAPERS, Canvas, Paper

from .entry import Entry, examine
from .pages import Pages, genre_titles
from .saving import PrintError, free_path, save
from .svg import SvgCanvas
from .text import settable

_SMALLEST_LEGIBLE_CELL = 2.5 * MM
_LETTER_COUNTRIES = re.compile("_(US|CA|MX|PH|CL|CO|CR|GT|PA|PR|SV|VE|United States|Canada)")
# A sheet needs the solver only for its grade, which is not worth a longer wait.
_SHEET_TIMEOUT = 2.0


class Flaws(NamedTuple):
    """What came out badly in a booklet that was written."""

    cramped: list[int]  # the indexes of the entries whose cells are too small to read
    undrawable: str  # the characters that no installed font has


@dataclass(frozen=True)
class Booklet:
    """A file to be written. Its suffix says in which format."""

    path: Path
    title: str | None = None
    paper: str = "a4"
    solutions: bool = False

    def __post_init__(self) -> None:
        _canvas_for(self.path)  # Refuses before any puzzle has been read.

    def write(self, entries: Sequence[Entry]) -> Flaws:
        if not entries:
            raise PrintError("there is no puzzle to print")
        title = settable(self.title or "") or genre_titles(entries)
        paper = PAPERS[self.paper]
        canvas = _canvas_for(self.path)(paper, title)
        cells = Pages(canvas, paper, title, entries).draw(self.solutions)
        save(canvas.finish(), self.path)
        cramped = [index for index, cell in enumerate(cells) if cell < _SMALLEST_LEGIBLE_CELL]
        return Flaws(cramped, "".join(sorted(canvas.undrawable)))


def print_puzzle(puzzle: Puzzle, folder: Path | None = None) -> Path:
    """Writes one puzzle and its rules to a new file, by default among the user's documents.

    It is a PDF, or an SVG where the `print` extra is not installed.
    """
    path = free_path(puzzle, ".pdf" if _can_write_pdf() else ".svg", folder)
    Booklet(path, paper=_local_paper()).write([examine(puzzle, _SHEET_TIMEOUT)])
    return path


def _canvas_for(path: Path) -> Callable[[Paper, str], Canvas]:
    suffix = path.suffix.lower()
    if suffix == ".svg":
        return SvgCanvas
    if suffix != ".pdf":
        raise PrintError(f"cannot tell the format of {path}: its name must end in .pdf or .svg")
    if not _can_write_pdf():
        raise PrintError(
            "PDF needs the print extra: run pip install '.[print]' in Hashigane's folder, "
            "or write an .svg file, which needs nothing more"
        )
    from .pdf import PdfCanvas

    return PdfCanvas


def _can_write_pdf() -> bool:
    return all(map(find_spec, ("fpdf", "uharfbuzz")))


def _local_paper() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_COUNTRIES.search(name) else "a4"
