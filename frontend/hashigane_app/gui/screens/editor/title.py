"""The dialog that renames a draft. For a controller it has letters to choose from."""

from __future__ import annotations

from functools import partial
from string import ascii_lowercase, digits
from typing import TYPE_CHECKING

from hashigane_app.draw.theme import HEADING

from ...input.actions import Action, Device, Phase
from ...shell.dialogs import Dialog
from ...widgets import Button, Column, Edit, Flow, Grid, Label, TextBuffer, TextField, Widget

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...input.actions import ActionEvent
    from ...shell.stack import Shell

_LETTERS = ascii_lowercase + "-'.,&!" + digits
_COLUMNS = 14
_GAP = 3
# In points: a lower window has no room for the heading as well as the letters.
_ROOMY_HEIGHT = 400


class TitleDialog(Dialog):
    title = "Title"
    widest = 560.0

    def __init__(self, app: Shell, text: str, on_submit: Callable[[str], object]) -> None:
        super().__init__(app)
        self._buffer, self._on_submit = TextBuffer(text), on_submit
        self._is_capital = self._has_letters = False

    def build(self) -> Widget:
        by_pad = self.app.input.device is Device.PAD
        field = TextField(self._buffer, lambda _: self._submit(), keeps_caret=by_pad)
        if by_pad != self._has_letters:
            self._has_letters = by_pad
            self.panel.focus(_LETTERS[0] if by_pad else field.key)
        is_crowded = by_pad and self.app.rect.height < _ROOMY_HEIGHT
        return Column(
            None if is_crowded else Label(self.title, HEADING),
            field,
            self._letters() if by_pad else None,
            Flow(
                Button("Rename", self._submit, prompt=self._prompt(Action.MENU), style="primary"),
                Button("Cancel", self.cancel, prompt=self._prompt(Action.BACK)),
                align="right",
            ),
            gap=8 if is_crowded else 14,
        )

    def on_action(self, event: ActionEvent) -> bool:
        shortcuts: dict[Action, Callable[[], None]] = {
            Action.UNDO: self._delete,
            Action.CLEAR: self._clear,
            Action.REDO: partial(self._type, " "),
            Action.MENU: self._submit,
        }
        if event.device is not Device.PAD or event.action not in shortcuts:
            return super().on_action(event)
        if event.phase is not Phase.RELEASE:
            shortcuts[event.action]()
            self.panel.refresh()
        return True

    def _letters(self) -> Widget:
        shown = _LETTERS.upper() if self._is_capital else _LETTERS
        keys = [Button(letter, partial(self._type, letter), key=letter.lower()) for letter in shown]
        rows = (
            Grid(*keys[first : first + _COLUMNS], least=1, gap=_GAP, fill=True)
            for first in range(0, len(keys), _COLUMNS)
        )
        edits = Grid(
            Button("Capital", self._shift, selected=self._is_capital),
            Button("Space", partial(self._type, " "), prompt=self._prompt(Action.REDO)),
            Button("Delete", self._delete, prompt=self._prompt(Action.UNDO)),
            Button("Clear", self._clear, prompt=self._prompt(Action.CLEAR)),
            least=70,
            gap=_GAP,
            fill=True,
        )
        return Column(*rows, edits, gap=_GAP)

    def _prompt(self, action: Action) -> str:
        return self.app.input.prompt(action) if self._has_letters else ""

    def _type(self, entry: str | Edit) -> None:
        self._buffer.enter(entry)
        self._is_capital = not self._buffer.text

    def _delete(self) -> None:
        self._type(Edit.BACKSPACE)

    def _clear(self) -> None:
        self._buffer, self._is_capital = TextBuffer(), True

    def _shift(self) -> None:
        self._is_capital = not self._is_capital

    def _submit(self) -> None:
        self.finish(lambda: self._on_submit(self._buffer.text))
