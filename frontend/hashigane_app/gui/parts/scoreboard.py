"""The clock and the score."""

from __future__ import annotations

from math import pi, sin
from typing import TYPE_CHECKING

from hashigane_app.draw.motion import ease_out
from hashigane_app.draw.shapes import Font
from hashigane_app.draw.theme import CAPS
from hashigane_app.play.clock import clock_text
from hashigane_app.play.scoring.score import LOCKS_PER_RISE

if TYPE_CHECKING:
    from hashigane_app.draw.shapes import Canvas, Rect
    from hashigane_app.draw.theme import Theme
    from hashigane_app.play.view import ScoreView

    from ..widgets import Ui

_COUNTING_SECONDS = 0.6


class Scoreboard:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        # The score that is being counted up to, the one before it, and when it changed.
        self._change: tuple[ScoreView, ScoreView, float] | None = None

    @staticmethod
    def height(seconds: float | None, score: ScoreView | None, *, roomy: bool) -> float:
        if seconds is None and score is None:
            return 0
        return 58 if roomy else 26

    def draw(
        self,
        canvas: Canvas,
        rect: Rect,
        theme: Theme,
        seconds: float | None,
        score: ScoreView | None,
    ) -> None:
        roomy = rect.height > 40
        font = Font(32, "regular") if roomy else Font(15, "semibold")
        y = rect.bottom - 19 if roomy else rect.centre[1]
        left = rect.x + 2
        if seconds is not None:
            text = clock_text(seconds)
            canvas.text(text, left, y, font, theme.ink)
            if roomy:
                canvas.text("TIME", left, rect.y + 9, CAPS, theme.muted)
        if score is None:
            return
        points, swell = self._counted(score)
        radius = 21 if roomy else 12
        centre = rect.right - radius - (7 if roomy else 3), rect.centre[1]
        right = centre[0] - radius - (18 if roomy else 6)
        canvas.text(f"{points:,}", right, y, font, theme.ink, align="right")
        if roomy:
            canvas.text("SCORE", right, rect.y + 9, CAPS, theme.muted, align="right")
        canvas.repeat(_draw_multiplier, canvas, centre, radius * (1 + 0.14 * swell), score, theme)

    def _counted(self, score: ScoreView) -> tuple[int, float]:
        """The points to show just now, and how far the multiplier has swollen."""
        if self._change is None:
            self._change = score, score, -_COUNTING_SECONDS
        elif self._change[0] != score:
            self._change = score, self._change[0], self._ui.now()
        _, before, since = self._change
        progress = self._ui.progress(since, _COUNTING_SECONDS)
        points = round(before.points + (score.points - before.points) * ease_out(progress))
        return points, sin(pi * progress) * (before.multiplier != score.multiplier)


def _draw_multiplier(
    canvas: Canvas,
    centre: tuple[float, float],
    radius: float,
    score: ScoreView,
    theme: Theme,
) -> None:
    """A coin in a ring of three parts, which fill as locks pay in a row."""
    canvas.circle(*centre, radius * 0.9, theme.accent)
    font = Font(round(max(radius * 0.85, 14)), "bold")
    canvas.text(f"×{score.multiplier}", *centre, font, theme.on_accent, align="center")
    share = 2 * pi / LOCKS_PER_RISE
    for part in range(LOCKS_PER_RISE):
        won = part < score.run
        width = radius * (0.2 if won else 0.07)
        start, ink = part * share + 0.12, theme.accent if won else theme.muted.fade(0.6)
        canvas.arc(*centre, radius * 1.12, ink, width, start=start, sweep=share - 0.24)
