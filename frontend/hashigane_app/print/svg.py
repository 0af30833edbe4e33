"""A canvas that makes one SVG file, with its pages one below the other."""

import unicodedata
from collections.abc import Sequence
from html import escape

from hashigane_app.draw.paper.canvas import BLACK, MM, Align, Box, Paper, Point, Segment, Type

_PAGE_GAP = 8 * MM
_FONTS = "'Source Sans Pro', 'Source Sans 3', Helvetica, Arial, sans-serif"


class SvgCanvas:
    def __init__(self, paper: Paper, title: str) -> None:
        self.undrawable: set[str] = set()  # Stays empty: the viewer chooses the fonts.
        self._paper = paper
        self._title = title
        self._pages: list[list[str]] = []

    def new_page(self) -> None:
        if self._pages:
            self._pages[-1] = ["\n".join(self._pages[-1])]  # a fraction of the memory
        self._pages.append([f'<rect {_size(*self._paper)} fill="#fff"/>'])

    def bookmark(self, name: str) -> None:
        """SVG has no outline."""

    def lines(self, segments: Sequence[Segment], weight: float, ink: int = BLACK) -> None:
        path = "".join("M{} {}L{} {}".format(*map(_number, segment)) for segment in segments)
        if path:
            self._add(f'<path d="{path}" fill="none" {_stroke(weight, ink)}/>')

    def frame(self, box: Box, weight: float, ink: int = BLACK) -> None:
        place = f'x="{_number(box.left)}" y="{_number(box.top)}" {_size(box.width, box.height)}'
        self._add(f'<rect {place} fill="none" {_stroke(weight, ink)}/>')

    def circles(self, centres: Sequence[Point], radius: float, weight: float, fill: int) -> None:
        look = f'r="{_number(radius)}" fill="{_grey(fill)}" {_stroke(weight, BLACK)}'
        for x, y in centres:
            self._add(f'<circle cx="{_number(x)}" cy="{_number(y)}" {look}/>')

    def text(
        self, x: float, y: float, text: str, style: Type, align: Align = "start", whole: str = ""
    ) -> None:
        attributes = f'x="{_number(x)}" y="{_number(y)}" font-size="{_number(style.size)}"'
        if align != "start":
            attributes += f' text-anchor="{align}"'
        if style.bold:
            attributes += ' font-weight="600"'
        if style.ink != BLACK:
            attributes += f' fill="{_grey(style.ink)}"'
        tooltip = f"<title>{escape(whole, quote=False)}</title>" if whole else ""
        self._add(f"<text {attributes}>{escape(text, quote=False)}{tooltip}</text>")

    def measure(self, text: str, style: Type) -> float:
        """A generous guess, since the font is not known until the file is shown."""
        return sum(map(_ems, text)) * style.size * (1.07 if style.bold else 1)

    def finish(self) -> bytes:
        width, stride = self._paper.width, self._paper.height + _PAGE_GAP
        tops = [_number(index * stride) for index in range(len(self._pages))]
        height = len(tops) * stride - _PAGE_GAP
        parts = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            '<svg xmlns="http://www.w3.org/2000/svg"'
            f' width="{_number(width / MM)}mm" height="{_number(height / MM)}mm"'
            f' viewBox="0 0 {_number(width)} {_number(height)}"'
            f' font-family="{_FONTS}" stroke-linecap="square" xml:space="preserve">',
            f"<title>{escape(self._title, quote=False)}</title>",
        ]
        for number, (top, page) in enumerate(zip(tops, self._pages, strict=True), 1):
            parts += [f'<g id="page-{number}" transform="translate(0 {top})">', *page, "</g>"]
        return "\n".join([*parts, "</svg>\n"]).encode()

    def _add(self, element: str) -> None:
        self._pages[-1].append(element)


def _ems(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF" or character in "MWm@%…—":
        return 1
    if character in " .,:;!'|()-/fijlrtI":
        return 0.31
    return 0.54 if character.isascii() and not character.isupper() else 0.72


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _size(width: float, height: float) -> str:
    return f'width="{_number(width)}" height="{_number(height)}"'


def _grey(ink: int) -> str:
    return "#" + f"{ink:02x}" * 3


def _stroke(weight: float, ink: int) -> str:
    return f'stroke="{_grey(ink)}" stroke-width="{_number(weight)}"'
