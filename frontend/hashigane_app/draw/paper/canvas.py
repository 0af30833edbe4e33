"""What pages are drawn on. Lengths are in points, from the top left; inks are greys, 0 to 255."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeAlias

MM = 72 / 25.4
BLACK, GREY, FAINT, WHITE = 0, 90, 165, 255
# The height of the typeface's digits, in ems.
DIGIT_HEIGHT = 0.64
# In points. Printers and readers of books accept no smaller.
SMALLEST_TYPE = 7.0

Point: TypeAlias = tuple[float, float]
Segment: TypeAlias = tuple[float, float, float, float]
Align: TypeAlias = Literal["start", "middle", "end"]


class Paper(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def below(self, top: float) -> "Box":
        return Box(self.left, top, self.width, self.bottom - top)


@dataclass(frozen=True)
class Type:
    size: float
    bold: bool = False
    ink: int = BLACK


class Canvas(Protocol):
    """One document in one file format."""

    # The characters met so far that no font could draw.
    undrawable: set[str]

    def new_page(self) -> None: ...

    def bookmark(self, name: str) -> None:
        """Lists the current page in the document's outline, where the format has one."""

    def lines(self, segments: Sequence[Segment], weight: float, ink: int = BLACK) -> None:
        """Square ends reach half the weight past each point, so that corners close."""

    def frame(self, box: Box, weight: float, ink: int = BLACK) -> None: ...

    def circles(
        self, centres: Sequence[Point], radius: float, weight: float, fill: int
    ) -> None: ...

    def text(
        self, x: float, y: float, text: str, style: Type, align: Align = "start", whole: str = ""
    ) -> None:
        """One line on the baseline `y`. `whole` is what it stands for, if it was cut short."""

    def measure(self, text: str, style: Type) -> float: ...

    def finish(self) -> bytes: ...
