"""Widgets that are pressed."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Literal, TypeAlias

from hashigane_app.draw.icons import draw_icon
from hashigane_app.draw.shapes import Canvas, Color, Font, Rect
from hashigane_app.draw.theme import BODY, RADIUS, SMALL, STRONG, Theme

from .base import CONTROL_HEIGHT, DrawState, Widget, draw_card
from .labels import Icon, Keys, Label, draw_key, key_width
from .layout import Card, Column, Row

Style: TypeAlias = Literal["plain", "primary", "quiet"]

_PADDING = 14
_ICON = 20
_GAP = 7
# The least room that is left beside the contents, both sides together.
_LEAST_MARGIN = 8


class Button(Widget):
    """A label, an icon or both. Without `on_press` it is disabled."""

    def __init__(
        self,
        text: str,
        on_press: Callable[[], object] | None,
        *,
        icon: str | None = None,
        prompt: str = "",
        style: Style = "plain",
        selected: bool = False,
        key: Hashable = None,
    ) -> None:
        self.text, self._on_press, self._icon, self._prompt = text, on_press, icon, prompt
        self._style, self._selected = style, selected
        self.key = None if on_press is None else key or text or icon

    def natural_width(self) -> float:
        padding = _PADDING if self.text else (CONTROL_HEIGHT - _ICON) / 2
        return self._trimmings(self._icon, self._prompt) + STRONG.width(self.text) + 2 * padding

    def measure(self, width: float) -> float:
        lines, _, _ = self._fit(width)
        return CONTROL_HEIGHT + (len(lines) - 1) * STRONG.line_height

    def activate(self) -> None:
        if self._on_press:
            self._on_press()

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        fill, edge, ink = self._colors(state)
        rect = self.rect.moved(0, state.pressed is self)
        canvas.rect(rect, fill, radius=RADIUS, stroke=edge)
        lines, icon, prompt = self._fit(rect.width)
        font = STRONG if self._on_press else BODY
        text_width = max(map(font.width, lines))
        x, y = rect.centre
        x -= (self._trimmings(icon, prompt) + text_width) / 2
        if icon:
            canvas.repeat(draw_icon, canvas, icon, x + _ICON / 2, y, _ICON, ink)
            x += self._trimmings(icon, "")
        for number, line in enumerate(lines):
            canvas.text(line, x, y + (number - (len(lines) - 1) / 2) * font.line_height, font, ink)
        if prompt:
            color = state.theme.muted if ink == state.theme.ink else ink
            draw_key(canvas, prompt, x + text_width + _GAP, y, color)
        self.draw_focus(canvas, state)

    def _trimmings(self, icon: str | None, prompt: str) -> float:
        before = _ICON + (_GAP if self.text else 0) if icon else 0
        return before + (key_width(prompt) + _GAP if prompt else 0)

    def _fit(self, width: float) -> tuple[tuple[str, ...], str | None, str]:
        """The lines, the icon and the prompt. It drops the last two before it breaks a word."""
        longest = max(map(STRONG.width, self.text.split()), default=0)
        icon, prompt = self._icon, self._prompt
        if self.text and self._trimmings(icon, prompt) + longest + _LEAST_MARGIN > width:
            icon = None
        if self._trimmings(icon, prompt) + longest + _LEAST_MARGIN > width:
            prompt = ""
        return (
            STRONG.wrap(self.text, width - self._trimmings(icon, prompt) - _LEAST_MARGIN),
            icon,
            prompt,
        )

    def _colors(self, state: DrawState) -> tuple[Color | None, Color | None, Color]:
        """The fill, the edge and the text."""
        theme, hovered, quiet = state.theme, state.hovered is self, self._style == "quiet"
        if self._on_press is None:
            return None, None if quiet else theme.line.fade(0.5), theme.faint
        if self._selected:
            return theme.ink, None, theme.on_accent
        if self._style == "primary":
            return theme.accent.mix(theme.ink, 0.2 * hovered), None, theme.on_accent
        if quiet:
            return theme.well if hovered else None, None, theme.ink
        return theme.well if hovered else theme.card, theme.line, theme.ink


class Link(Label):
    """Underlined words that are pressed."""

    def __init__(self, text: str, on_press: Callable[[], object], font: Font) -> None:
        super().__init__(text, font, "accent")
        self.key, self._on_press = ("link", text), on_press

    def activate(self) -> None:
        self._on_press()

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        super().draw(canvas, state)
        font, weight = self.font, 2 if state.hovered is self else 1
        for number, line in enumerate(font.wrap(self.text, self.rect.width)):
            y = self.rect.y + (number + 0.5) * font.line_height + font.size * 0.52
            canvas.rect(Rect(self.rect.x, y, font.width(line), weight), state.theme.accent)


class Tile(Card):
    """A card that is pressed as a whole."""

    def __init__(
        self,
        *children: Widget | None,
        on_press: Callable[[], object] | None,
        key: Hashable,
        gap: float = 6,
        padding: float = 12,
        theme: Theme | None = None,
    ) -> None:
        super().__init__(*children, gap=gap, padding=padding, theme=theme)
        self.key, self._on_press = key if on_press else None, on_press

    def activate(self) -> None:
        if self._on_press:
            self._on_press()

    def draw_ground(self, canvas: Canvas, state: DrawState) -> None:
        lifted = state.hovered is self and state.pressed is not self
        draw_card(canvas, self.rect, state.theme, lift=2 if lifted else 1)
        if state.hovered is self:
            canvas.rect(self.rect, radius=12, stroke=state.theme.accent, width=1.5)
        self.draw_focus(canvas, state, 12)


class ListItem(Tile):
    """A line of a menu or a list. Without `on_press` it is disabled."""

    def __init__(
        self,
        text: str,
        on_press: Callable[[], object] | None,
        *,
        icon: str | None = None,
        detail: str = "",
        prompt: str = "",
        trailing: Widget | None = None,
        key: Hashable = None,
    ) -> None:
        self.text = text
        words = Column(
            Label(text, BODY, "ink" if on_press else "faint"),
            Label(detail, SMALL, "muted") if detail else None,
            gap=0,
        )
        row = Row(
            Icon(icon, "muted" if on_press else "faint") if icon else None,
            words,
            trailing or Keys(prompt),
        )
        super().__init__(row, on_press=on_press, key=key or text, padding=9)

    def place(self, rect: Rect) -> None:
        """In a grid it may be given more height than it needs."""
        super().place(rect.inset(0, (rect.height - self.measure(rect.width)) / 2))
        self.rect = rect

    def draw_ground(self, canvas: Canvas, state: DrawState) -> None:
        draw_row_highlight(canvas, self, self.rect, state)


def draw_row_highlight(canvas: Canvas, widget: Widget, rect: Rect, state: DrawState) -> None:
    """Marks a full-width line inside its own bounds, since its neighbours leave no room."""
    if widget in (state.hovered, state.focused):
        edge = state.theme.accent if state.focused is widget else None
        canvas.rect(rect, state.theme.well, radius=RADIUS, stroke=edge, width=2)
