"""Puzzles on paper: booklets and single sheets, as PDF or SVG."""

from hashigane_app.draw.paper.canvas import PAPERS

from .booklet import Booklet, print_puzzle
from .entry import Entry, examine
from .saving import PrintError

__all__ = ["PAPERS", "Booklet", "Entry", "PrintError", "examine", "print_puzzle"]
