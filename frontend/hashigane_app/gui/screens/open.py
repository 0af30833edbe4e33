"""Open: a pasted puzzle, or a file from a browser that a controller can work."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import platformdirs

from hashigane._formats.files import is_hidden, is_something_else

from ..input.actions import Action, ActionEvent, Phase
from ..page import Page
from ..theme import BODY, SMALL, STRONG
from ..widgets import (
    Button,
    Card,
    Column,
    Flow,
    Icon,
    Label,
    ListItem,
    Row,
    Rule,
    Space,
    TextBuffer,
    TextField,
    Widget,
)
from .opening import Opening
from .tabs import Leaves

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane import Puzzle

    from ..app import App


class _Name(NamedTuple):
    is_file: bool
    name: str


class OpenScreen(Page):
    title = "Open"

    def __init__(self, app: App, on_puzzle: Callable[[Puzzle], object] | None = None) -> None:
        """With `on_puzzle`, the screen closes and hands the puzzle over instead of playing it."""
        super().__init__(app)

        def hand_over(puzzle: Puzzle) -> None:
            app.close(self)
            assert on_puzzle is not None
            on_puzzle(puzzle)

        self._opening = Opening(app, hand_over if on_puzzle else None)
        self._typed = TextBuffer()
        self._leaves = Leaves(self.body, 80)
        self._places = {
            "Home": Path.home(),
            "Documents": platformdirs.user_documents_path(),
            "Downloads": platformdirs.user_downloads_path(),
        }
        self.browse(_first_folder())
        self.body.focus("Paste")

    def browse(self, folder: Path) -> None:
        self._folder, self._leaves.first = folder, 0
        try:
            self._names, self._remark = _listing(folder), "There are no puzzle files here."
        except OSError as error:
            self._names, self._remark = [], f"This folder cannot be read: {error.strerror}."

    def build(self) -> Widget:
        opening, folder = self._opening, self._folder
        field = TextField(
            self._typed, opening.read_text, placeholder="A link, a game ID or a chart"
        )
        if self._typed.text:
            button = Button("Open", partial(opening.read_text, self._typed.text), style="primary")
        else:
            button = Button("Paste", opening.read_clipboard, icon="paste", style="primary")
        formats = (
            "A puzz.link address, a Tatham game ID or a grid of numbers. "
            "You can also drop a file anywhere on this window."
        )
        places = (
            Button(name, partial(self.browse, path), style="quiet", selected=path == folder)
            for name, path in self._places.items()
            if os.path.isdir(path)
        )
        up = Button("Up", self._go_up if folder.parent != folder else None, icon="up")
        lines = [self._line(name) for name in self._leaves.shown(self._names)]
        return Column(
            Row(field, button),
            Label(formats, SMALL, "muted"),
            Space(2),
            Flow(up, *places, gap=8),
            Card(
                Column(
                    Space(),
                    Row(Icon("folder", "accent"), Label(_shown(str(folder)), STRONG)),
                    Space(),
                    Rule(),
                    gap=5,
                ),
                *(
                    lines
                    or [Space(14), Label(self._remark, BODY, "muted", align="center"), Space(10)]
                ),
                gap=0,
                padding=10,
            ),
            self._leaves.buttons(len(self._names)),
            gap=10,
        )

    def on_action(self, event: ActionEvent) -> bool:
        # A grid has several lines, which the field could not hold.
        if event.action is Action.PASTE and event.phase is Phase.PRESS and not self._typed.text:
            self._opening.read_clipboard()
            return True
        return super().on_action(event)

    def _line(self, entry: _Name) -> Widget:
        path, text = self._folder / entry.name, _shown(entry.name)
        if entry.is_file:
            return ListItem(text, partial(self._opening.read_file, path), icon="file", key=path)
        onward = Icon("forward", "muted", 16)
        return ListItem(text, partial(self._enter, path), icon="folder", trailing=onward, key=path)

    def _enter(self, folder: Path) -> None:
        self.browse(folder)
        self.body.restart()
        self.body.focus(folder / self._names[0].name if self._names else "Up")

    def _go_up(self) -> None:
        self.browse(self._folder.parent)


def _listing(folder: Path) -> list[_Name]:
    """Folders first, and then the files that may hold puzzles."""
    names = []
    with os.scandir(folder) as found:
        for entry in found:
            if os.path.isdir(entry) and not is_hidden(entry.name):
                names.append(_Name(False, entry.name))
            elif os.path.isfile(entry) and not is_something_else(entry.name):
                names.append(_Name(True, entry.name))
    return sorted(names, key=lambda entry: (entry.is_file, entry.name.casefold()))


def _shown(name: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in name)


def _first_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:
        return Path.home()
