"""Puzzles on paper: booklets and single sheets as PDF or SVG, and pictures of single boards."""

from .booklet import Booklet, print_puzzle
from .chapters import ORDERS, TITLES
from .entry import Entry, examine
from .pictures import PICTURE_FORMATS, PictureStyle, save_picture
from .saving import PrintError, file_stem, make_folder, numbered_paths, save

__all__ = [
    "ORDERS",
    "PICTURE_FORMATS",
    "TITLES",
    "Booklet",
    "Entry",
    "PictureStyle",
    "PrintError",
    "examine",
    "file_stem",
    "make_folder",
    "numbered_paths",
    "print_puzzle",
    "save",
    "save_picture",
]
