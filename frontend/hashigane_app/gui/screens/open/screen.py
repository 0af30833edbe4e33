"""Open: a pasted puzzle, or a file."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane_app.draw.theme import SMALL

from ...input.actions import Action, ActionEvent, Device, Phase
from ...parts.browser import Browser
from ...shell.page import Page
from ...widgets import Button, Column, Label, Row, Space, TextBuffer, TextField, Widget
from .opener import Opener

if TYPE_CHECKING:
    from ...shell.stack import Shell

_FORMATS = (
    "A puzz.link address, a Tatham game ID or a grid of numbers. "
    "You can also drop a file anywhere on this window."
)


class OpenScreen(Page):
    title = "Open"

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._opener = Opener(app)
        self._typed = TextBuffer()
        self.browser = Browser(self.body, self._opener.read_file)
        if app.input.device is Device.PAD:
            self.browser.focus_first()

    def build(self) -> Widget:
        opener, typed = self._opener, self._typed
        field = TextField(typed, self._submit, placeholder="Type or paste a puzzle")
        if typed.text:
            button = Button("Open", partial(opener.read_text, typed.text), style="primary")
        else:
            button = Button("Paste", opener.read_clipboard, icon="paste", style="primary")
        hint = Label(_FORMATS, SMALL, "muted")
        return Column(Row(field, button), hint, Space(2), self.browser.build(), gap=10)

    def on_action(self, event: ActionEvent) -> bool:
        # A grid has several lines, which the field could not hold.
        if event.action is Action.PASTE and event.phase is Phase.PRESS and not self._typed.text:
            self._opener.read_clipboard()
            return True
        return super().on_action(event)

    def _submit(self, text: str) -> None:
        if text:
            self._opener.read_text(text)
        else:
            self._opener.read_clipboard()
