"""Widgets that arrange others. None lets a child overflow: what does not fit wraps."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf

from hashigane_app.draw.shapes import Align, Canvas, Rect
from hashigane_app.draw.theme import CAPS, Theme

from .base import SPILL, DrawState, Widget, draw_card
from .labels import Label

_SHARE = {"left": 0, "center": 0.5, "right": 1}


class Space(Widget):
    """A gap of this height in a column, and all the spare width in a row."""

    grows = True

    def __init__(self, height: float = 0) -> None:
        self._height = height

    def measure(self, width: float) -> float:
        return self._height


class Container(Widget):
    """Takes None for a child that is left out."""

    def __init__(self, children: Sequence[Widget | None], gap: float) -> None:
        self.children = [child for child in children if child is not None]
        self.gap = gap
        self._layouts: dict[float, list[Rect]] = {}

    def arrange(self, width: float) -> Iterator[Rect]:
        """The place of each child, from the container's corner."""
        raise NotImplementedError

    def natural_width(self) -> float:
        return sum(child.natural_width() + self.gap for child in self.children) - self.gap

    def measure(self, width: float) -> float:
        return max((rect.bottom for rect in self._layout(width) if rect.height), default=0)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        for child, spot in zip(self.children, self._layout(rect.width), strict=True):
            child.place(spot.moved(rect.x, rect.y))

    def _layout(self, width: float) -> list[Rect]:
        if width not in self._layouts:
            self._layouts[width] = list(self.arrange(width))
        return self._layouts[width]


class Column(Container):
    grows = True

    def __init__(self, *children: Widget | None, gap: float = 12) -> None:
        super().__init__(children, gap)

    def natural_width(self) -> float:
        return max((child.natural_width() for child in self.children), default=0)

    def arrange(self, width: float) -> Iterator[Rect]:
        y = 0.0
        for child in self.children:
            height = child.measure(width)
            yield Rect(0, y, width, height)
            y += height + self.gap


class Fixed(Column):
    """A column that keeps to one width in a row or a flow."""

    grows = False

    def __init__(self, width: float, *children: Widget | None, gap: float = 12) -> None:
        super().__init__(*children, gap=gap)
        self._width = width

    def natural_width(self) -> float:
        return self._width


class _Spare(Container):
    """Asks for no room, and shows as many whole children as there is room for."""

    def measure(self, width: float) -> float:
        return 0

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        for child in self.children:
            if child.rect.bottom <= state.visible.bottom - SPILL:
                child.draw(canvas, state)


class Extras(_Spare, Column):
    pass


class Row(Container):
    """Children side by side, centred on one line. Those that grow share the spare width."""

    grows = True

    def __init__(self, *children: Widget | None, gap: float = 12, line: float = inf) -> None:
        """With the height of a `line`, they are centred on the first line, as a bullet is."""
        super().__init__(children, gap)
        self._line = line

    def arrange(self, width: float) -> Iterator[Rect]:
        room = width - self.gap * (len(self.children) - 1)
        fixed = sum(child.natural_width() for child in self.children if not child.grows)
        growing = sum(child.grows for child in self.children)
        squeeze = min(room / fixed, 1) if fixed else 1
        widths = [
            max(room - fixed, 0) / growing if child.grows else child.natural_width() * squeeze
            for child in self.children
        ]
        heights = [child.measure(w) for child, w in zip(self.children, widths, strict=True)]
        x, line = 0.0, min(max(heights, default=0), self._line)
        for child_width, height in zip(widths, heights, strict=True):
            yield Rect(x, max(line - height, 0) / 2, child_width, height)
            x += child_width + self.gap


class Flow(Container):
    """Children at their natural widths, on as many lines as they need."""

    def __init__(
        self, *children: Widget | None, gap: float = 10, align: Align = "left", spread: bool = False
    ) -> None:
        """With `spread`, the last child goes to the far end if all are on one line."""
        super().__init__(children, gap)
        self._align, self._spread = align, spread

    def arrange(self, width: float) -> Iterator[Rect]:
        lines: list[list[Rect]] = []
        for child in self.children:
            child_width = min(child.natural_width(), width)
            if not lines or lines[-1][-1].right + self.gap + child_width > width + 0.01:
                lines.append([])
            x = lines[-1][-1].right + self.gap if lines[-1] else 0
            lines[-1].append(Rect(x, 0, child_width, child.measure(child_width)))
        if self._spread and len(lines) == 1:
            lines[0][-1] = lines[0][-1].moved(width - lines[0][-1].right, 0)
        y = 0.0
        for line in lines:
            indent = (width - line[-1].right) * _SHARE[self._align]
            height = max(rect.height for rect in line)
            for rect in line:
                yield rect.moved(indent, y + (height - rect.height) / 2)
            y += height + self.gap


class FlowingExtras(_Spare, Flow):
    pass


class Grid(Container):
    """Equal columns, as many as fit at `least` points each."""

    grows = True

    def __init__(
        self,
        *children: Widget | None,
        least: float,
        gap: float = 14,
        row_gap: float | None = None,
        fill: bool = False,
    ) -> None:
        """With `fill`, the columns are as few as leave no gap in the last row."""
        super().__init__(children, gap)
        self._least, self._fill = least, fill
        self._row_gap = gap if row_gap is None else row_gap

    def arrange(self, width: float) -> Iterator[Rect]:
        columns = max(int((width + self.gap) // (self._least + self.gap)), 1)
        while self._fill and len(self.children) % columns:
            columns -= 1
        pitch, y = (width + self.gap) / columns, 0.0
        for first in range(0, len(self.children), columns):
            row = self.children[first : first + columns]
            height = max(child.measure(pitch - self.gap) for child in row)
            for column in range(len(row)):
                yield Rect(column * pitch, y, pitch - self.gap, height)
            y += height + self._row_gap


class Card(Column):
    """A column on a card of its own, perhaps in another genre's colours."""

    def __init__(
        self,
        *children: Widget | None,
        gap: float = 10,
        padding: float = 16,
        theme: Theme | None = None,
    ) -> None:
        super().__init__(*children, gap=gap)
        self._padding, self._theme = padding, theme

    def natural_width(self) -> float:
        return super().natural_width() + 2 * self._padding

    def arrange(self, width: float) -> Iterator[Rect]:
        for rect in super().arrange(width - 2 * self._padding):
            yield rect.moved(self._padding, self._padding)

    def measure(self, width: float) -> float:
        return super().measure(width) + self._padding

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        theme = self._theme or state.theme
        state = state._replace(theme=theme, ground=theme.card)
        self.draw_ground(canvas, state)
        super().draw(canvas, state)

    def draw_ground(self, canvas: Canvas, state: DrawState) -> None:
        draw_card(canvas, self.rect, state.theme)


class Section(Column):
    """Full-width lines on one card, under a small heading."""

    def __init__(self, title: str, *lines: Widget) -> None:
        super().__init__(Label(title.upper(), CAPS, "muted"), Card(*lines, gap=0, padding=8), gap=6)
