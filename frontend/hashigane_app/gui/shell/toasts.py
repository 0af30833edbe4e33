"""Short messages that appear at the foot of the window and go by themselves."""

from __future__ import annotations

from typing import NamedTuple

from hashigane_app.draw.motion import ease_out
from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import BODY, Theme

from ..widgets import Ui

_MOST = 3
_MOST_LINES = 4
_WIDEST = 520
_RISING = 0.18
_LEAST_SECONDS = 2.5
_LETTERS_A_SECOND = 18


class _Toast(NamedTuple):
    text: str
    since: float
    until: float


class Toasts:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._toasts: list[_Toast] = []

    @property
    def texts(self) -> list[str]:
        return [toast.text for toast in self._toasts if toast.until > self._ui.now()]

    def add(self, text: str) -> None:
        now = self._ui.now()
        others = [toast for toast in self._toasts if toast.text != text]
        toast = _Toast(text, now, now + _LEAST_SECONDS + min(len(text) / _LETTERS_A_SECOND, 12))
        self._toasts = [*others, toast][-_MOST:]

    def draw(self, canvas: Canvas, rect: Rect, theme: Theme) -> None:
        now = self._ui.now()
        self._toasts = [toast for toast in self._toasts if toast.until > now]
        bottom = rect.bottom - 10
        for toast in reversed(self._toasts):
            self._ui.redraw(toast.until - now)
            lines = _lines(toast.text, min(_WIDEST, rect.width - 60))
            width, height = max(map(BODY.width, lines)) + 36, len(lines) * BODY.line_height + 18
            risen = ease_out(self._ui.progress(toast.since, _RISING))
            card = Rect.around(
                rect.centre[0], bottom - height / 2 + 14 * (1 - risen), width, height
            )
            canvas.shadow(card.moved(0, 4), theme.shadow.fade(risen), radius=10, blur=10)
            canvas.rect(card, theme.ink.fade(risen), radius=10)
            canvas.paragraph(
                "\n".join(lines), card.inset(17, 9), BODY, theme.paper.fade(risen), align="center"
            )
            bottom -= height + 8


def _lines(text: str, width: float) -> list[str]:
    lines = list(BODY.wrap(text, width))
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [BODY.shorten(" ".join(lines[_MOST_LINES - 1 :]), width)]
    return lines
