"""One day's puzzles and the week's giant, beside a calendar that leads to any earlier day."""

from datetime import date, timedelta
from functools import partial

from hashigane._genres import GENRES
from hashigane_app.draw.theme import CAPS, HEADING, SMALL, STRONG
from hashigane_app.genres.daily import GIANT, Daily, dailies_of
from hashigane_app.store import Record
from hashigane_app.store.progress import daily_records, streak

from ...input.actions import Action, ActionEvent, Device, Phase
from ...parts.cards import figures_row
from ...parts.pictures import standing, thumbnail
from ...parts.results import copy_result
from ...parts.tabs import TURNS
from ...parts.waiting import play_daily
from ...shell.page import Page
from ...shell.stack import Shell
from ...widgets import Button, Card, Column, Fixed, Flow, Grid, Icon, Label, Row, Tile, Widget
from .month import month_of

_FIRST_MONTH = date(2020, 1, 1)
_PICTURE = 62


class DailiesScreen(Page):
    widest = 900.0

    def __init__(self, app: Shell, genre: str) -> None:
        super().__init__(app)
        self.genre = self._genre = genre
        self.title = f"Daily {GENRES[genre].title}"
        # None is today, even once midnight has passed.
        self._chosen: date | None = None
        self._month = date.today().replace(day=1)

    def prompts(self) -> dict[str, Action]:
        turns = {"Month before": Action.UNDO, "Month after": Action.REDO}
        return super().prompts() | (turns if self.app.input.device is Device.PAD else {})

    def on_action(self, event: ActionEvent) -> bool:
        if event.action in TURNS and event.phase is Phase.PRESS:
            self._turn(TURNS[event.action])
            return True
        return super().on_action(event)

    def build(self) -> Widget:
        today, records = date.today(), daily_records(self.app.store.records().values(), self._genre)
        day = self._chosen or today
        dailies = dailies_of(self._genre, day)
        solved = [records[each] for each in dailies if each in records and records[each].solved]
        copy = partial(copy_result, self.app, solved) if solved else None
        puzzles = Column(
            Column(
                Label("TODAY" if day == today else f"{day:%A}".upper(), CAPS, "accent"),
                Label(f"{day.day} {day:%B %Y}", HEADING),
                gap=0,
            ),
            *(self._tile(daily, records.get(daily)) for daily in dailies),
            Flow(Button("Copy your result", copy, icon="paste")),
            gap=10,
        )
        current, longest = streak(records, today)
        figures = {
            "day streak": str(current),
            "longest": str(longest),
            "solved": f"{sum(record.solved for record in records.values()):,}",
        }
        month = month_of(self._genre, self._month, day, today, records, self._choose)
        note = Label("Solve any of a day's three on that day to keep your streak.", SMALL, "muted")
        history = Column(
            Card(figures_row(figures)), Card(self._month_heading(), month, padding=12), note, gap=10
        )
        return Grid(puzzles, history, least=340, gap=24)

    def _tile(self, daily: Daily, record: Record | None) -> Widget:
        play = partial(play_daily, self.app, daily)
        name = "The week's giant" if daily.size == GIANT else daily.size.title()
        facts = f"{daily.side}×{daily.side} · {daily.grade.title()}"
        if record:
            picture = thumbnail(record.puzzle, _PICTURE, _PICTURE, self.app.store, record)
        else:
            picture = Fixed(_PICTURE, Icon("sun", "muted", _PICTURE * 0.45))
        words = Column(
            Label(name, STRONG, one_line=True),
            Label(facts, SMALL, "muted", one_line=True),
            standing(record),
            gap=0,
        )
        line = Row(picture, words, Icon("play", "accent", 22), gap=14)
        return Tile(line, on_press=play, key=daily.size, padding=10)

    def _month_heading(self) -> Widget:
        def arrow(icon: str, step: int) -> Widget:
            turn = partial(self._turn, step) if self._turned(step) else None
            return Button("", turn, icon=icon, style="quiet", key=("month", step))

        name = Label(f"{self._month:%B %Y}", STRONG, align="center")
        return Row(arrow("back", -1), name, arrow("forward", 1))

    def _turned(self, step: int) -> date | None:
        month = (self._month + timedelta(15 + 30 * step)).replace(day=1)
        return month if _FIRST_MONTH <= month <= date.today() else None

    def _turn(self, step: int) -> None:
        self._month = self._turned(step) or self._month
        self.refresh()

    def _choose(self, day: date) -> None:
        self._chosen = None if day == date.today() else day
        self.body.focus("small")
