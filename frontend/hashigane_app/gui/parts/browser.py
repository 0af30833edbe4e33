"""A folder's contents as a list of widgets, which a controller can work as well as a mouse."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import platformdirs

from hashigane._formats import is_hidden, is_something_else
from hashigane_app.draw.theme import BODY, STRONG

from ..widgets import (
    Button,
    Card,
    Column,
    Fixed,
    Flow,
    Icon,
    Label,
    ListItem,
    Row,
    Rule,
    Space,
    Widget,
)
from .tabs import Pager

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..widgets import Panel


class _Entry(NamedTuple):
    is_file: bool
    name: str


class Browser:
    def __init__(self, panel: Panel, on_file: Callable[[Path], object]) -> None:
        self._panel, self._on_file = panel, on_file
        self._pager = Pager(panel, 80)
        self._places = {
            "Home": Path.home(),
            "Documents": platformdirs.user_documents_path(),
            "Downloads": platformdirs.user_downloads_path(),
        }
        try:
            self.visit(Path.cwd())
        except OSError:
            self.visit(Path.home())

    def visit(self, folder: Path) -> None:
        self.folder, self._pager.first = folder, 0
        try:
            self._entries, self._remark = _listing(folder), "There are no puzzle files here."
        except OSError as error:
            self._entries, self._remark = [], f"This folder cannot be read: {error.strerror}."

    def focus_first(self) -> None:
        self._panel.focus(self.folder / self._entries[0].name if self._entries else "Up")

    def build(self) -> Widget:
        folder = self.folder
        go_up = partial(self.visit, folder.parent) if folder.parent != folder else None
        places = (
            Button(name, partial(self.visit, path), style="quiet", selected=path == folder)
            for name, path in self._places.items()
            if os.path.isdir(path)
        )
        heading = Row(Icon("folder", "accent"), Label(printable(str(folder)), STRONG))
        lines = [self._line(entry) for entry in self._pager.shown(self._entries)]
        remark = Space(14), Label(self._remark, BODY, "muted", align="center"), Space(10)
        return Column(
            Flow(Button("Up", go_up, icon="up"), *places, gap=8),
            Card(
                Row(Fixed(0), heading, gap=9),
                Space(10),
                Rule(),
                Space(6),
                *(lines or remark),
                gap=0,
                padding=12,
            ),
            self._pager.buttons(len(self._entries)),
            gap=10,
        )

    def _line(self, entry: _Entry) -> Widget:
        path, text = self.folder / entry.name, printable(entry.name)
        if entry.is_file:
            return ListItem(text, partial(self._on_file, path), icon="file", key=path)
        onward = Icon("forward", "muted", 16)
        return ListItem(text, partial(self._enter, path), icon="folder", trailing=onward, key=path)

    def _enter(self, folder: Path) -> None:
        self.visit(folder)
        self._panel.restart()
        self.focus_first()


def printable(name: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in name)


def _listing(folder: Path) -> list[_Entry]:
    """Folders first, and then the files that may hold puzzles."""
    entries = []
    with os.scandir(folder) as found:
        for entry in found:
            if os.path.isdir(entry) and not is_hidden(entry.name):
                entries.append(_Entry(False, entry.name))
            elif os.path.isfile(entry) and not is_something_else(entry.name):
                entries.append(_Entry(True, entry.name))
    return sorted(entries, key=lambda entry: (entry.is_file, entry.name.casefold()))
