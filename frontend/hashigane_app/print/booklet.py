"""From puzzles to a file."""

import locale
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hashigane import Puzzle
from hashigane_app.draw.paper.canvas import MM, Canvas, Paper

from .chapters import divide
from .entry import Entry, examine
from .formats import has_print_extra, page_canvas
from .layout import PUZZLES
from .pages import Pages, genre_titles
from .paper import Margins, length_named, paper_named
from .saving import PrintError, free_path, save
from .text import settable

_SMALLEST_LEGIBLE_CELL = 2.5 * MM
_LETTER_COUNTRIES = re.compile("_(US|CA|MX|PH|CL|CO|CR|GT|PA|PR|SV|VE|United States|Canada)")
# A sheet needs the solver only for its grade, which is not worth a longer wait.
_SHEET_TIMEOUT = 2.0


class Flaws(NamedTuple):
    """What came out badly in a booklet that was written."""

    cramped: list[Entry]  # those whose cells are too small to read
    undrawable: str  # the characters that no installed font has


@dataclass(frozen=True)
class Booklet:
    """A file to be written. Its suffix says in which format. The rest is as the flags give it."""

    path: Path
    title: str | None = None
    paper: str = "a4"
    solutions: bool = False
    gutter: str | None = None
    per_page: int | None = None
    chapters: str | None = None
    sort: str | None = None

    def __post_init__(self) -> None:
        """Refuses before any puzzle has been read."""
        self._canvas_type()
        if not PUZZLES.grids_for(self.per_page or 1, self._margins().area()):
            raise PrintError(f"{self.per_page} puzzles do not fit on a page of this size")

    def ordered(self, entries: Sequence[Entry]) -> list[Entry]:
        """In the order of their numbers."""
        return [entry for _, run in divide(entries, self.chapters, self.sort) for entry in run]

    def write(
        self, entries: Sequence[Entry], on_board: Callable[[], object] = lambda: None
    ) -> Flaws:
        if not entries:
            raise PrintError("there is no puzzle to print")
        title, margins = settable(self.title or "") or genre_titles(entries), self._margins()
        canvas = self._canvas_type()(margins.paper, title)
        pages = Pages(canvas, margins, title, divide(entries, self.chapters, self.sort), on_board)
        cells = zip(self.ordered(entries), pages.draw(self.per_page, self.solutions), strict=True)
        save(canvas.finish(), self.path)
        cramped = [entry for entry, cell in cells if cell < _SMALLEST_LEGIBLE_CELL]
        return Flaws(cramped, "".join(sorted(canvas.undrawable)))

    def _margins(self) -> Margins:
        gutter = None if self.gutter is None else length_named(self.gutter)
        return Margins(paper_named(self.paper), gutter)

    def _canvas_type(self) -> Callable[[Paper, str], Canvas]:
        format = self.path.suffix.lower()[1:]
        if format not in ("pdf", "svg"):
            raise PrintError(
                f"cannot tell the format of {self.path}: its name must end in .pdf or .svg"
            )
        return page_canvas(format)


def print_puzzle(puzzle: Puzzle, folder: Path | None = None, *, solution: bool = False) -> Path:
    """Writes one puzzle and its rules to a new file, by default among the user's documents.

    It is a PDF, or an SVG where the `print` extra is not installed.
    """
    path = free_path(puzzle, ".pdf" if has_print_extra() else ".svg", folder)
    Booklet(path, paper=_local_paper(), solutions=solution).write([examine(puzzle, _SHEET_TIMEOUT)])
    return path


def _local_paper() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_COUNTRIES.search(name) else "a4"
