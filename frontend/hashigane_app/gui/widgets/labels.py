"""Widgets that only show something."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from hashigane_app.draw.icons import draw_icon
from hashigane_app.draw.shapes import Align, Canvas, Color, Font, Rect
from hashigane_app.draw.theme import BODY, Theme

from .base import DrawState, Tone, Widget

_KEY_FONT = Font(14, "semibold")
_KEY_HEIGHT = 22
_KEY_GAP = 5


class Label(Widget):
    """Text that wraps, or with `one_line` ends in an ellipsis."""

    def __init__(
        self,
        text: str,
        font: Font = BODY,
        tone: Tone = "ink",
        *,
        align: Align = "left",
        one_line: bool = False,
        grows: bool = True,
    ) -> None:
        self.text, self.font, self.grows = text, font, grows
        self._tone, self._align, self._one_line = tone, align, one_line

    def natural_width(self) -> float:
        return max(self.font.width(line) for line in self.text.split("\n"))

    def measure(self, width: float) -> float:
        return len(self.font.wrap(self._shown(width), width)) * self.font.line_height

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        text, color = self._shown(self.rect.width), state.color(self._tone)
        canvas.paragraph(text, self.rect, self.font, color, align=self._align)

    def _shown(self, width: float) -> str:
        return (
            self.font.shorten(" ".join(self.text.split()), width) if self._one_line else self.text
        )


class Icon(Widget):
    def __init__(self, name: str, tone: Tone = "ink", size: float = 20) -> None:
        self._name, self._tone, self._size = name, tone, size

    def natural_width(self) -> float:
        return self._size

    def measure(self, width: float) -> float:
        return self._size

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        draw_icon(canvas, self._name, *self.rect.centre, self._size, state.color(self._tone))


class Medal(Icon):
    """An icon on a disc."""

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        canvas.circle(*self.rect.centre, self._size / 2, state.color(self._tone))
        draw_icon(canvas, self._name, *self.rect.centre, self._size * 0.6, state.theme.on_accent)


class Badge(Widget):
    """A word or two in an outline."""

    def __init__(self, text: str, tone: Tone = "muted") -> None:
        self.text, self._tone = text, tone

    def natural_width(self) -> float:
        return _KEY_FONT.width(self.text) + 18

    def measure(self, width: float) -> float:
        return _KEY_HEIGHT

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        color = state.color(self._tone)
        canvas.rect(self.rect, radius=_KEY_HEIGHT, stroke=color)
        canvas.text(self.text, *self.rect.centre, _KEY_FONT, color, align="center")


class Keys(Widget):
    """The caps of some keys or buttons. Empty names are left out."""

    def __init__(self, *names: str) -> None:
        self.names = [name for name in names if name]

    def natural_width(self) -> float:
        return max(sum(key_width(name) + _KEY_GAP for name in self.names) - _KEY_GAP, 0)

    def measure(self, width: float) -> float:
        return _KEY_HEIGHT

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        x = self.rect.x
        for name in self.names:
            draw_key(canvas, name, x, self.rect.centre[1], state.theme.muted)
            x += key_width(name) + _KEY_GAP


def key_width(name: str) -> float:
    return max(_KEY_FONT.width(name) + 10, _KEY_HEIGHT)


def draw_key(canvas: Canvas, name: str, left: float, middle: float, color: Color) -> None:
    cap = Rect(left, middle - _KEY_HEIGHT / 2, key_width(name), _KEY_HEIGHT)
    canvas.rect(cap, radius=5, stroke=color.fade(0.55))
    canvas.text(name, *cap.centre, _KEY_FONT, color, align="center")


class Rule(Widget):
    """A hairline across."""

    grows = True

    def measure(self, width: float) -> float:
        return 1

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        canvas.rect(self.rect, state.theme.line)


class Meter(Widget):
    """A bar that is filled to a share from 0 to 1."""

    grows = True

    def __init__(self, share: float) -> None:
        self._share = share

    def measure(self, width: float) -> float:
        return 6

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        theme = state.theme
        canvas.rect(self.rect, theme.well, radius=3, stroke=theme.line)
        if self._share:
            filled = self.rect._replace(width=max(self.rect.width * self._share, 6))
            canvas.rect(filled, theme.accent, radius=3)


class Picture(Widget):
    """A drawing, painted again only when its `subject` or its place changes."""

    def __init__(
        self,
        subject: Hashable,
        paint: Callable[[Canvas, Rect, Theme], None],
        height: float,
        width: float | None = None,
    ) -> None:
        """Without a `width` it takes what there is."""
        self._subject, self._paint, self._height, self._width = subject, paint, height, width
        self.grows = width is None

    def natural_width(self) -> float:
        return self._width or self._height

    def measure(self, width: float) -> float:
        return self._height

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        rect, theme = self.rect, state.theme
        canvas.cached(
            (self._subject, theme), rect, state.ground, lambda: self._paint(canvas, rect, theme)
        )
