"""Sentences in which a letter in brackets is a tag that can be pointed at."""

import re
from collections.abc import Callable
from functools import partial

from hashigane_app.draw.shapes import Canvas, Font, Rect

from .base import DrawState, Widget

_MENTION = re.compile(r"\[([A-Z])\]")


class Mention(Widget):
    def __init__(self, letter: str, font: Font, on_press: Callable[[], object], lit: bool) -> None:
        self.letter, self.key = letter, ("mention", letter)
        self._font = Font(font.size * 0.88, "bold")
        self._on_press, self._lit = on_press, lit

    def activate(self) -> None:
        self._on_press()

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        theme = state.theme
        tag = Rect.around(*self.rect.centre, self.rect.width - 1, self.rect.width - 1)
        if self._lit:
            canvas.rect(tag._replace(y=tag.bottom + 1.5, height=2), theme.accent, radius=1)
        canvas.rect(tag, theme.accent if self._lit else theme.ink, radius=4)
        canvas.text(self.letter, *tag.centre, self._font, theme.on_accent, align="center")


class Prose(Widget):
    """Each line of the text is a paragraph."""

    grows = True

    def __init__(self, text: str, font: Font, on_press: Callable[[str], object], lit: str) -> None:
        self.text = _MENTION.sub(r"\1", text)
        self._font, self._tag_width = font, font.size * 1.12
        self.children = [
            Mention(letter, font, partial(on_press, letter), letter == lit)
            for letter in _MENTION.findall(text)
        ]
        self._paragraphs = [line.split() for line in text.split("\n")]
        self._runs: list[tuple[str, float, float]] = []

    def measure(self, width: float) -> float:
        return self._lay_out(width)[-1][2] + self._font.line_height

    def place(self, rect: Rect) -> None:
        self.rect, self._runs = rect, []
        mentions = iter(self.children)
        for piece, x, y in self._lay_out(rect.width):
            if _MENTION.fullmatch(piece):
                box = Rect(rect.x + x, rect.y + y, self._tag_width, self._font.line_height)
                next(mentions).place(box)
            else:
                self._runs.append((piece, rect.x + x, rect.y + y + self._font.line_height / 2))

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        for text, x, y in self._runs:
            canvas.text(text, x, y, self._font, state.theme.ink)
        super().draw(canvas, state)

    def _lay_out(self, width: float) -> list[tuple[str, float, float]]:
        """Each word or mention, with its corner."""
        font, pieces, y = self._font, [], 0.0
        for words in self._paragraphs:
            x = 0.0
            for word in words:
                parts = [part for part in re.split(r"(\[[A-Z]\])", word) if part]
                widths = [self._tag_width if _MENTION.match(p) else font.width(p) for p in parts]
                if x and x + sum(widths) > width:
                    x, y = 0.0, y + font.line_height
                for part, breadth in zip(parts, widths, strict=True):
                    pieces.append((part, x, y))
                    x += breadth
                x += font.width(" ") * 1.1
            y += font.line_height * 1.3
        return pieces
