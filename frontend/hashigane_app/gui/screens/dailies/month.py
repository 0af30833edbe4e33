"""A month of daily puzzles."""

from calendar import Calendar, day_abbr
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from hashigane_app.draw.shapes import Canvas
from hashigane_app.draw.theme import BODY, RADIUS, SMALL, STRONG
from hashigane_app.genres.daily import Daily, dailies_of
from hashigane_app.store import Record

from ...widgets import Column, DrawState, Label, Row, Space, Widget

_GAP = 4
_PIP, _PIP_PITCH = 3.5, 9


def month_of(
    genre: str,
    shown: date,
    chosen: date,
    today: date,
    records: Mapping[Daily, Record],
    on_choose: Callable[[date], object],
) -> Widget:
    def cell(day: date) -> Widget:
        if day.month != shown.month:
            return Space(_Day.HEIGHT)
        played = [records.get(daily) for daily in dailies_of(genre, day)[:-1]]
        choose = partial(on_choose, day) if day <= today else None
        return _Day(day, played, choose, is_chosen=day == chosen, is_today=day == today)

    names = (Label(name[:2], SMALL, "muted", align="center", one_line=True) for name in day_abbr)
    weeks = Calendar().monthdatescalendar(shown.year, shown.month)
    rows = (Row(*map(cell, week), gap=_GAP) for week in weeks)
    return Column(Row(*names, gap=_GAP), *rows, gap=_GAP)


class _Day(Widget):
    """Under its number is a pip for each puzzle: a disc if solved, a ring if begun, else a dot."""

    HEIGHT = 48
    grows = True

    def __init__(
        self,
        day: date,
        records: list[Record | None],
        on_press: Callable[[], object] | None,
        *,
        is_chosen: bool,
        is_today: bool,
    ) -> None:
        self.key, self.text = day if on_press else None, str(day.day)
        self._records, self._on_press = records, on_press
        self._is_chosen, self._is_today = is_chosen, is_today

    def measure(self, width: float) -> float:
        return self.HEIGHT

    def activate(self) -> None:
        if self._on_press:
            self._on_press()

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        theme, (x, y) = state.theme, self.rect.centre
        ink, solved = (theme.ink, theme.success) if self._on_press else (theme.faint, theme.faint)
        if self._is_chosen:
            ink = solved = theme.on_accent
            canvas.rect(self.rect, theme.ink, radius=RADIUS)
        elif self._is_today or state.hovered is self:
            edge = theme.ink if self._is_today else None
            canvas.rect(self.rect, theme.well, radius=RADIUS, stroke=edge)
        canvas.text(self.text, x, y - 7, STRONG if self._is_today else BODY, ink, align="center")
        for place, record in enumerate(self._records if self._on_press else [], -1):
            centre = x + place * _PIP_PITCH, y + 12
            if record and record.solved:
                canvas.circle(*centre, _PIP, solved)
            elif record and record.begun:
                canvas.circle(*centre, _PIP, stroke=ink, width=1.3)
            else:
                canvas.circle(*centre, 1.2, ink if self._is_chosen else theme.faint)
        self.draw_focus(canvas, state)
