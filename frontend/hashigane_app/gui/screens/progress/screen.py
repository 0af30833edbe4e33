"""Progress: for each genre, size and grade, the best, the median and the trend of the times."""

from collections.abc import Sequence
from functools import partial
from statistics import median

from hashigane._genres import GENRES
from hashigane_app.draw.theme import CAPS, HEADING, SMALL, STRONG
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.clock import clock_text
from hashigane_app.store.progress import times_by_kind, trend
from hashigane_app.store.tables import Kind

from ...parts.cards import empty_card, figures_row
from ...parts.tabs import Pager, TabbedPage
from ...shell.stack import Shell
from ...widgets import Card, Column, Flow, Grid, Icon, Label, Row, Tile, Widget
from .plots import HistoryPlot, range_bar


class ProgressScreen(TabbedPage):
    title = "Progress"
    widest = 860.0

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        records = app.store.records().values()
        self._times = times_by_kind(records)
        self._genres = {GENRES[genre].title: genre for genre in GENRE_PARTS}
        self._pager = Pager(self.body, 30)
        # In each genre, the kind that is plotted: at first, the one played last.
        self._plotted: dict[str, Kind] = {}
        for record in records:
            if record.first_time_s is not None and record.kind.genre not in self._plotted:
                self._plotted[record.kind.genre] = record.kind
        self.show_tab(GENRES[next(iter(self._plotted or GENRE_PARTS))].title)

    def tabs(self) -> list[str]:
        return list(self._genres)

    def show_tab(self, name: str) -> None:
        self.genre, self._pager.first = self._genres[name], 0
        super().show_tab(name)

    def build(self) -> Widget:
        tabs = Flow(*self.tab_buttons(), gap=8)
        if not (plotted := self._plotted.get(self._genres[self.tab])):
            text = "Each puzzle that you solve without help adds its time to these plots."
            return Column(tabs, empty_card("No times yet", text), gap=16)
        kinds = sorted((kind for kind in self._times if kind.genre == self.genre), key=Kind.order)
        longest = max(median(self._times[kind]) for kind in kinds)
        tiles = (self._tile(kind, longest, kind == plotted) for kind in self._pager.shown(kinds))
        return Column(
            tabs,
            self._history(plotted),
            Label("BY SIZE AND GRADE: THE BAR IS THE MEDIAN, THE NOTCH THE BEST", CAPS, "muted"),
            Grid(*tiles, least=250, gap=10),
            self._pager.buttons(len(kinds)),
            gap=14,
        )

    def _history(self, kind: Kind) -> Widget:
        times = self._times[kind]
        figures = {
            "best": clock_text(min(times)),
            "median": clock_text(median(times)),
            "solved": f"{len(times):,}",
        } | _trend_figure(times)
        plot = HistoryPlot(times, 210 if self.roomy else 150)
        return Card(Label(_name(kind), HEADING), figures_row(figures), plot, gap=6)

    def _tile(self, kind: Kind, longest: float, is_plotted: bool) -> Widget:
        times = self._times[kind]
        best, middle = clock_text(min(times)), clock_text(median(times))
        return Tile(
            Row(
                Icon("records", "accent", 18) if is_plotted else None,
                Label(_name(kind), STRONG, "accent" if is_plotted else "ink", one_line=True),
                Label(f"{len(times):,} solved", SMALL, "muted", grows=False),
                gap=6,
            ),
            range_bar(times, longest),
            Label(f"Best {best} · median {middle}", SMALL, "muted", one_line=True),
            on_press=partial(self._plot, kind),
            key=kind,
            gap=3,
            padding=10,
        )

    def _plot(self, kind: Kind) -> None:
        self._plotted[kind.genre] = kind
        self.body.focus(self.tab)


def _name(kind: Kind) -> str:
    return f"{kind.width}×{kind.height} · {(kind.grade or 'ungraded').title()}"


def _trend_figure(times: Sequence[float]) -> dict[str, str]:
    change = trend(times)
    if change is None:
        return {"trend": "–"}
    return {"slower lately" if change > 0 else "faster lately": f"{abs(change):.0%}"}
