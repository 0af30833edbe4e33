"""The scroll position of a panel, and its bar."""

from __future__ import annotations

from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import Theme

BAR_WIDTH = 14
_SHORTEST_THUMB = 32


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0
        self.view = Rect(0, 0, 0, 0)
        self.limit = 0.0

    def fit(self, view: Rect, content_height: float) -> None:
        self.view = view
        excess = content_height - view.height
        self.limit = excess if excess > 0.5 else 0
        self.to(self.offset)

    def to(self, offset: float) -> bool:
        """Scrolls as near to the offset as it can, and tells whether it moved."""
        before, self.offset = self.offset, min(max(offset, 0), self.limit)
        return self.offset != before

    def reveal(self, rect: Rect, margin: float) -> None:
        """Scrolls the least that shows a rectangle of the content, or else its top."""
        offset = max(self.offset, rect.bottom + margin - self.view.bottom)
        self.to(min(offset, rect.y - margin - self.view.y))

    @property
    def shown(self) -> Rect:
        """The part of the content in view."""
        return self.view.moved(0, self.offset)

    @property
    def bar(self) -> Rect:
        width = BAR_WIDTH if self.limit else 0
        return Rect(self.view.right - width, self.view.y + 4, width, self.view.height - 8)

    @property
    def thumb(self) -> Rect:
        bar = self.bar
        height = max(
            bar.height * self.view.height / (self.view.height + self.limit), _SHORTEST_THUMB
        )
        return bar._replace(
            y=bar.y + (bar.height - height) * self.offset / self.limit, height=height
        )

    def move_thumb(self, top: float) -> None:
        self.to((top - self.bar.y) / max(self.bar.height - self.thumb.height, 1) * self.limit)

    def draw(self, canvas: Canvas, theme: Theme) -> None:
        if self.limit:
            canvas.rect(self.thumb.inset(4, 0), theme.muted.fade(0.6), radius=3)
