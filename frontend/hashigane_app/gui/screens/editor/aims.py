"""The dialog that says what a draft is to become."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hashigane_app.draw.theme import HEADING

from ...parts.titles import GRADE_NAMES, SYMMETRY_NAMES
from ...shell.dialogs import Dialog
from ...widgets import Button, Choice, Column, Flow, Label, Space, Toggle, Widget

if TYPE_CHECKING:
    from hashigane_app.play.editor.session import Editor

    from ...shell.stack import Shell


class AimsDialog(Dialog):
    title = "Aims"
    widest = 620.0

    def __init__(self, app: Shell, editor: Editor) -> None:
        super().__init__(app)
        self._editor = editor

    def build(self) -> Widget:
        aims = self._editor.draft.aims
        return Column(
            Label(self.title, HEADING),
            Choice(
                "Symmetry",
                SYMMETRY_NAMES,
                aims.symmetry,
                lambda symmetry: self._change(symmetry=symmetry),
                detail="A new clue gets a ? at its image.",
            ),
            Toggle(
                "Keep these places",
                aims.keeps_places,
                lambda keeps: self._change(keeps_places=keeps),
                detail="Proposals change numbers only.",
            ),
            Choice("Target grade", GRADE_NAMES, aims.grade, lambda it: self._change(grade=it)),
            Space(4),
            Flow(Button("Done", self.finish, style="primary"), align="right"),
            gap=4,
        )

    def _change(self, **changes: Any) -> None:
        self._editor.set_aims(self._editor.draft.aims._replace(**changes))
