"""The strip under a page's title: a steel rule for Sashikazune, a chart's border for Hashi."""

from collections.abc import Callable

from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import Theme

HEIGHT = 8


def _hairline(canvas: Canvas, strip: Rect, theme: Theme) -> None:
    canvas.rect(Rect(strip.x, strip.bottom - 1, strip.width, 1), theme.line)


def _steel_rule(canvas: Canvas, strip: Rect, theme: Theme) -> None:
    ink, pitch = theme.muted.mix(theme.paper, 0.35), canvas.snap(8)
    for mark in range(int(strip.width / pitch) + 1):
        length = HEIGHT if mark % 10 == 0 else 6 if mark % 5 == 0 else 3.5
        canvas.rect(Rect(strip.x + mark * pitch, strip.bottom - length, 1, length), ink)
    canvas.rect(Rect(strip.x, strip.bottom - 1, strip.width, 1), ink)


def _chart_border(canvas: Canvas, strip: Rect, theme: Theme) -> None:
    ink, band = theme.muted.mix(theme.paper, 0.25), Rect(strip.x, strip.bottom - 5, strip.width, 5)
    canvas.rect(band.inset(-1, 0), theme.card, stroke=ink)
    for x in range(0, int(strip.width), 96):
        canvas.rect(band._replace(x=band.x + x, width=48), ink)


ORNAMENTS: dict[str | None, Callable[[Canvas, Rect, Theme], None]] = {
    None: _hairline,
    "sashikazune": _steel_rule,
    "hashi": _chart_border,
}
