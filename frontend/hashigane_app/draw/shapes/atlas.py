"""Packs the glyphs in use into one sheet, each rasterised at the size that it is shown at."""

from __future__ import annotations

from typing import NamedTuple

from .typeface import Bitmap, Weight, rasterise

SIDE = 2048


class Glyph(NamedTuple):
    """A bitmap's place relative to the pen, and its corner on the sheet."""

    left: int
    top: int
    width: int
    height: int
    sheet_x: int
    sheet_y: int


_BLANK = Glyph(0, 0, 0, 0, 0, 0)


class Atlas:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.overflowed = False
        self.new_bitmaps: list[tuple[int, int, Bitmap]] = []
        """What the renderer has yet to copy to its texture."""
        self._glyphs: dict[tuple[Weight, str, int, float], Glyph] = {}
        self._x = self._shelf_top = self._shelf_height = 0

    def glyph(self, weight: Weight, character: str, pixels: int, shift: float) -> Glyph:
        key = weight, character, pixels, shift
        glyph = self._glyphs.get(key)
        if glyph is None:
            glyph = self._glyphs[key] = self._shelve(rasterise(*key))
        return glyph

    def _shelve(self, bitmap: Bitmap) -> Glyph:
        if not bitmap.coverage:
            return _BLANK
        if self._x + bitmap.width > SIDE:
            self._shelf_top += self._shelf_height
            self._x = self._shelf_height = 0
        if self._shelf_top + bitmap.height > SIDE:
            self.overflowed = True
            return _BLANK
        x, y = self._x, self._shelf_top
        self._x += bitmap.width
        self._shelf_height = max(self._shelf_height, bitmap.height)
        self.new_bitmaps.append((x, y, bitmap))
        return Glyph(bitmap.left, bitmap.top, bitmap.width, bitmap.height, x, y)
