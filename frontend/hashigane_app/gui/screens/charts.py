"""A genre's charts, pack by pack, and the player's own puzzles."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane._genres import GENRES
from hashigane._puzzle import PACKS
from hashigane_app.draw.theme import BODY, HEADING, SMALL

from ..parts.pictures import puzzle_tile
from ..parts.tabs import TabbedPage
from ..parts.titles import OWN_PACK, puzzle_title
from ..widgets import Button, Card, Column, Flow, Grid, Label, Meter, Row, Widget

if TYPE_CHECKING:
    from collections.abc import Sequence

    from hashigane import Puzzle

    from ..shell.stack import Shell


class ChartsScreen(TabbedPage):
    widest = 1120.0

    def __init__(self, app: Shell, genre: str) -> None:
        super().__init__(app)
        self.genre = self._genre = genre
        self.title = GENRES[genre].title
        self._packs = {pack.title: pack for pack in PACKS if pack.genre == genre}
        self.tab = self.tabs()[0]
        self._latest: Puzzle | None = None

    def tabs(self) -> list[str]:
        return [*self._packs, OWN_PACK]

    def on_show(self) -> None:
        """Goes to the chart played last, which Next may have made another than the one opened."""
        super().on_show()
        tabs = {chart: tab for tab in self.tabs() for chart in self._puzzles(tab)}
        latest = next((puzzle for puzzle in self.app.store.records() if puzzle in tabs), None)
        if latest is not None and latest != self._latest:
            self.tab, self._latest = tabs[latest], latest
            self.body.focus(latest)
        elif self.body.focus_key is None:
            self.body.focus(self._puzzles(self.tab)[0])

    def build(self) -> Widget:
        puzzles, records = self._puzzles(self.tab), self.app.store.records()
        help_button = Button("How to play", partial(self.app.routes.help, self._genre), icon="book")
        tabs = Flow(*self.tab_buttons(), help_button, gap=8, spread=True)
        if not puzzles:
            return Column(tabs, self._invitation(), gap=16)
        solved = sum(puzzle in records and records[puzzle].solved for puzzle in puzzles)
        count = Label(f"{solved} of {len(puzzles)} solved", SMALL, "muted", grows=False)
        tiles = (
            puzzle_tile(
                puzzle,
                puzzle_title(puzzle) if self.tab == OWN_PACK else str(number),
                records.get(puzzle),
                partial(self.app.routes.play, puzzle, puzzles),
                key=puzzle,
                theme=self.theme,
                picture_height=128 if self.roomy else 96,
            )
            for number, puzzle in enumerate(puzzles, 1)
        )
        return Column(
            tabs, Row(Meter(solved / len(puzzles)), count), Grid(*tiles, least=140), gap=14
        )

    def _puzzles(self, tab: str) -> Sequence[Puzzle]:
        if tab == OWN_PACK:
            return [puzzle for puzzle in self.app.store.own_pack() if puzzle.genre == self._genre]
        return self._packs[tab].charts

    def _invitation(self) -> Widget:
        editor = Button("Open the editor", self.app.routes.drafts, icon="pencil", style="primary")
        return Card(
            Label("Nothing here yet", HEADING, align="center"),
            Label(
                "Puzzles that you make and save in the editor are kept here.",
                BODY,
                "muted",
                align="center",
            ),
            Flow(editor, align="center"),
            padding=28,
        )
