"""The dialog that sets a draft's size and its limit."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane._core import MAX_SIDE
from hashigane_app.draw.theme import HEADING, SMALL
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.wording import counted

from ...shell.dialogs import Dialog
from ...widgets import Button, Choice, Column, Flow, Label, Slider, Widget

if TYPE_CHECKING:
    from hashigane_app.play.editor.session import Editor

    from ...shell.stack import Shell

# The sliders reach this far at first, so that the usual sizes are easy to hit. Pushed, they grow.
_USUAL_SIDE = 40


class SizeDialog(Dialog):
    """The change is made when it closes, so that sliding down and up again loses no clue."""

    title = "Size"
    widest = 460.0

    def __init__(self, app: Shell, editor: Editor) -> None:
        super().__init__(app)
        self._editor = editor
        clue_grid = editor.clue_grid
        self._sides = {"Width": clue_grid.width, "Height": clue_grid.height}
        self._limit = clue_grid.limit
        self._reach = max(_USUAL_SIDE, clue_grid.width, clue_grid.height)

    def build(self) -> Widget:
        clue_grid = self._editor.clue_grid
        resized = clue_grid.resized(*self._sides.values())
        lost = len(clue_grid.clues) - len(resized.clues)
        too_high = len(resized.changes_to(resized.with_limit(self._limit)))
        losses = [f"{counted(lost, 'clue')} would be cut off."] * bool(lost)
        losses += [f"{counted(too_high, 'number')} would be too high, and become ?."] * bool(
            too_high
        )
        warning = " ".join([*losses, "You can undo that."]) if losses else " "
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
        self._reach = min(max(self._reach, side + 1), MAX_SIDE)
        return Slider(name, range(1, self._reach + 1), side, partial(self._sides.__setitem__, name))

    def _limit_choice(self) -> Widget:
        label, choices, _ = GENRE_PARTS[self._editor.clue_grid.genre].view.limit
        options = {limit: str(limit) for limit in sorted({*choices, self._limit})}
        choose = partial(setattr, self, "_limit")
        return Choice(label, options, self._limit, choose)

    def _apply(self) -> None:
        clue_grid = self._editor.clue_grid.resized(*self._sides.values())
        self._editor.edit(clue_grid.with_limit(self._limit))
