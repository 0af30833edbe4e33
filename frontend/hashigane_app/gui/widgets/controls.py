"""Labelled lines that set a value. Left and Right change it, and so does a click."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from hashigane_app.draw.icons import draw_icon
from hashigane_app.draw.shapes import Canvas, Font, Rect
from hashigane_app.draw.theme import BODY, SMALL, STRONG

from .base import DrawState, Widget
from .buttons import draw_row_highlight
from .labels import Label
from .layout import Column

Value = TypeVar("Value")

_PADDING = 9
_HEIGHT = 32
_GAP = 12
_LEAST_CAPTION = 110
_SEGMENT_FONT = Font(15, "semibold")


class _Control(Widget):
    """A caption, with the control to its right or, where they do not both fit, below it."""

    grows = True
    control_width: float
    control: Rect

    def __init__(self, text: str, detail: str) -> None:
        self.key = self.text = text
        self._caption = Column(
            Label(text, BODY), Label(detail, SMALL, "muted") if detail else None, gap=0
        )
        self.children = [self._caption]

    def natural_width(self) -> float:
        return self._caption.natural_width() + _GAP + self.control_width + 2 * _PADDING

    def measure(self, width: float) -> float:
        return max(rect.bottom for rect in self._arrange(width)) + _PADDING

    def place(self, rect: Rect) -> None:
        self.rect = rect
        caption, self.control = (spot.moved(rect.x, rect.y) for spot in self._arrange(rect.width))
        self._caption.place(caption)

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        draw_row_highlight(canvas, self, self.rect, state)
        super().draw(canvas, state)
        self.draw_control(canvas, state)

    def draw_control(self, canvas: Canvas, state: DrawState) -> None:
        raise NotImplementedError

    def _arrange(self, width: float) -> tuple[Rect, Rect]:
        inner = width - 2 * _PADDING
        beside = inner - self.control_width - _GAP
        if beside < min(self._caption.natural_width(), _LEAST_CAPTION):
            caption = Rect(_PADDING, _PADDING, inner, self._caption.measure(inner))
            return caption, Rect(
                _PADDING, caption.bottom + 6, min(inner, self.control_width), _HEIGHT
            )
        height = self._caption.measure(beside)
        middle = _PADDING + max(height, _HEIGHT) / 2
        return (
            Rect(_PADDING, middle - height / 2, beside, height),
            Rect(_PADDING + beside + _GAP, middle - _HEIGHT / 2, self.control_width, _HEIGHT),
        )


class Toggle(_Control):
    control_width = 46

    def __init__(
        self, text: str, value: bool, on_change: Callable[[bool], object], *, detail: str = ""
    ) -> None:
        super().__init__(text, detail)
        self.value, self._on_change = value, on_change

    def activate(self) -> None:
        self._on_change(not self.value)

    def adjust(self, step: int) -> bool:
        self._on_change(step > 0)
        return True

    def draw_control(self, canvas: Canvas, state: DrawState) -> None:
        theme, track = state.theme, self.control.inset(0, 3)
        y = track.centre[1]
        if self.value:
            canvas.rect(track, theme.accent, radius=_HEIGHT)
            canvas.circle(track.right - 13, y, 10, theme.on_accent)
            draw_icon(canvas, "check", track.right - 13, y, 14, theme.accent)
        else:
            canvas.rect(track, theme.paper, radius=_HEIGHT, stroke=theme.muted, width=1.5)
            canvas.circle(track.x + 13, y, 7, theme.muted)


class Choice(_Control, Generic[Value]):
    """One of a few values, all in view. `options` maps each to its name."""

    def __init__(
        self,
        text: str,
        options: Mapping[Value, str],
        value: Value,
        on_change: Callable[[Value], object],
        *,
        detail: str = "",
    ) -> None:
        super().__init__(text, detail)
        self.value, self._options, self._on_change = value, options, on_change
        self.control_width = sum(_SEGMENT_FONT.width(name) + 24 for name in options.values())

    def activate(self) -> None:
        self._on_change(list(self._options)[(self._index() + 1) % len(self._options)])

    def adjust(self, step: int) -> bool:
        if 0 <= (index := self._index() + step) < len(self._options):
            self._on_change(list(self._options)[index])
        return True

    def click(self, x: float, y: float) -> None:
        for value, segment in self.segments().items():
            if segment.inset(0, -_PADDING).contains(x, y):
                self._on_change(value)

    def segments(self) -> dict[Value, Rect]:
        padding = 24 + (self.control.width - self.control_width) / len(self._options)
        segments, x = {}, self.control.x
        for value, name in self._options.items():
            segments[value] = Rect(x, self.control.y, _SEGMENT_FONT.width(name) + padding, _HEIGHT)
            x = segments[value].right
        return segments

    def draw_control(self, canvas: Canvas, state: DrawState) -> None:
        theme = state.theme
        canvas.rect(self.control, theme.paper, radius=8, stroke=theme.line)
        for value, segment in self.segments().items():
            if value == self.value:
                canvas.rect(segment.inset(3), theme.accent, radius=6)
            ink = theme.on_accent if value == self.value else theme.muted
            canvas.text(self._options[value], *segment.centre, _SEGMENT_FONT, ink, align="center")

    def _index(self) -> int:
        return list(self._options).index(self.value) if self.value in self._options else -1


class Slider(_Control):
    """A whole number from a range, with a button at each end for single steps."""

    control_width = 280

    def __init__(
        self,
        text: str,
        values: range,
        value: int,
        on_change: Callable[[int], object],
        *,
        unit: str = "",
        detail: str = "",
    ) -> None:
        super().__init__(text, detail)
        self.value, self._values, self._on_change, self._unit = value, values, on_change, unit

    def adjust(self, step: int) -> bool:
        self._set(self.value + step * self._values.step)
        return True

    def grips(self, x: float, y: float) -> bool:
        return self._track().inset(-10, -_HEIGHT / 2).contains(x, y)

    def drag(self, x: float) -> None:
        track, values = self._track(), self._values
        self._set(values[0] + values.step * round((x - track.x) / track.width * (len(values) - 1)))

    def click(self, x: float, y: float) -> None:
        for step, button in self.buttons().items():
            if button.inset(0, -_PADDING).contains(x, y):
                self.adjust(step)

    def buttons(self) -> dict[int, Rect]:
        x, y, width, _ = self.control
        return {
            -1: Rect(x + 48, y, _HEIGHT, _HEIGHT),
            1: Rect(x + width - _HEIGHT, y, _HEIGHT, _HEIGHT),
        }

    def draw_control(self, canvas: Canvas, state: DrawState) -> None:
        theme, track, values = state.theme, self._track(), self._values
        y = track.centre[1]
        canvas.text(
            f"{self.value}{self._unit}", self.control.x + 38, y, STRONG, theme.ink, align="right"
        )
        for step, button in self.buttons().items():
            canvas.rect(button, theme.paper, radius=8, stroke=theme.line)
            draw_icon(canvas, "plus" if step > 0 else "minus", *button.centre, 16, theme.ink)
        share = (self.value - values[0]) / max(values[-1] - values[0], 1)
        knob = track.x + track.width * min(max(share, 0), 1)
        canvas.rect(track, theme.line, radius=2)
        canvas.rect(track._replace(width=knob - track.x), theme.accent, radius=2)
        canvas.circle(knob, y, 9, theme.card, stroke=theme.accent, width=3)

    def _track(self) -> Rect:
        fewer, more = self.buttons().values()
        return Rect(fewer.right + 16, fewer.centre[1] - 2, more.x - fewer.right - 32, 4)

    def _set(self, value: int) -> None:
        value = min(max(value, self._values[0]), self._values[-1])
        if value != self.value:
            self._on_change(value)
