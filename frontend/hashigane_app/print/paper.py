"""Sizes of paper, and the part of a page that is printed on."""

import re
from typing import NamedTuple

from hashigane_app.draw.paper.canvas import MM, Box, Paper

from .saving import PrintError

PAPERS = {
    "a4": Paper(210 * MM, 297 * MM),
    "a5": Paper(148 * MM, 210 * MM),
    "letter": Paper(612, 792),
}
_UNITS = {"mm": MM, "cm": 10 * MM, "in": 72.0, "pt": 1.0}
_NUMBER, _UNIT = r"(\d{1,6}(?:\.\d*)?|\.\d+)\s*", f"({'|'.join(_UNITS)})"
# The second is the most that the PDF format allows.
_SHORTEST_SIDE, _LONGEST_SIDE = 75 * MM, 200 * 72
_NARROWEST_AREA = 55 * MM


def paper_named(text: str) -> Paper:
    name = text.strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    found = re.fullmatch(rf"{_NUMBER}{_UNIT}?\s*[x×]\s*{_NUMBER}{_UNIT}", name)
    if not found:
        raise PrintError(
            f"{text!r} is not {', '.join(PAPERS)}, or a size such as 6x9in or 148x210mm"
        )
    width, width_unit, height, unit = found.groups()
    paper = Paper(float(width) * _UNITS[width_unit or unit], float(height) * _UNITS[unit])
    if min(paper) < _SHORTEST_SIDE or max(paper) > _LONGEST_SIDE:
        raise PrintError(f"the sides of {text} are not between 75mm and 200in")
    return paper


def length_named(text: str) -> float:
    found = re.fullmatch(rf"{_NUMBER}{_UNIT}|0", text.strip().lower())
    if not found:
        raise PrintError(f"{text!r} is not a length such as 10mm or 0.375in")
    return float(found[1]) * _UNITS[found[2]] if found[1] else 0.0


class Margins(NamedTuple):
    """They shrink with the paper. A gutter is added on the side of the binding."""

    paper: Paper
    gutter: float | None = None

    @property
    def scale(self) -> float:
        return max(min(1, self.paper.width / (210 * MM), self.paper.height / (279 * MM)), 0.5)

    def area(self, page: int = 1) -> Box:
        side, gutter = 20 * MM * self.scale, self.gutter or 0
        top, bottom = max(25 * self.scale, 17) * MM, max(21 * self.scale, 15) * MM
        width = self.paper.width - 2 * side - gutter
        if width < _NARROWEST_AREA - 0.01:
            raise PrintError("the gutter leaves too little of the page's width")
        return Box(side + gutter * (page % 2), top, width, self.paper.height - top - bottom)
