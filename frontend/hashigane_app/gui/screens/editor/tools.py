"""The panel beside the editor's board, and the dialog that sets its size."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hashigane import Verdict
from hashigane._terms import EMPTY, MAX_SIDE, UNKNOWN

from ...boards.look import clue_text
from ...dialogs import Dialog
from ...input.actions import Action, Device
from ...theme import HEADING, SMALL, STRONG
from ...widgets import Button, Card, Choice, Column, Flow, Grid, Icon, Label, Row, Slider, Widget

if TYPE_CHECKING:
    from hashigane_app.play.editor.session import Editor
    from hashigane_app.play.editor.status import Status

    from ...app import App
    from ...widgets.base import Tone

_SIGNS: dict[Verdict | None, tuple[str, Tone]] = {
    Verdict.UNIQUE: ("check", "success"),
    Verdict.MULTIPLE: ("help", "warning"),
    Verdict.UNSOLVABLE: ("warning", "danger"),
    Verdict.TIMEOUT: ("clock", "muted"),
    None: ("pencil", "muted"),
}
_PALETTE = (*range(1, 9), UNKNOWN)
_NUMBER_LIMITS = (2, 3)
# The sliders reach this far at first, so that the usual sizes are easy to hit.
_USUAL_SIDE = 40


def status_card(app: App, editor: Editor, status: Status, *, roomy: bool) -> Widget:
    icon, tone = _SIGNS[status.verdict]
    title = Label(status.title, HEADING if roomy else STRONG, tone)
    text = Label(status.text, SMALL, "muted")
    return Card(
        Row(Icon(icon, tone), title, gap=8) if roomy else title,
        text,
        *_advice_buttons(app, editor),
        gap=8 if roomy else 4,
        padding=14 if roomy else 8,
    )


def _advice_buttons(app: App, editor: Editor) -> list[Widget]:
    def prompt(action: Action) -> str:
        return "" if app.input.device is Device.MOUSE else app.input.prompt(action)

    if editor.advice.proposal:
        return [
            Button("Accept", editor.accept, prompt=prompt(Action.SELECT), style="primary"),
            Button("Dismiss", editor.advice.dismiss, prompt=prompt(Action.BACK)),
        ]
    if editor.advice.is_searching:
        return [Button("Stop", editor.advice.dismiss, prompt=prompt(Action.BACK))]
    if editor.can_trim:
        return [Button("Trim", editor.trim, prompt=prompt(Action.HINT))]
    act = editor.make_unique if editor.can_make_unique else None
    return [Button("Make unique", act, prompt=prompt(Action.HINT))]


def palette(editor: Editor) -> Widget:
    """Sets the clue under the cursor. Larger numbers are typed, or stepped up to."""
    current = editor.sheet.clues.get(editor.cursor, EMPTY)
    keys = [
        Button(
            clue_text(clue),
            partial(editor.set_clue, clue) if clue <= editor.sheet.highest_clue else None,
            selected=clue == current,
        )
        for clue in _PALETTE
    ]
    erase = Button("", partial(editor.set_clue, EMPTY), icon="close", key="Erase")
    return Grid(*keys, erase, least=40, gap=6)


class SizeDialog(Dialog):
    """The change is made when it closes, so that sliding down and up again loses no clue."""

    title = "Size"
    widest = 460.0

    def __init__(self, app: App, editor: Editor) -> None:
        super().__init__(app)
        self._editor = editor
        sheet = editor.sheet
        self._sides = {"Width": sheet.width, "Height": sheet.height}
        self._limit = sheet.max_numbers

    def build(self) -> Widget:
        sheet = self._editor.sheet
        lost = len(sheet.clues) - len(sheet.resized(*self._sides.values()).clues)
        warning = f"Clues that fall outside: {lost}. Undo brings them back." if lost else " "
        return Column(
            Label(self.title, HEADING),
            *map(self._slider, self._sides),
            self._limit_choice(),
            Label(warning, SMALL, "warning"),
            Flow(
                Button("Apply", lambda: self.finish(self._apply), style="primary"),
                Button("Cancel", self.cancel),
                align="right",
            ),
            gap=4,
        )

    def _slider(self, name: str) -> Widget:
        side = self._sides[name]
        top = _USUAL_SIDE if side < _USUAL_SIDE else MAX_SIDE
        return Slider(name, range(1, top + 1), side, partial(self._sides.__setitem__, name))

    def _limit_choice(self) -> Widget | None:
        if self._limit is None:
            return None
        options = {limit: str(limit) for limit in sorted({*_NUMBER_LIMITS, self._limit})}
        choose = partial(setattr, self, "_limit")
        return Choice("Most numbers in a block", options, self._limit, choose)

    def _apply(self) -> None:
        sheet = self._editor.sheet.resized(*self._sides.values())
        self._editor.edit(replace(sheet, max_numbers=self._limit))
