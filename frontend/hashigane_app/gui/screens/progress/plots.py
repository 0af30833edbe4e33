"""Plots of times. Each mark has a shape of its own, so that none is told by colour alone."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from statistics import median

from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import SMALL, Theme
from hashigane_app.play.clock import clock_text
from hashigane_app.store.progress import RECENT, running_medians

from ...widgets import DrawState, Picture, Widget

MOST_SOLVES = 100
_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)
_MOST_TICKS = 4
_LEGEND = 26


class HistoryPlot(Widget):
    """The latest solves from left to right, their running median, and the best of all."""

    def __init__(self, times: Sequence[float], height: float) -> None:
        self._shown, self._best, self._height = times[-MOST_SOLVES:], min(times), height
        self._medians = running_medians(times[-MOST_SOLVES - RECENT :])[-MOST_SOLVES:]

    def measure(self, width: float) -> float:
        return self._height

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        rect, theme, shown, medians = self.rect, state.theme, self._shown, self._medians
        # One solve that was left running must not flatten the rest.
        highest = max(min(max(shown), 3 * median(shown)), max(medians), 1)
        hours = ceil(highest / _MOST_TICKS / 3600) * 3600
        step = next((step for step in _STEPS if step * _MOST_TICKS >= highest), hours)
        ticks = range(0, ceil(highest / step) * step + 1, step)
        left = rect.x + SMALL.width(clock_text(ticks[-1])) + 10
        area = Rect(left, rect.y + 10, rect.right - left - 8, rect.height - 18 - _LEGEND)

        def level(seconds: float) -> float:
            return area.bottom - area.height * min(seconds / ticks[-1], 1)

        for tick in ticks:
            y = level(tick)
            canvas.rect(Rect(area.x, y, area.width, 1), theme.line)
            canvas.text(clock_text(tick), left - 8, y, SMALL, theme.muted, align="right")
        y = level(self._best)
        canvas.line(area.x, y, area.right, y, theme.success, 1.5, cap="butt", dash=(6, 4))
        places = [area.x + area.width * (n + 0.5) / len(shown) for n in range(len(shown))]
        for x, seconds in zip(places, shown, strict=True):
            y = level(seconds)
            if seconds > ticks[-1]:
                canvas.triangle((x, y - 7), (x + 4, y), (x - 4, y), theme.muted)
            else:
                canvas.circle(x, y, 3.5 if len(shown) < 40 else 2.5, theme.muted)
        for start, end in pairwise(zip(places, map(level, medians), strict=True)):
            canvas.line(*start, *end, theme.accent, 2.5)
        _legend(canvas, area.x, rect.bottom - _LEGEND / 2, theme)


def range_bar(times: Sequence[float], longest: float) -> Widget:
    """A bar as long as the median, with a notch at the best, on a scale that ends at `longest`."""
    best, middle = (seconds / max(longest, 1) for seconds in (min(times), median(times)))

    def paint(canvas: Canvas, rect: Rect, theme: Theme) -> None:
        track = rect.inset(2, 4)
        canvas.rect(track, theme.well, radius=3)
        canvas.rect(track._replace(width=max(track.width * middle, 4)), theme.accent, radius=3)
        notch = Rect.around(track.x + track.width * best, rect.centre[1], 5, rect.height)
        canvas.rect(notch, theme.ink, radius=1, stroke=theme.card)

    return Picture((best, middle), paint, 16)


def _legend(canvas: Canvas, x: float, y: float, theme: Theme) -> None:
    for name in "Solve", f"Median of {RECENT}", "Best":
        if name == "Solve":
            canvas.circle(x + 12, y, 3.5, theme.muted)
        elif name == "Best":
            canvas.line(x, y, x + 16, y, theme.success, 1.5, cap="butt", dash=(6, 4))
        else:
            canvas.line(x, y, x + 16, y, theme.accent, 2.5)
        canvas.text(name, x + 22, y, SMALL, theme.muted)
        x += SMALL.width(name) + 38
