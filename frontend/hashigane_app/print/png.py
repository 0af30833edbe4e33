"""A canvas that makes a PNG of one board, through Pillow."""

import io
from collections.abc import Sequence
from functools import lru_cache

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

from hashigane_app.draw.paper.canvas import BLACK, WHITE, Align, Box, Paper, Point, Segment, Type

# Pillow's shapes have hard edges, so they are drawn larger and then averaged down.
_MOST_OVERSAMPLING, _MOST_SAMPLES = 4, 2**26
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


class PngCanvas:
    def __init__(self, paper: Paper, width: int) -> None:
        self.undrawable: set[str] = set()
        height = max(round(width * paper.height / paper.width), 1)
        self._over = max(min(int((_MOST_SAMPLES / (width * height)) ** 0.5), _MOST_OVERSAMPLING), 1)
        self._scale = width * self._over / paper.width
        self._image = Image.new("L", (width * self._over, height * self._over), WHITE)
        self._draw = ImageDraw.Draw(self._image)

    def new_page(self) -> None:
        """A picture has one page."""

    def bookmark(self, name: str) -> None:
        """A picture has no outline."""

    def lines(self, segments: Sequence[Segment], weight: float, ink: int = BLACK) -> None:
        """Every line of a board runs across or down."""
        half = weight / 2
        for x1, y1, x2, y2 in segments:
            ends = min(x1, x2) - half, min(y1, y2) - half, max(x1, x2) + half, max(y1, y2) + half
            self._draw.rectangle(self._pixels(*ends), fill=ink)

    def frame(self, box: Box, weight: float, ink: int = BLACK) -> None:
        across = [(box.left, y, box.right, y) for y in (box.top, box.bottom)]
        down = [(x, box.top, x, box.bottom) for x in (box.left, box.right)]
        self.lines(across + down, weight, ink)

    def circles(self, centres: Sequence[Point], radius: float, weight: float, fill: int) -> None:
        for reach, ink in (radius + weight / 2, BLACK), (radius - weight / 2, fill):
            for x, y in centres:
                self._draw.ellipse(self._pixels(x - reach, y - reach, x + reach, y + reach), ink)

    def text(
        self, x: float, y: float, text: str, style: Type, align: Align = "start", whole: str = ""
    ) -> None:
        font = _font(style.bold, style.size * self._scale)
        self._draw.text((x * self._scale, y * self._scale), text, style.ink, font, _ANCHORS[align])

    def measure(self, text: str, style: Type) -> float:
        return _font(style.bold, style.size * self._scale).getlength(text) / self._scale

    def finish(self) -> bytes:
        self._image.reduce(self._over).save(content := io.BytesIO(), "PNG")
        return content.getvalue()

    def _pixels(self, *edges: float) -> tuple[int, int, int, int]:
        """Pillow includes the last row and column of a box."""
        left, top, right, bottom = (round(edge * self._scale) for edge in edges)
        return left, top, max(right - 1, left), max(bottom - 1, top)


@lru_cache(maxsize=16)
def _font(bold: bool, pixels: float) -> ImageFont.FreeTypeFont:
    face = "SourceSansProSemibold" if bold else "SourceSansPro"
    with open(font_source_sans_pro.font_files_ttf[face], "rb") as file:
        return ImageFont.truetype(file, max(pixels, 1))
