"""Records: every puzzle played, with what its first attempt came to."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from hashigane._genres import GENRES
from hashigane_app.draw.theme import CAPS, SMALL, STRONG
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.clock import clock_text

from ..parts.cards import empty_card, figures_row
from ..parts.pictures import standing, thumbnail
from ..parts.tabs import Pager
from ..parts.titles import puzzle_facts, puzzle_title
from ..shell.page import Page
from ..widgets import Badge, Card, Column, Flow, Grid, Label, Row, Tile, Widget

if TYPE_CHECKING:
    from hashigane_app.store import Record

    from ..shell.stack import Shell


class RecordsScreen(Page):
    title = "Records"
    widest = 860.0

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._pager = Pager(self.body, 40)

    def build(self) -> Widget:
        records = [r for r in self.app.store.records().values() if r.begun or r.solved]
        totals = Grid(
            *(self._totals(genre, records) for genre in GENRE_PARTS), least=300, fill=True
        )
        if not records:
            text = "Each first attempt is kept here, with its time if you had no help."
            return Column(totals, empty_card("No records yet", text), gap=14)
        return Column(
            totals,
            Label("FIRST ATTEMPTS, THE LATEST PLAYED FIRST", CAPS, "muted"),
            Grid(*map(self._entry, self._pager.shown(records)), least=360),
            self._pager.buttons(len(records)),
            gap=14,
        )

    def _totals(self, genre: str, records: list[Record]) -> Widget:
        solved = [record for record in records if record.solved and record.kind.genre == genre]
        times = [record.first_time_s for record in solved if record.first_time_s is not None]
        figures = {
            "solved": str(len(solved)),
            "unaided": str(len(times)),
            "fastest": clock_text(min(times)) if times else "–",
        }
        title = Label(GENRES[genre].title.upper(), CAPS, "accent")
        return Card(title, figures_row(figures), gap=2, theme=self.app.theme_of(genre))

    def _entry(self, record: Record) -> Widget:
        puzzle, day = record.puzzle, date.fromtimestamp(record.played_at)
        score = record.first_score if record.solved else None
        words = Column(
            Label(puzzle_title(puzzle), STRONG, one_line=True),
            Label(f"{puzzle_facts(puzzle)} · {day.day} {day:%b %Y}", SMALL, "muted", one_line=True),
            Flow(
                standing(record),
                None if score is None else Badge(f"{score:,} points"),
                Badge("resumed") if record.resumed else None,
                gap=6,
            ),
            gap=2,
        )
        return Tile(
            Row(thumbnail(puzzle, 68, 68, self.app.store, record), words),
            on_press=partial(self.app.routes.play, puzzle),
            key=puzzle,
            padding=10,
            theme=self.app.theme_of(puzzle.genre),
        )
