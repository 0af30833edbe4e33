"""A genre's charts, pack by pack, and the player's own puzzles."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from hashigane import Grade, Puzzle
from hashigane._genres import GENRES
from hashigane._puzzle import PACKS
from hashigane_app.draw.theme import SMALL
from hashigane_app.store import Record

from ..parts.cards import empty_card
from ..parts.pictures import puzzle_tile
from ..parts.tabs import TabbedPage
from ..parts.titles import OWN_PACK, puzzle_title
from ..shell.dialogs import Menu
from ..shell.stack import Shell
from ..widgets import Button, Column, Fixed, Flow, Grid, Label, Meter, Option, Row, Widget

_STATES = ("Not begun", "Begun", "Solved")


def _size(puzzle: Puzzle, _: Record | None) -> tuple[int, str]:
    return puzzle.width * puzzle.height, f"{puzzle.width}×{puzzle.height}"


def _grade(puzzle: Puzzle, _: Record | None) -> tuple[int, str]:
    return [*Grade, None].index(puzzle.grade), (puzzle.grade or "ungraded").title()


def _state(_: Puzzle, record: Record | None) -> tuple[int, str]:
    index = 0 if record is None else 2 if record.solved else int(record.begun)
    return index, _STATES[index]


# Each gives a puzzle's value: its place in the menu, and its name.
_FILTERS: dict[str, Callable[[Puzzle, Record | None], tuple[int, str]]] = {
    "Size": _size,
    "Grade": _grade,
    "State": _state,
}


class ChartsScreen(TabbedPage):
    widest = 1120.0

    def __init__(self, app: Shell, genre: str) -> None:
        super().__init__(app)
        self.genre = self._genre = genre
        self.title = GENRES[genre].title
        self._packs = {pack.title: pack for pack in PACKS if pack.genre == genre}
        self.tab = self.tabs()[0]
        self._latest: Puzzle | None = None
        self._wanted: dict[str, str | None] = dict.fromkeys(_FILTERS)

    def tabs(self) -> list[str]:
        return [*self._packs, OWN_PACK]

    def show_tab(self, name: str) -> None:
        if name != self.tab:
            self._wanted["Size"] = None  # each pack has sizes of its own
        super().show_tab(name)

    def on_show(self) -> None:
        """Goes to the chart played last, which Next may have made another than the one opened."""
        super().on_show()
        tabs = {chart: tab for tab in self.tabs() for chart in self._puzzles(tab)}
        records = self.app.store.records()
        played = {chart: record.played_at for chart in tabs if (record := records.get(chart))}
        latest = max(played, key=played.__getitem__, default=None)
        if latest is not None and latest != self._latest:
            self._latest = latest
            self.show_tab(tabs[latest])
            self.body.focus(latest)
        elif self.body.focus_key is None:
            self.body.focus(self._puzzles(self.tab)[0])

    def build(self) -> Widget:
        puzzles, records = self._puzzles(self.tab), self.app.store.records()
        help_button = Button("How to play", partial(self.app.routes.help, self._genre), icon="book")
        tabs = Flow(*self.tab_buttons(), help_button, gap=8, spread=True)
        if not puzzles:
            editor = Button(
                "Open the editor", self.app.routes.drafts, icon="pencil", style="primary"
            )
            text = "Puzzles that you make and save in the editor are kept here."
            return Column(tabs, empty_card("Nothing here yet", text, editor), gap=16)
        solved = sum(puzzle in records and records[puzzle].solved for puzzle in puzzles)
        count = Label(f"{solved} of {len(puzzles)} solved", SMALL, "muted", grows=False)
        filters = [self._filter_button(name, puzzles, records) for name in _FILTERS]
        bar = Flow(
            *filters, Fixed(260, Row(Meter(solved / len(puzzles)), count)), gap=8, spread=True
        )
        shown = {
            puzzle: puzzle_title(puzzle) if self.tab == OWN_PACK else str(number)
            for number, puzzle in enumerate(puzzles, 1)
            if all(
                wanted in (None, _FILTERS[name](puzzle, records.get(puzzle))[1])
                for name, wanted in self._wanted.items()
            )
        }
        if not shown:
            clear = Button(
                "Show all", partial(self._want, dict.fromkeys(_FILTERS)), style="primary"
            )
            text = "No puzzle of this pack passes the filters."
            return Column(tabs, bar, empty_card("Nothing to show", text, clear), gap=14)
        among = list(shown)
        tiles = (
            puzzle_tile(
                self.app.store,
                puzzle,
                name,
                records.get(puzzle),
                partial(self.app.routes.play, puzzle, among),
                key=puzzle,
                theme=self.theme,
                picture_height=128 if self.roomy else 96,
            )
            for puzzle, name in shown.items()
        )
        return Column(tabs, bar, Grid(*tiles, least=140), gap=14)

    def _puzzles(self, tab: str) -> Sequence[Puzzle]:
        if tab == OWN_PACK:
            return [puzzle for puzzle in self.app.store.own_pack() if puzzle.genre == self._genre]
        return self._packs[tab].charts

    def _filter_button(
        self, name: str, puzzles: Sequence[Puzzle], records: Mapping[Puzzle, Record]
    ) -> Widget:
        def offer() -> None:
            values = sorted({_FILTERS[name](puzzle, records.get(puzzle)) for puzzle in puzzles})
            options = [
                Option(
                    value or "All",
                    partial(self._want, {name: value}),
                    "check" if value == wanted else "blank",
                )
                for value in (None, *(text for _, text in values))
            ]
            self.app.push(Menu(self.app, name, options))

        wanted = self._wanted[name]
        return Button(f"{name}: {wanted or 'all'}", offer, selected=bool(wanted), key=name)

    def _want(self, values: Mapping[str, str | None]) -> None:
        self._wanted |= values
        self.refresh()
