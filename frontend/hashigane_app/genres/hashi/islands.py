"""An island in each of its states. What is finished recedes, so that what is left stands out."""

from math import pi

from hashigane_app.draw.boards.animation import Beat, Moving
from hashigane_app.draw.boards.pen import Pen, Point, toward
from hashigane_app.draw.motion import ease_in_out, ease_out
from hashigane_app.draw.shapes import Color, Font, Rect
from hashigane_app.draw.theme import Theme
from hashigane_app.play.view import Cue

from .palette import Palette

# In points. Smaller islands have no room on the shoulder for a warning, or for a quiet sign.
_WARNED = 8
_SIGNED = 16
# In pixels, for a second number.
_NUMBERED = 14


class IslandPen:
    def __init__(self, pen: Pen, palette: Palette, theme: Theme, radius: float) -> None:
        self._pen, self._canvas, self._palette, self._inks = pen, pen.canvas, palette, palette.inks
        self._is_dark, self._radius = theme.dark, radius
        self._line = max(radius * 0.1, pen.pixel)

    def unfinished(self, centre: Point, text: str) -> None:
        self._disc(centre, self._palette.land, text)

    def counting_down(self, centre: Point, remaining: int, text: str) -> None:
        """The number that is still needed, with the island's own small on its shoulder."""
        self._disc(centre, self._palette.land, str(remaining))
        has_room, inks = self._radius >= _NUMBERED * self._pen.pixel, self._inks
        reach = self._pen.legible(0.18) if has_room else self._radius * 0.34
        shoulder = toward(centre, pi / 4, self._radius + reach * 0.35)
        self._pen.badge(shoulder, reach, inks.ink, inks.sheet, text if has_room else "")

    def faulty(self, centre: Point, text: str) -> None:
        for spike in range(12):
            angle = (spike + 0.5) * pi / 6
            tip = toward(centre, angle, self._radius * 1.32)
            self._pen.arrowhead(tip, angle, self._radius * 0.5, self._inks.danger)
        self._troubled(centre, text, "!")

    def cut_off(self, centre: Point, text: str) -> None:
        line = self._line
        self._canvas.arc(*centre, self._radius + line * 2, self._inks.danger, line * 2, dashes=8)
        self._troubled(centre, text, "÷")

    def finished(
        self, centre: Point, text: str, moving: Moving, *, locked: bool, recedes: bool
    ) -> None:
        """Round, or square once it is locked."""
        palette, inks, canvas, radius = self._palette, self._inks, self._canvas, self._radius
        if beat := moving.get(Cue.FINISH) or moving.get(Cue.LOCK):
            radius *= 1 + 0.1 * beat.swell
        fill, fort, coast, number = palette.settled, palette.fort, palette.faded, inks.pencil
        font = self._font(text)._replace(weight="regular" if recedes else "semibold")
        if not recedes:
            fill, fort, coast, number = palette.green, palette.brass, palette.coast, palette.coast
        if beat := moving.get(Cue.SATISFY):
            faded = ease_out(beat.progress)
            fill, number = palette.land.mix(fill, faded), palette.coast.mix(number, faded)
        if locked:
            shut = ease_out(moving[Cue.LOCK].progress) if Cue.LOCK in moving else 1
            side = 2 * radius * (1 - 0.1 * shut)
            if recedes and self._radius < _SIGNED:
                coast = coast.mix(inks.pencil, 0.5)  # without a padlock, only the corners tell
            canvas.rect(
                Rect.around(*centre, side, side),
                fill.mix(fort, shut),
                radius=radius * (1 - 0.72 * shut),
                stroke=coast,
                width=max(radius * 0.05, self._pen.pixel),
            )
        else:
            canvas.circle(*centre, radius, coast.mix(inks.sheet, 0.3 * (not self._is_dark)))
            canvas.circle(*centre, radius - max(radius * 0.05, self._pen.pixel), fill)
        self._pen.write(text, centre, font, number)
        if self._radius >= _SIGNED:
            reach = self._radius * 0.26
            shoulder = toward(centre, pi / 4, radius * (1.14 if locked else 1.04))
            self._pen.badge(shoulder, reach, inks.sheet, palette.faded)
            if locked:
                self._padlock(shoulder, reach, moving.get(Cue.LOCK))
            else:
                self._pen.tick(shoulder, reach * 0.5, reach * 0.26, inks.good)

    def _troubled(self, centre: Point, text: str, sign: str) -> None:
        radius, inks = self._radius, self._inks
        self._disc(centre, self._palette.troubled, text)
        if radius >= _WARNED:
            shoulder, reach = toward(centre, pi / 4, radius * 1.04), max(radius * 0.29, 5)
            self._pen.badge(shoulder, reach, inks.danger, inks.sheet, sign)

    def _disc(self, centre: Point, fill: Color, text: str) -> None:
        coast = self._palette.coast
        self._canvas.circle(
            *centre, self._radius, fill.mix(coast, 0.45) if self._is_dark else coast
        )
        self._canvas.circle(*centre, self._radius - self._line, fill)
        self._pen.write(text, centre, self._font(text), coast)

    def _font(self, text: str) -> Font:
        size = self._radius * (1.25 if self._radius > 14 else 1.5) * (0.82 if text[1:] else 1)
        return Font(size, "semibold")

    def _padlock(self, point: Point, reach: float, beat: Beat | None) -> None:
        color, (x, y) = self._inks.pencil, point
        lift = reach * 0.45 * (1 - ease_in_out(min(beat.progress * 1.5, 1))) if beat else 0
        top = y - reach * 0.16 - lift
        self._canvas.arc(x, top, reach * 0.32, color, reach * 0.18, start=-pi * 0.7, sweep=pi * 1.4)
        body = Rect.around(x, y + reach * 0.24, reach * 1.1, reach * 0.75)
        self._canvas.rect(body, color, radius=reach * 0.12)
