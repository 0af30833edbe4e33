"""Puzzles on paper: booklets and single sheets, as PDF or SVG."""

from .booklet import Booklet, print_puzzle
from .canvas import PAPERS, PrintError
from .entry import Entry, examine

__all__ = ["PAPERS", "Booklet", "Entry", "PrintError", "examine", "print_puzzle"]
