"""Opens files and pasted text for play, reading them off the window's thread."""

from __future__ import annotations

import os
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from hashigane import InputError
from hashigane._core import plural
from hashigane._formats import STANDARD_INPUT, Entry, Inputs, NoGenreError, entries_of, text_pieces
from hashigane._genres import GENRES
from hashigane_app.draw.theme import BODY, SMALL, STRONG
from hashigane_app.play.wording import counted_from_one
from hashigane_app.store.ids import imported

from ...parts.browser import printable
from ...parts.pictures import puzzle_tile
from ...parts.tabs import Pager
from ...parts.titles import puzzle_title
from ...parts.waiting import JobDialog
from ...shell.dialogs import Question
from ...shell.page import Page
from ...widgets import Card, Column, Grid, Icon, Label, Option, Row, Widget

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence

    from hashigane._core import Budget
    from hashigane._formats import Piece

    from ...shell.stack import Shell

MOST_LISTED = 5000
_PASTED = "Pasted text"
_CANNOT_OPEN = "That cannot be opened"
_LONGEST_NAME = 2000


class Opener:
    def __init__(self, app: Shell) -> None:
        self._app = app

    def read_clipboard(self) -> None:
        if text := self._app.host.get_clipboard_text():
            self.read_text(text)
        else:
            self._app.toast("There is no text on the clipboard.")

    def read_text(self, text: str) -> None:
        """A puzzle in any format, a link, a chart's id or a file's name."""
        if text.strip():
            self._read(_PASTED, partial(_pieces_of_text, text))
        else:
            self._app.toast("Paste or type a puzzle first.")

    def read_file(self, path: Path) -> None:
        self._read(path.name, lambda: Inputs([path]))

    def read_dropped(self, names: Sequence[str]) -> None:
        """Files, folders, or links from a browser."""
        title = Path(names[0]).name if len(names) == 1 else f"{len(names)} files"
        self._read(title, lambda: Inputs(names))

    def _read(
        self, title: str, pieces: Callable[[], Iterable[Piece]], genre: str | None = None
    ) -> None:
        def work(budget: Budget) -> list[Entry]:
            return list(islice(_entries(pieces(), genre, budget), MOST_LISTED + 1))

        def then(found: list[Entry]) -> None:
            # A bare grid does not show its genre, and the engine never guesses.
            if genre is None and any(isinstance(entry.error, NoGenreError) for entry in found):
                options = [
                    Option(kind.title, partial(self._read, title, pieces, name))
                    for name, kind in GENRES.items()
                ]
                text = "A bare grid of numbers could be either."
                app.push(Question(app, "Which puzzle is this?", text, options, cancel="Cancel"))
            else:
                self._show(title, found)

        app = self._app
        app.push(
            JobDialog(app, "Reading", partial(app.jobs.start, work), then, failure=_CANNOT_OPEN)
        )

    def _show(self, title: str, found: list[Entry]) -> None:
        if not found:
            self._app.tell(_CANNOT_OPEN, f"{title} holds no puzzle.")
        elif not any(entry.puzzle for entry in found):
            self._app.tell(_CANNOT_OPEN, _fault(found[0]))
        elif len(found) == 1 and found[0].puzzle:
            self._app.routes.play(found[0].puzzle)
        else:
            self._app.push(FoundScreen(self._app, title, found))


class FoundScreen(Page):
    """The puzzles of a file that has several, with what is wrong with those that are faulty."""

    widest = 1120.0

    def __init__(self, app: Shell, title: str, found: Sequence[Entry]) -> None:
        super().__init__(app)
        self.title = title
        self._found, self._has_more = found[:MOST_LISTED], len(found) > MOST_LISTED
        self._puzzles = [entry.puzzle for entry in self._found if entry.puzzle]
        self._pager = Pager(self.body, 60)

    def build(self) -> Widget:
        records, tiles = self.app.store.records(), []
        for index, entry in enumerate(self._pager.shown(self._found), self._pager.first):
            if puzzle := entry.puzzle:
                name = puzzle_title(puzzle) if puzzle.id else f"{puzzle_title(puzzle)} {index + 1}"
                choose = partial(self.app.routes.play, puzzle, self._puzzles)
                name = f"{name} (warning)" if puzzle.warning else name
                theme = self.app.theme_of(puzzle.genre)
                tiles.append(
                    puzzle_tile(
                        self.app.store, puzzle, name, records.get(puzzle), choose, index, theme, 110
                    )
                )
            else:
                heading = Row(Icon("warning", "danger"), Label("Unreadable", STRONG), gap=8)
                tiles.append(Card(heading, Label(_fault(entry), SMALL, "muted"), padding=10))
        return Column(
            Label(self._summary(), BODY, "muted"),
            Grid(*tiles, least=150),
            self._pager.buttons(len(self._found)),
            gap=14,
        )

    def _summary(self) -> str:
        good, faulty = len(self._puzzles), len(self._found) - len(self._puzzles)
        summary = plural(good, "puzzle")
        if doubtful := sum(puzzle.warning is not None for puzzle in self._puzzles):
            summary += f" ({doubtful:,} with a warning)"
        if faulty:
            summary += f", and {faulty:,} that cannot be read"
        return (
            f"{summary}. There are more: these are the first." if self._has_more else f"{summary}."
        )


def _pieces_of_text(text: str) -> Iterable[Piece]:
    line = text.strip()
    if len(line) < _LONGEST_NAME and line.isprintable() and line != STANDARD_INPUT:
        try:
            return Inputs([os.path.expanduser(line)])
        except InputError:
            if line.startswith((os.sep, "~")):
                raise
    return text_pieces(text, _PASTED)


def _entries(pieces: Iterable[Piece], genre: str | None, budget: Budget) -> Iterator[Entry]:
    for piece in pieces:
        if budget.is_spent():
            return
        for entry in entries_of(piece, genre):
            yield entry._replace(puzzle=entry.puzzle and imported(entry.puzzle))


def _fault(entry: Entry) -> str:
    source = Path(entry.source).name if os.path.exists(entry.source) else _PASTED
    cause = counted_from_one(str(entry.error))
    place = "" if cause.startswith("line ") else f"line {entry.line}: "
    return f"{printable(source)}, {place}{cause.removesuffix('.')}."
