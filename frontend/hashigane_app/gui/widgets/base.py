"""What every widget has: a size, a way to draw itself, and answers to input."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from hashigane_app.draw.shapes import Canvas, Color, Rect
from hashigane_app.draw.theme import RADIUS, Theme

Tone: TypeAlias = Literal["ink", "muted", "faint", "accent", "danger", "success", "warning"]

CONTROL_HEIGHT = 40
# How far rings and shadows may reach beyond a panel.
SPILL = 12


class DrawState(NamedTuple):
    """What a widget needs to know of its surroundings to draw itself."""

    theme: Theme
    ground: Color
    visible: Rect
    focused: Widget | None = None
    hovered: Widget | None = None
    pressed: Widget | None = None

    def color(self, tone: Tone) -> Color:
        color: Color = getattr(self.theme, tone)
        return color


class Widget:
    rect = Rect(0, 0, 0, 0)
    children: Sequence[Widget] = ()
    key: Hashable = None
    """Names a widget that takes input, so that it keeps the focus when it is built anew."""
    grows = False
    """Whether it takes the spare width of a row."""

    def natural_width(self) -> float:
        return 0

    def measure(self, width: float) -> float:
        """The height that it needs at this width."""
        return 0

    def place(self, rect: Rect) -> None:
        self.rect = rect

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        for child in self.children:
            if child.rect.bottom > state.visible.y and child.rect.y < state.visible.bottom:
                child.draw(canvas, state)

    def activate(self) -> None:
        """Answers the Select action."""

    def click(self, x: float, y: float) -> None:
        self.activate()

    def grips(self, x: float, y: float) -> bool:
        """Whether a press here begins a drag of its own, instead of a click or a scroll."""
        return False

    def drag(self, x: float) -> None:
        """Follows a press that it gripped."""

    def adjust(self, step: int) -> bool:
        """Answers Left or Right, and tells whether it took them from the focus."""
        return False

    def walk(self) -> Iterator[Widget]:
        yield self
        for child in self.children:
            yield from child.walk()

    def draw_focus(self, canvas: Canvas, state: DrawState, radius: float = RADIUS) -> None:
        if state.focused is self:
            canvas.rect(
                self.rect.inset(-4), radius=radius + 4, stroke=state.theme.accent, width=2.5
            )


def draw_card(
    canvas: Canvas, rect: Rect, theme: Theme, *, radius: float = 12, lift: float = 1
) -> None:
    """A card that lies on the paper, or `lift` times as high above it."""
    canvas.shadow(rect.moved(0, 2 * lift).inset(1), theme.shadow, radius=radius, blur=4 * lift)
    canvas.rect(rect, theme.card, radius=radius, stroke=theme.line)
