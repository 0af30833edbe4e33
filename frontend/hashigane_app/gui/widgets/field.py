"""A line of text to type into."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import BODY, RADIUS

from .base import CONTROL_HEIGHT, DrawState, Widget

_PADDING = 12
_LONGEST_IN_VIEW = 400


class Edit(Enum):
    LEFT = auto()
    RIGHT = auto()
    HOME = auto()
    END = auto()
    BACKSPACE = auto()
    DELETE = auto()


class TextBuffer:
    """The text of a field and its caret. The screen keeps it, since widgets come and go."""

    def __init__(self, text: str = "") -> None:
        self.text, self.caret = text, len(text)

    def enter(self, entry: str | Edit) -> None:
        before, after = self.text[: self.caret], self.text[self.caret :]
        match entry:
            case Edit.LEFT:
                before, after = before[:-1], before[-1:] + after
            case Edit.RIGHT:
                before, after = before + after[:1], after[1:]
            case Edit.HOME:
                before, after = "", self.text
            case Edit.END:
                before, after = self.text, ""
            case Edit.BACKSPACE:
                before = before[:-1]
            case Edit.DELETE:
                after = after[1:]
            case _:
                before += "".join(filter(str.isprintable, entry))
        self.text, self.caret = before + after, len(before)


class TextField(Widget):
    grows = True

    def __init__(
        self,
        buffer: TextBuffer,
        on_submit: Callable[[str], object],
        *,
        placeholder: str = "",
        keeps_caret: bool = False,
    ) -> None:
        """With `keeps_caret`, the caret shows even while other widgets do the typing."""
        self._keeps_caret = keeps_caret
        self.buffer, self._on_submit, self._placeholder = buffer, on_submit, placeholder
        self.key = "field", placeholder

    def natural_width(self) -> float:
        return 240

    def measure(self, width: float) -> float:
        return CONTROL_HEIGHT

    def activate(self) -> None:
        self._on_submit(self.buffer.text)

    def click(self, x: float, y: float) -> None:
        first, shown = self._in_view()
        x -= self.rect.x + _PADDING
        places = range(len(shown) + 1)
        self.buffer.caret = first + min(places, key=lambda n: abs(BODY.width(shown[:n]) - x))

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        theme, focused = state.theme, state.focused is self
        edge = theme.accent if focused else theme.muted
        canvas.rect(self.rect, theme.card, radius=RADIUS, stroke=edge, width=2 if focused else 1)
        x, y = self.rect.x + _PADDING, self.rect.centre[1]
        first, shown = self._in_view()
        if shown:
            canvas.text(shown, x, y, BODY, theme.ink)
        else:
            hint = BODY.shorten(self._placeholder, self.rect.width - 2 * _PADDING)
            canvas.text(hint, x + 2, y, BODY, theme.muted)
        if focused or self._keeps_caret:
            x += BODY.width(shown[: self.buffer.caret - first])
            canvas.rect(Rect(x - 0.5, y - 10, 1.5, 20), theme.accent)

    def _in_view(self) -> tuple[int, str]:
        """The stretch of the text that fits and holds the caret, and where it starts."""
        text, caret, room = self.buffer.text, self.buffer.caret, self.rect.width - 2 * _PADDING
        backward = text[max(caret - _LONGEST_IN_VIEW, 0) : caret][::-1]
        first = caret - BODY.fitting(backward, room)
        rest = text[first : first + _LONGEST_IN_VIEW]
        return first, rest[: BODY.fitting(rest, room)]
