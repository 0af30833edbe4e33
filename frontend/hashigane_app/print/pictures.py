"""One board as a file of its own, cropped, for a layout program or a web page."""

from dataclasses import dataclass
from pathlib import Path

from hashigane import Puzzle
from hashigane._core import Rows
from hashigane_app.draw.paper.canvas import MM, Canvas, Paper
from hashigane_app.draw.paper.figure import Figure
from hashigane_app.genres import GENRE_PARTS

from .formats import has_print_extra, page_canvas, require_print_extra
from .saving import PrintError, free_path, save
from .text import settable

PICTURE_FORMATS = ("svg", "png", "pdf")
WIDTHS = range(16, 10_001)
_MOST_PIXELS = 150_000_000
_CELL = 8 * MM
# Just enough for the outer half of the frame's line.
_BORDER = 1.0
_PIXELS_TO_A_CELL, _WIDEST_BY_DEFAULT = 64, 4096


@dataclass(frozen=True)
class PictureStyle:
    """The width is in pixels for PNG, and in points for the others."""

    format: str = "svg"
    width: int | None = None

    def __post_init__(self) -> None:
        if self.format != "svg":
            require_print_extra(self.format)
        if self.width is not None and self.width not in WIDTHS:
            raise PrintError(f"the width must be from {WIDTHS[0]} to {WIDTHS[-1]:,}")

    def draw(self, puzzle: Puzzle, solution: Rows | None = None) -> bytes:
        is_scaled = self.width and self.format != "png"
        cell = (self.width - 2 * _BORDER) / puzzle.width if self.width and is_scaled else _CELL
        figure = Figure(puzzle, solution, _BORDER, _BORDER, cell)
        canvas = self._canvas(
            puzzle, Paper(figure.box.right + _BORDER, figure.box.bottom + _BORDER)
        )
        canvas.new_page()
        GENRE_PARTS[puzzle.genre].paper.draw(canvas, figure)
        return canvas.finish()

    def _canvas(self, puzzle: Puzzle, paper: Paper) -> Canvas:
        if self.format != "png":
            return page_canvas(self.format)(paper, settable(puzzle.id or puzzle.genre))
        from .png import PngCanvas

        longest = max(puzzle.width, puzzle.height)
        width = self.width or puzzle.width * min(_PIXELS_TO_A_CELL, _WIDEST_BY_DEFAULT // longest)
        if width * width * paper.height / paper.width > _MOST_PIXELS:
            raise PrintError(f"at that width it would have over {_MOST_PIXELS:,} pixels")
        return PngCanvas(paper, width)


def save_picture(puzzle: Puzzle, folder: Path | None = None) -> Path:
    """Writes a new PNG, or an SVG without the `print` extra, by default among the documents."""
    style = PictureStyle("png" if has_print_extra() else "svg")
    save(style.draw(puzzle), path := free_path(puzzle, f".{style.format}", folder))
    return path
