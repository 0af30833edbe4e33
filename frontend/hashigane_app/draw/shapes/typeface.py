"""The bundled typeface: measuring, wrapping and rasterising. No system font is ever used."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

import font_source_sans_pro

# FreeType is imported where it is used, so that the window need not wait for it.
if TYPE_CHECKING:
    import freetype

Weight: TypeAlias = Literal["light", "regular", "semibold", "bold", "italic", "semibold-italic"]

_FILES: dict[Weight, str] = {
    "light": "SourceSansProLight",
    "regular": "SourceSansPro",
    "semibold": "SourceSansProSemibold",
    "bold": "SourceSansProBold",
    "italic": "SourceSansProIt",
    "semibold-italic": "SourceSansProSemiboldIt",
}
_CAP_HEIGHT = 0.65
_LEADING = 1.36
_ELLIPSIS = "…"
_NO_BREAK = "\N{NO-BREAK SPACE}"
# The spaces of "row 3" and "column 12".
_IN_A_CELL_NAME = re.compile(r"(?:(?<=\brow)|(?<=\bcolumn)) (?=\d)")


class Font(NamedTuple):
    size: float
    weight: Weight = "regular"
    tracking: float = 0.0
    """Extra space after each letter, in ems."""

    @property
    def line_height(self) -> float:
        return self.size * _LEADING

    @property
    def cap_height(self) -> float:
        return self.size * _CAP_HEIGHT

    def width(self, text: str) -> float:
        spacing = self.tracking * max(len(text) - 1, 0)
        return (_ems(self.weight, text) + spacing) * self.size

    def fitting(self, text: str, width: float) -> int:
        """How many of the first characters fit in the width."""
        room = width / self.size + self.tracking
        for count, character in enumerate(text):
            room -= advance(self.weight, character) + self.tracking
            if room < -1e-6:
                return count
        return len(text)

    def wrap(self, text: str, width: float) -> tuple[str, ...]:
        """The lines of a text, none wider than `width`. A word too long for a line is split."""
        return _wrapped(self, text, width)

    def shorten(self, text: str, width: float) -> str:
        """The text, or as much of its start as fits before an ellipsis."""
        if self.fitting(text, width) == len(text):
            return text
        return text[: self.fitting(text, width - self.width(_ELLIPSIS))].rstrip() + _ELLIPSIS


class Bitmap(NamedTuple):
    """A glyph's coverage, row by row, and its corner's place relative to the pen."""

    left: int
    top: int
    width: int
    height: int
    coverage: bytes


@cache
def advance(weight: Weight, character: str) -> float:
    """How far a character moves the pen, in ems. It is unhinted, so layout ignores the scale."""
    import freetype

    face = _face(weight)
    units = face.get_advance(face.get_char_index(ord(character)), freetype.FT_LOAD_NO_SCALE)
    return float(units / face.units_per_EM)


def rasterise(weight: Weight, character: str, pixels: int, shift: float) -> Bitmap:
    """A glyph at a size of `pixels` to the em, `shift` of a pixel to the right of the pen."""
    import freetype

    face = _face(weight)
    face.set_pixel_sizes(0, pixels)
    face.set_transform(freetype.Matrix(1 << 16, 0, 0, 1 << 16), freetype.Vector(int(shift * 64), 0))
    face.load_char(character, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_LIGHT)
    glyph = face.glyph
    bitmap = glyph.bitmap
    # The public `buffer` builds a list of integers, which takes longer than the rasterising.
    coverage = freetype.string_at(bitmap._FT_Bitmap.buffer, bitmap.rows * bitmap.pitch)
    return Bitmap(glyph.bitmap_left, -glyph.bitmap_top, bitmap.pitch, bitmap.rows, coverage)


@cache
def _face(weight: Weight) -> freetype.Face:
    import freetype

    # On Windows FreeType cannot open a path with letters outside ASCII.
    with open(font_source_sans_pro.font_files_otf[_FILES[weight]], "rb") as file:
        return freetype.Face(file)


@lru_cache(maxsize=4096)
def _ems(weight: Weight, text: str) -> float:
    return sum(advance(weight, character) for character in text)


@lru_cache(maxsize=1024)
def _wrapped(font: Font, text: str, width: float) -> tuple[str, ...]:
    lines = []
    for rest in _IN_A_CELL_NAME.sub(_NO_BREAK, text).split("\n"):
        while (count := max(font.fitting(rest, width), 1)) < len(rest):
            space = rest.rfind(" ", 0, count + 1)
            # A path has no spaces, and is easier to read with its names whole.
            separator = max(rest.rfind(mark, 1, count) for mark in "/\\")
            end = space if space > 0 else separator + 1 or count
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(line.replace(_NO_BREAK, " ") for line in lines)
