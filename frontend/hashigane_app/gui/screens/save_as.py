"""Asks where to save a file."""

from __future__ import annotations

import os
from functools import partial
from typing import TYPE_CHECKING

from ..parts.browser import Browser, printable
from ..shell.dialogs import Question
from ..shell.page import Page
from ..widgets import Button, Column, Option, Row, TextBuffer, TextField, Widget

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    from ..shell.stack import Shell


class SaveAsScreen(Page):
    title = "Save as"

    def __init__(self, app: Shell, on_choose: Callable[[Path], object], save_as: str) -> None:
        """It closes before it calls `on_choose`, and asks before it names a file that exists."""
        super().__init__(app)
        self.genre = app.screen.genre if app.screens else None
        self._on_choose, self._name = on_choose, TextBuffer(save_as)
        self.browser = Browser(self.body, self._choose)

    def build(self) -> Widget:
        field = TextField(self._name, self._save, placeholder="The file's name")
        save = Button("Save here", partial(self._save, self._name.text), style="primary")
        return Column(Row(field, save), self.browser.build(), gap=14)

    def _save(self, name: str) -> None:
        path = self.browser.folder / os.path.expanduser(name.strip())
        if os.path.isdir(path):
            self.app.toast("Give the file a name.")
        else:
            self._choose(path)

    def _choose(self, path: Path) -> None:
        def finish() -> None:
            self.app.close(self)
            self._on_choose(path)

        if os.path.lexists(path):
            text = f"{printable(path.name)} is there already, and what it holds would be lost."
            replace = [Option("Replace", finish)]
            self.app.push(Question(self.app, "Replace the file?", text, replace, cancel="Cancel"))
        else:
            finish()
