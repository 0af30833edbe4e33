"""The column beside the editor's board. Keys and buttons work the board, so it takes no focus."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane import Verdict
from hashigane._core import EMPTY, UNKNOWN, clue_text
from hashigane._genres import GENRES
from hashigane_app.draw.theme import HEADING, SMALL, STRONG
from hashigane_app.play.editor.status import aims_text

from ...input.actions import MOVES, Action, Device
from ...parts.arrangement import TALL_SIDE, arrange
from ...parts.prompts import prompt_lines
from ...widgets import Button, Card, Column, Extras, Grid, Icon, Label, Option, Row, Space
from .draft_store import describe

if TYPE_CHECKING:
    from hashigane_app.play.editor.session import Editor

    from ...shell.stack import Shell
    from ...widgets import Widget
    from ...widgets.base import Tone
    from ...widgets.buttons import Style
    from .commands import Commands

_SIGNS: dict[Verdict | None, tuple[str, Tone]] = {
    Verdict.UNIQUE: ("check", "success"),
    Verdict.MULTIPLE: ("help", "warning"),
    Verdict.UNSOLVABLE: ("warning", "danger"),
    Verdict.TIMEOUT: ("clock", "muted"),
    None: ("pencil", "muted"),
}
# Larger numbers are typed, or stepped up to.
_FEWEST_KEYS = 8  # the numbers in the palette, unless the limit allows more
# In points: a column of this height has room for more than the verdict and the palette.
_TALL = 330


class Side:
    """Each public method builds one panel."""

    def __init__(self, app: Shell, editor: Editor, commands: Commands) -> None:
        self.status = editor.status
        self._app, self._editor, self._commands = app, editor, commands

    @property
    def _roomy(self) -> bool:
        return arrange(self._app.rect).roomy

    @property
    def _tall(self) -> bool:
        return arrange(self._app.rect).side.height >= _TALL

    @property
    def _by_mouse(self) -> bool:
        return self._app.input.device is Device.MOUSE

    def header(self) -> Widget:
        history = self._commands.history()[: 2 if self._roomy else 1]
        return Row(
            Button("", self._app.back, icon="back", key="Leave"),
            Space(),
            *(Button("", o.act if o.enabled else None, icon=o.icon, key=o.text) for o in history),
            Button("", self._commands.open_menu, icon="menu", key="Menu"),
            gap=8 if self._roomy else 4,
        )

    def body(self) -> Widget:
        editor = self._editor
        if not self._roomy:
            name = Label(editor.draft.title, STRONG, one_line=True) if self._tall else None
            return Column(name, self._verdict(), self._prompts(), gap=6)
        rename = Button("", self._commands.rename, icon="pencil", style="quiet", key="Rename")
        title = Row(Label(editor.draft.title, HEADING, one_line=True), rename, gap=4)
        facts = filter(None, (describe(editor.clue_grid), aims_text(editor.draft.aims)))
        heading = Column(title, *(Label(line, SMALL, "muted") for line in facts), gap=0)
        return Column(heading, self._verdict(), self._prompts(), gap=12)

    def _verdict(self) -> Widget:
        icon, tone = _SIGNS[self.status.verdict]
        title = Label(self.status.title, HEADING if self._roomy else STRONG, tone)
        return Card(
            Row(Icon(icon, tone), title, gap=8) if self._roomy else title,
            Label(self.status.text, SMALL, "muted"),
            *self._offers(),
            gap=8 if self._roomy else 4,
            padding=14 if self._roomy else 7,
        )

    def _offers(self) -> list[Widget]:
        editor, advice = self._editor, self._editor.advice
        if advice.proposal:
            return [
                self._button(Option("Accept", editor.accept, action=Action.SELECT), "primary"),
                self._button(Option("Another", advice.another, action=Action.HINT)),
                self._button(Option("Dismiss", advice.dismiss, action=Action.BACK)),
            ]
        if advice.is_searching:
            return [self._button(Option("Stop", advice.dismiss, action=Action.BACK))]
        repair = self._commands.repair()
        has_room = self._roomy or self._tall or self._by_mouse
        return [self._button(repair._replace(icon=None))] if repair.enabled and has_room else []

    def _prompts(self) -> Widget | None:
        if self._by_mouse or self._editor.is_advising:
            return None
        hub = self._app.input
        if hub.device is Device.PAD:
            return self._pad_prompts()
        names = {
            "Move": hub.group_prompt(MOVES),
            "Number": f"1–{min(self._editor.clue_grid.highest_clue, 9)}",
            "Erase": hub.prompt(Action.CLEAR),
            "Menu": hub.prompt(Action.MENU),
        }
        return Grid(*prompt_lines(names), least=112, gap=16, row_gap=5, fill=True)

    def _pad_prompts(self) -> Widget:
        """A pad cannot reach the buttons below, so it is told what stands in for them."""
        hub = self._app.input
        names = {
            "Save, size and more" if self._roomy else "Menu": hub.prompt(Action.MENU),
            "Next number": hub.prompt(Action.SELECT),
            "Number before" if self._roomy else "Less": hub.prompt(Action.EDGE_DOWN),
            "Erase": hub.prompt(Action.CLEAR),
            "Undo": hub.prompt(Action.UNDO),
        }
        return Extras(*prompt_lines(names), gap=5)

    def tools(self) -> Widget:
        if self._editor.is_advising or not (self._roomy or self._by_mouse):
            return Space()
        if self._app.input.device is Device.PAD and arrange(self._app.rect).side.height < TALL_SIDE:
            return Space()  # it cannot reach them, and its prompts need the room
        if not (self._roomy or self._tall):
            return self._palette()
        gap = 8 if self._roomy else 3
        main, design = (
            Grid(*map(self._button, options), least=110, gap=gap, fill=True)
            for options in (self._commands.main(), self._commands.design())
        )
        # If need be, these give way to the prompts. On top, they move no other when they do.
        is_typing = self._app.input.device is Device.KEYBOARD
        fits_both = is_typing and arrange(self._app.rect).side.height >= TALL_SIDE
        has_room = self._roomy and (self._by_mouse or fits_both)
        gap = 14 if self._roomy else gap
        return Column(design if has_room else None, self._palette(), main, gap=gap)

    def _palette(self) -> Widget:
        editor = self._editor
        current = editor.clue_grid.clues.get(editor.cursor, EMPTY)
        most = GENRES[editor.clue_grid.genre].max_clue(editor.clue_grid.limit) or 0
        # Without room for a key each, higher numbers are reached by clicking the clue itself.
        most = most if self._roomy else 0
        keys = [
            Button(
                clue_text(clue),
                partial(editor.set_clue, clue) if clue <= editor.clue_grid.highest_clue else None,
                selected=clue == current,
            )
            for clue in (*range(1, max(_FEWEST_KEYS, most) + 1), UNKNOWN)
        ]
        erase = Button("", partial(editor.set_clue, EMPTY), icon="close", key="Erase")
        are_few = most <= _FEWEST_KEYS
        least, gap = (40, 8) if self._roomy else (24, 3)
        least, gap = (least, gap) if are_few else (27, 3)
        return Grid(*keys, erase, least=least, gap=gap, fill=are_few)

    def _button(self, option: Option, style: Style = "plain") -> Widget:
        is_prompted = (self._roomy or self._tall) and not self._by_mouse
        return Button(
            option.text,
            option.act if option.enabled else None,
            icon=option.icon,
            prompt=self._app.input.prompt(option.action) if option.action and is_prompted else "",
            style=style,
        )
